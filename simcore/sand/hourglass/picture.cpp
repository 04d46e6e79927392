// Draws the hourglass, with a handle that sets the width of its neck.
#include "sand/hourglass/hourglass.h"

#include "sand/picture.h"

namespace simcore::sand {

Scene Hourglass::scene(Entity selected) const {
    Scene scene = picture(sandPalette(), selected);
    constexpr double gap = 8; // Between the neck and the handle
    const double middle = grid.width() / 2.0;
    scene.handles.push_back(
        {{middle + neckWidth / 2.0 + gap, neckRow + 0.5},
         [middle](Vec2 to) -> Changes { return {{"neck", 2 * (to.x - gap - middle)}}; }});
    return scene;
}

} // namespace simcore::sand
