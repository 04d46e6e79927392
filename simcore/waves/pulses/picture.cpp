// Draws each pulse, their sum in cells, and that sum as a line of text.
#include "engine/scenery.h"
#include "waves/pulses/pulses.h"

#include <algorithm>
#include <string_view>

namespace simcore::waves {
namespace {

/// One character for each cell. The higher the wave, the more ink the character has.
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

} // namespace

std::vector<Vec3> Pulses::outline() const { return curveOf(heights()); }

std::optional<std::string> Pulses::textLine() const { return textLineOf(heights()); }

Scene Pulses::scene(Entity /*selected*/) const {
    // The view leaves room for the pulses to meet. At an end they may pile up still higher.
    const std::vector<double> sum = heights();
    double top = 0.1;
    for (const Pulse& pulse : pulses) {
        top += 1.3 * pulse.height;
    }
    top = std::max(top, 1.1 * std::ranges::max(sum));
    Scene scene{.bounds = {{0, -0.29 * top}, {1, top}},
                .world = Box{{0, 0}, {1, top}},
                .yUp = true,
                .stretched = true};

    scene.backdrops = {room(*scene.world)};
    Area bars{.colour = Colour::muted, .opacity = 0.2F};
    for (const Vec3& sample : curveOf(sum)) {
        const double half = 0.5 / static_cast<double>(cells);
        bars.top.insert(bars.top.end(), {{sample.x - half, sample.y}, {sample.x + half, sample.y}});
    }
    scene.areas.push_back(std::move(bars));
    scene.lines.push_back({{{0, top}, {0, 0}, {1, 0}, {1, top}}});
    scene.characters = {textLineOf(sum), {0, -0.15 * top}, {1, -0.15 * top}};
    scene.labels.push_back(
        {{0.5, -0.25 * top}, TR("waves", "The same heights as one line of text"), Colour::muted});

    for (std::size_t i = 0; i < pulses.size(); ++i) {
        constexpr std::size_t curvePoints = 400;
        const Pulse& pulse = pulseAt(i);
        const auto entity = static_cast<Entity>(i);
        const Vec2 peak{pulse.x, heightOf(pulse, pulse.x)};
        scene.lines.push_back(
            {curveOf(heightField({&pulse, 1}, curvePoints)), colourNumber(i), 3, Stroke::dashed});
        constexpr double radius = 0.02;
        scene.discs.push_back({.centre = peak,
                               .radius = radius,
                               .colour = colourNumber(i),
                               .entity = entity,
                               .caption = symbols("%1").with(i + 1)});
        scene.arrows.push_back(fromRim(
            {peak, {pulse.velocity, 0}, 0.08, Colour::velocity, symbols("v"), 0, entity}, radius));
    }
    scene.lines.push_back({curveOf(sum), Colour::ink, 4});
    return scene;
}

} // namespace simcore::waves
