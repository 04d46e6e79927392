#pragma once

#include "forces/crowd.h"

#include <simcore/catalog.h>

namespace simcore::forces {

// Pixels of arrow for one unit, chosen so that the defaults give arrows of a readable length.
inline constexpr double velocityScale = 12;
inline constexpr double accelerationScale = 600;
inline constexpr double forceScale = 100;

[[nodiscard]] std::vector<VectorKind> vectorKinds(bool hasFriction);

/// The box and the movers in it.
[[nodiscard]] Scene pictureOf(const Crowd& movers, Entity selected);

/// Adds the velocities, accelerations and forces, in the order of vectorKinds().
void addVectors(Scene& scene, const Crowd& movers, const World& world);

} // namespace simcore::forces
