#include "engine/shapes.h"

#include "engine/portable_math.h"

#include <algorithm>
#include <numbers>

namespace simcore {

Scene labScene(const Box& world) {
    const double room = std::min(world.size().x, world.size().y) / 25;
    return {.bounds = {world.low - Vec2{room, room}, world.high + Vec2{room, room}},
            .world = world,
            .yUp = true,
            .unit = symbols("m")};
}

Box grownToHold(Box box, Vec2 centre, Vec2 point) {
    const auto holds = [&] {
        return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
               point.y <= box.high.y;
    };
    for (int doubling = 0; doubling < 480 && !holds(); ++doubling) {
        box = {centre + (box.low - centre) * 2, centre + (box.high - centre) * 2};
    }
    return box;
}

Line circle(Vec2 centre, double radius, Colour colour, Stroke stroke) {
    constexpr int corners = 36;
    Line line{.colour = colour, .stroke = stroke};
    for (int i = 0; i <= corners; ++i) {
        line.points.emplace_back(centre +
                                 portable::direction(2 * std::numbers::pi * i / corners) * radius);
    }
    return line;
}

Area block(const Box& box, Colour colour, float opacity) {
    return {{{box.low.x, box.high.y}, box.high}, box.low.y, colour, opacity};
}

void addGround(Scene& scene, double height) {
    const auto [low, high] = scene.world.value_or(scene.bounds);
    const double thickness = (height - scene.bounds.low.y) / 3;
    scene.areas.push_back(
        block({{low.x, height - thickness}, {high.x, height}}, Colour::wood, 0.25F));
    scene.lines.push_back({{{low.x, height}, {high.x, height}}});
}

void addTipToTail(Scene& scene, std::vector<Arrow> parts, Arrow sum) {
    Vec3 tip = sum.from;
    Box reach{sum.from.flat(), sum.from.flat()};
    const auto include = [&reach](Vec3 point) {
        reach = {{std::min(reach.low.x, point.x), std::min(reach.low.y, point.y)},
                 {std::max(reach.high.x, point.x), std::max(reach.high.y, point.y)}};
    };
    for (Arrow& part : parts) {
        part.from = tip;
        part.scale = sum.scale;
        tip += part.value * sum.scale;
        include(tip);
        if (length(part.value) > 0) {
            scene.arrows.push_back(part);
        }
    }
    include(sum.from + sum.value * sum.scale);
    scene.closeUp =
        Box::around(reach.centre(), std::max({reach.size().x, reach.size().y, 1e-6}) * 0.75);
    scene.arrows.push_back(std::move(sum));
}

Inset diagram(const Text& title, const Box& world) {
    return {Inset::Place::beside,
            title,
            {.bounds = world, .world = world, .yUp = true, .stretched = true}};
}

void addBars(Scene& scene, const std::vector<double>& heights, double from, double width) {
    for (const double height : heights) {
        scene.areas.push_back(
            block({{from + width * 0.08, 0}, {from + width * 0.92, height}}, Colour::first, 0.75F));
        from += width;
    }
}

} // namespace simcore
