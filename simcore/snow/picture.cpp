#include "snow/picture.h"

#include "engine/portable_math.h"

#include <algorithm>
#include <numbers>

namespace simcore::snow {
namespace {

// Seen from the left, with the camera on the right: z runs to the right and y up.
Inset sideView(std::span<const Flake> flakes, double back) {
    const Vec2 eye{camera.distance, 0};
    const double top = topOfView(back);
    const double depth = eye.x - back;
    Scene scene{.bounds = {{back, -top * 1.1}, {eye.x + depth * 0.1, top * 1.1}},
                .yUp = true,
                .night = true};

    constexpr std::size_t mostDrawn = 500;
    for (const Flake& flake : flakes.first(std::min(flakes.size(), mostDrawn))) {
        if (flake.visible) {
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

Scene pictureOf(std::span<const Flake> flakes, const Weather& weather, Entity selected) {
    const bool distant = weather.birthplace == Birthplace::distant;
    Scene scene{.bounds = {{-1, -1}, {1, 1}}, .yUp = true, .night = true, .camera = camera};
    // Stars are born where they have just faded out, so that none pops up.
    Cloud cloud{.radius = flakeRadius * (distant ? 1.6 : 1),
                .fadeDepth = distant ? camera.distance - farAway : 5};

    for (std::size_t i = 0; i < flakes.size(); ++i) {
        const auto& [position, velocity, life, visible] = flakes[i];
        const auto entity = static_cast<Entity>(i);
        if (visible) {
            cloud.points.push_back({static_cast<float>(position.x), static_cast<float>(position.y),
                                    static_cast<float>(position.z), entity});
        }
        if (visible && entity == selected) {
            scene.discs.push_back({.centre = position, .colour = Colour::second, .entity = entity});
            scene.arrows.push_back(
                {position, velocity, 0.4, Colour::velocity, symbols("v"), 0, entity});
        }
    }
    scene.cloud = std::move(cloud);
    scene.insets.push_back(sideView(flakes, distant ? farAway : -1.2));
    return scene;
}

} // namespace simcore::snow
