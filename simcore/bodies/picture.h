#pragma once

#include "bodies/ball.h"

#include <simcore/scene.h>

#include <span>

namespace simcore::bodies {

inline constexpr double velocityScale = 4;

/// The box, the balls, and a diagram of the strategies that each holds.
/// If one is being called, the diagram marks it.
[[nodiscard]] Scene pictureOf(std::span<const Ball> balls, const Strategy* called = nullptr);

} // namespace simcore::bodies
