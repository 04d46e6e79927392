#include "snow/picture.h"

#include "engine/portable_math.h"

#include <algorithm>
#include <numbers>

namespace simcore::snow {
namespace {

// Seen from the left, with the camera on the right: z runs to the right and y up.
Inset sideView(const Pool& flakes, double back) {
    const Vec2 eye{camera.distance, 0};
    const double top = topOfView(back);
    const double depth = eye.x - back;
    Scene scene{.bounds = {{back, -top * 1.1}, {eye.x + depth * 0.1, top * 1.1}},
                .yUp = true,
                .night = true};

    constexpr std::size_t mostDrawn = 500;
    for (std::size_t i = 0; i < std::min(flakes.size(), mostDrawn); ++i) {
        if (const Flake flake = flakes.get(i); flake.visible) {
            scene.discs.push_back(
                {{flake.position.z, flake.position.y}, depth / 170, Colour::snow, 0.8F});
        }
    }
    scene.lines.push_back({{{back, top}, eye, {back, -top}}, Colour::second});
    scene.lines.push_back(
        {{{0, -camera.halfHeight}, {0, camera.halfHeight}}, Colour::muted, 1.5, Stroke::dashed});
    scene.discs.push_back({.centre = eye, .colour = Colour::second});

    const double half = portable::atan2(camera.halfHeight, camera.distance);
    Line arc{.colour = Colour::second, .width = 1.5};
    for (int i = -8; i <= 8; ++i) {
        const double angle = half * i / 8;
        arc.points.emplace_back(eye +
                                Vec2{-portable::cos(angle), portable::sin(angle)} * (depth / 5));
    }
    scene.lines.push_back(arc);
    const double degrees = std::round(2 * half * 18000 / std::numbers::pi) / 100;
    scene.labels.push_back(
        {eye + Vec2{-depth * 0.1, top * 0.55}, symbols("%1°").with(degrees), Colour::second});
    return {Inset::Place::corner, TR("snow", "Side view"), scene};
}

} // namespace

Cloud cloudOf(const Columns& places, std::span<const std::uint8_t> shown, double radius,
              double fadeDepth) {
    // The more flakes, the finer each, or they would be a white wall.
    const std::size_t count = places.x.size();
    Cloud cloud{.points = std::vector<Cloud::Point>(count),
                .radius = radius /
                          portable::pow(std::max(1.0, static_cast<double>(count) / 10'000), 0.45),
                .fadeDepth = fadeDepth};
    std::size_t filled = 0;
    for (std::size_t i = 0; i < count; ++i) {
        cloud.points[filled] = {places.x[i], places.y[i], places.z[i], static_cast<Entity>(i)};
        filled += shown.empty() || shown[i] != 0 ? 1 : 0;
    }
    cloud.points.resize(filled);
    return cloud;
}

Scene pictureOf(const Pool& flakes, const Weather& weather, Entity selected) {
    const bool distant = weather.birthplace == Birthplace::distant;
    Scene scene{.bounds = {{-1, -1}, {1, 1}}, .yUp = true, .night = true, .camera = camera};
    // Stars are born where they have just faded out, so that none pops up.
    scene.cloud = cloudOf(flakes.positions, flakes.visible, flakeRadius * (distant ? 1.6 : 1),
                          distant ? camera.distance - farAway : 5);
    if (selected != noEntity) {
        if (const Flake flake = flakes.get(static_cast<std::size_t>(selected)); flake.visible) {
            scene.discs.push_back(
                {.centre = flake.position, .colour = Colour::second, .entity = selected});
            scene.arrows.push_back(
                {flake.position, flake.velocity, 0.4, Colour::velocity, symbols("v"), 0, selected});
        }
    }
    scene.insets.push_back(sideView(flakes, distant ? farAway : -1.2));
    return scene;
}

} // namespace simcore::snow
