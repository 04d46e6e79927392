#include "waves/picture.h"

#include "engine/shapes.h"

#include <algorithm>
#include <string_view>

namespace simcore::waves {

std::string textLineOf(std::span<const double> heights) {
    constexpr std::string_view ramp = " .:-=+*#%@";
    std::string line;
    for (const double height : heights) {
        line += ramp[static_cast<std::size_t>(std::clamp(std::floor(10 * height), 0.0, 9.0))];
    }
    return line;
}

std::vector<Vec3> curveOf(std::span<const double> heights) {
    std::vector<Vec3> curve;
    curve.reserve(heights.size());
    for (std::size_t i = 0; i < heights.size(); ++i) {
        curve.emplace_back(middleOfCell(i, heights.size()), heights[i]);
    }
    return curve;
}

Scene pictureOf(std::span<const Pulse> pulses, std::size_t cells) {
    // There is room for all the pulses to meet at an end, where each doubles.
    double top = 0.2;
    for (const Pulse& pulse : pulses) {
        top += 2 * pulse.height;
    }
    Scene scene{.bounds = {{0, -0.27 * top}, {1, top}},
                .world = Box{{0, 0}, {1, top}},
                .yUp = true,
                .stretched = true};

    const std::vector<double> heights = heightField(pulses, cells);
    Area bars{.colour = Colour::muted, .opacity = 0.2F};
    for (const Vec3& sample : curveOf(heights)) {
        const double half = 0.5 / static_cast<double>(cells);
        bars.top.insert(bars.top.end(), {{sample.x - half, sample.y}, {sample.x + half, sample.y}});
    }
    scene.areas.push_back(std::move(bars));
    scene.lines.push_back({{{0, top}, {0, 0}, {1, 0}, {1, top}}});
    scene.lines.push_back({curveOf(heights), Colour::ink, 3});
    scene.characters = {textLineOf(heights), {0, -0.15 * top}, {1, -0.15 * top}};
    scene.labels.push_back(
        {{0.5, -0.25 * top}, TR("waves", "The same heights as one line of text"), Colour::muted});

    for (std::size_t i = 0; i < pulses.size(); ++i) {
        constexpr std::size_t smooth = 400;
        const auto entity = static_cast<Entity>(i);
        const Vec2 peak{pulses[i].x, heightOf(pulses[i], pulses[i].x)};
        scene.lines.push_back({curveOf(heightField(pulses.subspan(i, 1), smooth)), colourNumber(i),
                               2, Stroke::dashed});
        scene.discs.push_back({.centre = peak, .colour = colourNumber(i), .entity = entity});
        scene.arrows.push_back(
            {peak, {pulses[i].speed, 0}, 0.08, Colour::velocity, symbols("v"), 0, entity});
        scene.labels.push_back(
            {peak + Vec2{0, 0.055 * top}, symbols("%1").with(i + 1), colourNumber(i)});
    }
    return scene;
}

} // namespace simcore::waves
