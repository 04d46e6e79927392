// Draws the hourglass, with a handle that sets the width of its neck.
#include "sand/hourglass/hourglass.h"

#include "engine/shapes.h"
#include "sand/picture.h"

namespace simcore::sand {
namespace {

/// The glass covers the steps of the wall's cells, and stands in a wooden frame.
void addGlassAndFrame(Scene& scene, double width, double height) {
    constexpr double bulb = Hourglass::bulbWidth;
    constexpr double waist = Hourglass::neckRow + 0.5;
    constexpr double glass = 1.6; // Its thickness
    // Half of the glass: down along its inside, and back up along its outside.
    const std::vector<Vec3> left{{0, 0},
                                 {0, waist - bulb},
                                 {bulb, waist},
                                 {0, waist + bulb},
                                 {0, height},
                                 {-glass, height},
                                 {-glass, waist + bulb - 0.7},
                                 {bulb - glass - 0.7, waist},
                                 {-glass, waist - bulb + 0.7},
                                 {-glass, 0}};
    std::vector<Vec3> right = left;
    for (Vec3& corner : right) {
        corner.x = width - corner.x;
    }
    std::vector<Vec3> inside(left.begin(), left.begin() + 5);
    inside.insert(inside.end(), right.rend() - 5, right.rend());
    scene.polygons.push_back({inside, Colour::sky, 0.06F});
    scene.polygons.push_back({left, Colour::steam, 1, Colour::sky});
    scene.polygons.push_back({right, Colour::steam, 1, Colour::sky});

    const Box frame{{-9, -4}, {width + 9, height + 4}};
    for (const double x : {-7.0, width + 4.5}) {
        scene.areas.push_back(block({{x, 0}, {x + 2.5, height}}, Colour::wood, 0.8F));
    }
    scene.areas.push_back(block({frame.low, {frame.high.x, 0}}, Colour::wood));
    scene.areas.push_back(block({{frame.low.x, height}, frame.high}, Colour::wood));
    scene.world = scene.bounds = frame;
}

} // namespace

Scene Hourglass::scene(Entity selected) const {
    Scene scene = grainsPicture(grid);
    showLooseGrains(*scene.cells, 1, neckRow + 1);
    scene.cells->palette[content::wall] = Colour::none; // The glass stands for the walls.
    addGlassAndFrame(scene, grid.width(), grid.height());

    constexpr double gap = 8; // Between the neck and the handle
    const double middle = grid.width() / 2.0;
    scene.handles.push_back(
        {{middle + neckWidth / 2.0 + gap, neckRow + 0.5},
         [middle](Vec2 to) -> Changes { return {{"neck", 2 * (to.x - gap - middle)}}; }});
    return withSelection(std::move(scene), selected);
}

} // namespace simcore::sand
