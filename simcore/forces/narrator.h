#pragma once

#include "forces/crowd.h"

#include <simcore/simulation.h>

namespace simcore::forces {

[[nodiscard]] Values valuesOf(const Mover& mover);

/// Advances one of the movers, and tells how. The others are only there for the picture.
std::vector<Phase> advanceExplained(Crowd& movers, std::size_t subject, const World& world);

} // namespace simcore::forces
