#pragma once

#include "bodies/ball.h"

#include <simcore/simulation.h>

namespace simcore::bodies {

[[nodiscard]] Values valuesOf(const Ball& ball);

/// Advances one of the balls, and tells how. The others are only there for the picture.
std::vector<Phase> advanceExplained(std::vector<Ball>& balls, std::size_t subject);

} // namespace simcore::bodies
