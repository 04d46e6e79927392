// What the picture of the movers shares with the narrator and the declaration.
#pragma once

#include <simcore/catalog.h>

namespace simcore::forces {

struct World;

// The length of an arrow in pixels for each unit of its value. These make the arrows readable
// with the default parameters.
inline constexpr double moverVelocityScale = 12;
inline constexpr double moverAccelerationScale = 600;
inline constexpr double moverForceScale = 100;

/// The kinds of arrow that the user can switch on and off.
[[nodiscard]] std::vector<VectorKind> moverVectorKinds(const World& world);

} // namespace simcore::forces
