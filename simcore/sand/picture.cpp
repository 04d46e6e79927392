#include "sand/picture.h"

#include "engine/shapes.h"
#include "engine/units.h"
#include "sand/grains.h"

#include <algorithm>

namespace simcore::sand {
namespace {

double funnelHeight(const Grid& grid) { return std::max(grid.width(), grid.height()) / 40.0; }

} // namespace

Scene gridPicture(const Grid& grid, std::vector<Colour> palette) {
    const Vec2 size = Cell{grid.width(), grid.height()}.corner();
    const Box world{{0, 0}, size};
    Scene scene{.bounds = {{0, -funnelHeight(grid)}, size}, .world = world, .unit = units::cells()};
    scene.cells = {grid.width(), grid.height(), grid.cells(), std::move(palette)};
    scene.lines.push_back(frameAround(world, Colour::ink));
    return scene;
}

std::vector<Colour> sandPalette() {
    std::vector<Colour> palette(content::wall + 1, Colour::none);
    palette[content::sand] = Colour::sand;
    palette[content::wall] = Colour::faint;
    return palette;
}

Scene sandPicture(const Grid& grid, int spoutWidth) {
    Scene scene = gridPicture(grid, sandPalette());
    if (spoutWidth > 0) {
        const double funnel = funnelHeight(grid);
        const int left = std::max(0, (grid.width() - spoutWidth + 1) / 2);
        const double from = left;
        const double to = std::min(grid.width(), left + spoutWidth);
        scene.lines.push_back({{{from - funnel, -funnel}, {from, 0}}, Colour::muted, 3});
        scene.lines.push_back({{{to + funnel, -funnel}, {to, 0}}, Colour::muted, 3});
    }
    return scene;
}

void frameCell(Scene& scene, Cell cell, Colour colour, Stroke stroke) {
    Line frame = frameAround(Box::around(cell.centre(), 0.5), colour);
    frame.stroke = stroke;
    scene.lines.push_back(frame);
}

} // namespace simcore::sand
