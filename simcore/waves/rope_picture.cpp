// Draws a string and its ends.
#include "engine/scenery.h"
#include "waves/rope_model.h"

#include <algorithm>

namespace simcore::waves {
namespace {

/// A fixed end is tied to a wall, a free one is a ring on a pole, and an absorbing one runs into
/// foam. Outwards is −1 at the left end, and 1 at the right.
void addEnd(Scene& scene, End end, Vec2 at, double top, double outwards) {
    const Box beyond{{std::min(at.x, outwards * endless), -top},
                     {std::max(at.x, outwards * endless), top}};
    if (end == End::fixed) {
        scene.backdrops.push_back({beyond, Colour::wall, 0.18F, 0.18F});
        scene.lines.push_back({{{at.x, -top}, {at.x, top}}, Colour::wall, 3});
        scene.discs.push_back({.centre = at, .colour = Colour::ink});
    } else if (end == End::free) {
        scene.lines.push_back({{{at.x, -top}, {at.x, top}}, Colour::wall, 4});
        scene.discs.push_back({at, scene.bounds.size().x / 70, Colour::ink, 0.1F});
    } else {
        scene.backdrops.push_back({beyond, Colour::sand, 0.2F, 0.2F, Colour::none, Colour::wood});
    }
}

} // namespace

Scene RopeModel::ropeScene(double top, Entity selected) const {
    const double width = static_cast<double>(rope.cells()) * rope.dx;
    const Box world{{0, -top}, {width, top}};
    Scene scene{
        .bounds = world, .world = world, .yUp = true, .stretched = true, .unit = symbols("m")};
    scene.backdrops = {room(world)};
    const double lightest = std::ranges::min(rope.density);
    const std::size_t stride = rope.cells() / 400 + 1;
    // A tint between the string and its place of rest makes even a low wave easy to see.
    Area displacement{.colour = Colour::first, .opacity = 0.2F};
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        const Vec2 point{rope.middleOf(i), rope.now[i]};
        // A new line begins wherever the density changes.
        if (i == 1 || rope.density[i] != rope.density[i - 1]) {
            const Vec2 joint{point.x - rope.dx / 2, (rope.now[i - 1] + point.y) / 2};
            if (i > 1) {
                scene.lines.back().points.emplace_back(joint);
            }
            scene.lines.push_back({{joint},
                                   Colour::first,
                                   std::min(12.0, 4 * std::sqrt(rope.density[i] / lightest))});
        }
        scene.lines.back().points.emplace_back(point);
        displacement.top.push_back(point);
        // A few cells are drawn as beads. Many get invisible beads, so that they can be clicked.
        if (const auto entity = static_cast<Entity>(i - 1); i % stride == 0 || entity == selected) {
            scene.discs.push_back(
                {point, 0, rope.cells() <= 40 || entity == selected ? Colour::first : Colour::none,
                 1, entity});
        }
    }
    scene.areas.push_back(std::move(displacement));
    const Vec2 end{width, (rope.now[rope.cells()] + rope.now.back()) / 2};
    scene.lines.back().points.emplace_back(end);
    addEnd(scene, rope.left, {0, (rope.now[0] + rope.now[1]) / 2}, top, -1);
    addEnd(scene, rope.right, end, top, 1);
    if (selected != noEntity) {
        const auto i = static_cast<std::size_t>(selected) + 1;
        const double crossingTime = width / std::sqrt(rope.tension / lightest);
        scene.arrows.push_back({{rope.middleOf(i), rope.now[i]},
                                {0, rope.velocityOf(i)},
                                crossingTime / 30,
                                Colour::velocity,
                                symbols("v"),
                                0,
                                selected});
    }
    return scene;
}

} // namespace simcore::waves
