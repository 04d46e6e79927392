// What stands behind the flakes. It is only a picture: no flake ever touches it.
//
// A landscape is in metres, on the ground y = 0, and is laid out for a camera at z = 13.
#pragma once

#include <simcore/scene.h>

namespace simcore::snow {

/// A cabin among firs. The snow buries its fence, and the wind bends the trees.
[[nodiscard]] Scenery farmyard(double snowDepth, double windSpeed);

/// A calm night with a moon over the cabin.
[[nodiscard]] Scenery moonlitCabin();

/// A road that runs away from the camera, between two rows of firs.
[[nodiscard]] Scenery avenue();

/// A planet with a ring, so far away that it doesn't seem to come nearer.
[[nodiscard]] Scenery outerSpace();

/// Scales a scenery about the origin, and then shifts it.
[[nodiscard]] Scenery placed(Scenery scenery, double scale, Vec3 shift);

} // namespace simcore::snow
