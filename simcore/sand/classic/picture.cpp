// Draws the box of sand.
#include "sand/classic/classic.h"

#include "sand/picture.h"

namespace simcore::sand {

Scene Sandbox::scene(Entity selected) const {
    Scene scene = grainsPicture(grid);
    addBox(scene, Colour::wood);
    addFunnel(scene, scan.spoutWidth, Colour::sand);
    showLooseGrains(*scene.cells, scan.rule == GrainRule::fall ? 0 : 1);
    return withSelection(std::move(scene), selected);
}

/// The top of the sand that rests on the floor.
std::vector<Vec3> Sandbox::outline() const {
    std::vector<Vec3> surface;
    for (int x = 0; x < grid.width(); ++x) {
        int top = grid.height();
        while (top > 0 && hasSand(grid, {x, top - 1})) {
            --top;
        }
        surface.emplace_back(x + 0.5, top);
    }
    return surface;
}

} // namespace simcore::sand
