#include "sand/picture.h"

#include "engine/shapes.h"
#include "engine/units.h"

#include <algorithm>

namespace simcore::sand {

Scene pictureOf(const Grid& grid, int spoutWidth) {
    const Vec2 size = Cell{grid.width(), grid.height()}.corner();
    const double funnel = std::max(size.x, size.y) / 40;
    const Box world{{0, 0}, size};
    Scene scene{.bounds = {{0, -funnel}, size}, .world = world, .unit = units::cells()};
    scene.cells = {
        grid.width(), grid.height(), grid.cells(), {Colour::none, Colour::sand, Colour::faint}};
    scene.lines.push_back(frameAround(world, Colour::ink));

    if (spoutWidth > 0) {
        const int left = std::max(0, (grid.width() - spoutWidth + 1) / 2);
        const double from = left;
        const double to = std::min(grid.width(), left + spoutWidth);
        scene.lines.push_back({{{from - funnel, -funnel}, {from, 0}}, Colour::muted, 3});
        scene.lines.push_back({{{to + funnel, -funnel}, {to, 0}}, Colour::muted, 3});
    }
    return scene;
}

void mark(Scene& scene, Cell cell, Colour colour, Stroke stroke) {
    Line frame = frameAround(Box::around(cell.centre(), 0.5), colour);
    frame.stroke = stroke;
    scene.lines.push_back(frame);
}

std::vector<std::string> rowsOf(const Grid& grid, std::string_view letters) {
    std::vector<std::string> rows;
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), std::back_inserter(rows.emplace_back()),
                               [letters](std::uint8_t cell) { return letters[cell]; });
    }
    return rows;
}

std::vector<Vec3> surfaceOf(const Grid& grid) {
    std::vector<Vec3> surface;
    for (int x = 0; x < grid.width(); ++x) {
        int top = grid.height();
        while (top > 0 && grid.hasSand({x, top - 1})) {
            --top;
        }
        surface.emplace_back(x + 0.5, top);
    }
    return surface;
}

} // namespace simcore::sand
