#include "engine/shapes.h"

#include "engine/portable_math.h"
#include "engine/scenery.h"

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

std::vector<Vec3> coilBetween(Vec2 from, Vec2 to, double radius, int turns) {
    constexpr int pointsPerTurn = 16;
    const double span = length(to - from);
    const Vec2 along = span > 0 ? (to - from) / span : Vec2{1, 0};
    const Vec2 across = quarterTurn(along);
    const double lead = radius / 2;
    std::vector<Vec3> wire{from};
    for (int i = 0; i <= turns * pointsPerTurn; ++i) {
        // A helix seen slightly from the side, so that its loops show.
        const Vec2 round = portable::direction(360 * portable::degree * i / pointsPerTurn);
        const double reached = lead + (span - 2 * lead) * i / (turns * pointsPerTurn);
        wire.emplace_back(from + along * (reached + radius * 0.35 * (1 - round.x)) +
                          across * (radius * round.y));
    }
    wire.emplace_back(to);
    return wire;
}

Area block(const Box& box, Colour colour, float opacity) {
    return {{{box.low.x, box.high.y}, box.high}, box.low.y, colour, opacity};
}

void addGround(Scene& scene, double height) {
    const auto [low, high] = scene.world.value_or(scene.bounds);
    scene.backdrops.insert(scene.backdrops.end(), {sky(above(height)), meadow(below(height))});
    // A close-up has no backdrops, and shows only this line.
    scene.lines.push_back({{{low.x, height}, {high.x, height}}, Colour::grass, 3});
}

void addTipToTail(Scene& scene, std::vector<Arrow> parts, const Arrow& sum) {
    std::erase_if(parts, [](const Arrow& part) { return length(part.value) == 0; });
    Vec3 longest = sum.value;
    for (const Arrow& part : parts) {
        longest = length(part.value) > length(longest) ? part.value : longest;
    }
    if (length(longest) == 0) {
        scene.closeUp = surroundingsOf(sum.from, scene);
        return;
    }
    const Vec2 across = quarterTurn(longest.flat());
    const bool areInLine = std::ranges::all_of(parts, [&](const Arrow& part) {
        return std::abs(dot(part.value.flat(), across)) < 0.03 * dot(across, across);
    });
    const Vec3 aside = areInLine ? across * (0.12 * sum.scale) : Vec2();

    Vec3 tip = sum.from;
    Vec3 heading;
    Box reach{sum.from.flat(), sum.from.flat()};
    const auto add = [&](const Arrow& arrow) {
        for (const Vec3 point : {arrow.from, arrow.from + arrow.value * arrow.scale}) {
            reach = {{std::min(reach.low.x, point.x), std::min(reach.low.y, point.y)},
                     {std::max(reach.high.x, point.x), std::max(reach.high.y, point.y)}};
        }
        scene.arrows.push_back(arrow);
    };
    for (Arrow& part : parts) {
        // A part that turns back would lie on the one before it.
        const bool stepsAside =
            &part == &parts.front() ||
            dot(part.value, heading) < -0.9 * length(part.value) * length(heading);
        heading = part.value;
        part.from = stepsAside ? tip + aside : tip;
        part.scale = sum.scale;
        tip = part.from + part.value * sum.scale;
        add(part);
    }
    add(sum);
    const double margin = std::max({reach.size().x, reach.size().y, 1e-9}) / 4;
    scene.closeUp = Box{reach.low - Vec2{margin, margin}, reach.high + Vec2{margin, margin}};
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
