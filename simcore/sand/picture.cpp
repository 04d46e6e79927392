#include "sand/picture.h"

#include "engine/shapes.h"
#include "engine/units.h"
#include "sand/grains.h"

#include <algorithm>
#include <array>

namespace simcore::sand {
namespace {

Vec2 sizeOf(const CellImage& image) { return Cell{image.width, image.height}.corner(); }

/// The thickness of a wall. All props are measured in it, so that they suit a grid of any size.
double propUnit(const CellImage& image) { return std::max(image.width, image.height) / 80.0; }

Box squareOf(Cell cell) { return Box::around(cell.centre(), 0.5); }

} // namespace

Scene gridPicture(const Grid& grid, std::vector<Colour> palette) {
    const Box world{{0, 0}, Cell{grid.width(), grid.height()}.corner()};
    Scene scene{.bounds = world, .world = world, .unit = units::cells()};
    scene.cells = {grid.width(), grid.height(), grid.cells(), std::move(palette)};
    for (const Colour colour : scene.cells->palette) {
        scene.cells->shapes.push_back(colour == Colour::sand ? CellImage::Shape::grain
                                                             : CellImage::Shape::block);
    }
    return scene;
}

Scene grainsPicture(const Grid& grid) {
    std::vector<Colour> palette(content::wall + 1, Colour::none);
    palette[content::sand] = Colour::sand;
    palette[content::wall] = Colour::faint;
    return gridPicture(grid, std::move(palette));
}

void addBox(Scene& scene, Colour colour) {
    const auto [width, height] = sizeOf(*scene.cells);
    const double wall = propUnit(*scene.cells);
    scene.backdrops.push_back({{{0, 0}, {width, height}}, Colour::sky, 0.2F, 0.04F});
    scene.areas.push_back(block({{-wall, 0}, {0, height + wall}}, colour));
    scene.areas.push_back(block({{width, 0}, {width + wall, height + wall}}, colour));
    scene.areas.push_back(block({{-wall, height}, {width + wall, height + wall}}, colour));
    scene.world = {{-wall, 0}, {width + wall, height + wall}};
    // There is always room for a funnel, so that opening the spout doesn't move the picture.
    scene.bounds = {{-wall, -4 * wall}, scene.world->high};
}

void addFunnel(Scene& scene, int spoutWidth, Colour contents) {
    if (spoutWidth == 0) {
        return;
    }
    const int width = scene.cells->width;
    const int first = std::max(0, leftOfSpout(width, spoutWidth));
    const double left = first;
    const double right = std::min(width, first + spoutWidth);
    const double unit = propUnit(*scene.cells);
    const auto filledUpTo = [&](double height) -> std::vector<Vec3> {
        const double flare = 1.4 * (height - unit);
        return {{left, 0},      {left, -unit}, {left - flare, -height}, {right + flare, -height},
                {right, -unit}, {right, 0}};
    };
    scene.polygons.push_back({filledUpTo(3.3 * unit), contents});
    const std::vector<Vec3> rim = filledUpTo(4 * unit);
    scene.lines.push_back({{rim.begin(), rim.begin() + 3}, Colour::wall, 3});
    scene.lines.push_back({{rim.begin() + 3, rim.end()}, Colour::wall, 3});
}

void showLooseGrains(CellImage& image, int reach, int firstRow) {
    // The cells of a larger grid are too small on the screen to have a shape.
    constexpr std::size_t mostCells = 250'000;
    if (image.cells.size() > mostCells) {
        return;
    }
    // Loose grains get an entry of their own in the palette.
    const auto loose = static_cast<std::uint8_t>(image.palette.size());
    image.palette.push_back(Colour::sand);
    image.shapes.push_back(CellImage::Shape::looseGrain);

    const auto at = [&image](int x, int y) -> std::uint8_t& {
        return image.cells[static_cast<std::size_t>(y) * image.width + x];
    };
    const auto isFirm = [&](int x, int y) {
        return x < 0 || x >= image.width ||
               (at(x, y) != loose && image.palette[at(x, y)] != Colour::none);
    };
    for (int y = image.height - 2; y >= firstRow; --y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.palette[at(x, y)] != Colour::sand) {
                continue;
            }
            // This sum changes whenever sand moves, so a stream of grains is seen to flow.
            image.shake += static_cast<std::uint32_t>(x + y);
            for (int dx = -reach; dx <= reach; ++dx) {
                at(x, y) = isFirm(x + dx, y + 1) ? at(x, y) : loose;
            }
        }
    }
}

void frameCell(Scene& scene, Cell cell, Colour colour, Stroke stroke) {
    Line frame = frameAround(squareOf(cell), colour);
    frame.stroke = stroke;
    scene.lines.push_back(frame);
}

void markSubject(Scene& scene, Cell cell) {
    frameCell(scene, cell, Colour::ink);
    scene.lines.back().width = 3;
}

void markAsked(Scene& scene, Cell cell) {
    scene.areas.push_back(block(squareOf(cell), Colour::fourth, 0.16F));
    frameCell(scene, cell, Colour::fourth, Stroke::dashed);
}

void markAnswer(Scene& scene, Cell cell, bool yes) {
    const Colour colour = yes ? Colour::velocity : Colour::force;
    scene.areas.push_back(block(squareOf(cell), colour, 0.25F));
    frameCell(scene, cell, colour);
    const auto addStroke = [&](std::initializer_list<Vec2> offsets) {
        Line& stroke = scene.lines.emplace_back(Line{.colour = Colour::ink, .width = 2.5});
        for (const Vec2 offset : offsets) {
            stroke.points.emplace_back(cell.centre() + offset);
        }
    };
    if (yes) {
        addStroke({{-0.24, 0}, {-0.06, 0.2}, {0.25, -0.2}});
    } else {
        addStroke({{-0.2, -0.2}, {0.2, 0.2}});
        addStroke({{-0.2, 0.2}, {0.2, -0.2}});
    }
}

void markMove(Scene& scene, Cell from, Cell to) {
    scene.lines.push_back(circle(from.centre(), 0.42, Colour::sand, Stroke::dashed));
    scene.arrows.push_back(
        {.from = from.centre(), .value = to.centre() - from.centre(), .colour = Colour::ink});
}

} // namespace simcore::sand
