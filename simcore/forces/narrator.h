#pragma once

#include "forces/mover.h"

#include <simcore/simulation.h>

namespace simcore::forces {

[[nodiscard]] Values valuesOf(const Mover& mover);

/// Advances one of the movers, and tells how. The others are only there for the picture.
std::vector<Phase> advanceExplained(std::vector<Mover>& movers, std::size_t subject,
                                    const World& world);

} // namespace simcore::forces
