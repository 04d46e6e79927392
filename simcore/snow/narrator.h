#pragma once

#include "snow/pool.h"

#include <simcore/simulation.h>

namespace simcore::snow {

[[nodiscard]] Values valuesOf(const Flake& flake);

/// Advances one of the flakes, and tells how. The others are only there for the picture.
std::vector<Phase> advanceExplained(Pool& flakes, std::size_t subject, const Weather& weather,
                                    const Dice& dice);

} // namespace simcore::snow
