// Draws the flakes as the camera sees them, and a side view that shows the camera itself.
#include "engine/portable_math.h"
#include "snow/classic/snowfall.h"
#include "snow/cloud.h"

#include <algorithm>
#include <numbers>

namespace simcore::snow {
namespace {

/// Marks the angle by which the view opens, with an arc and its size in degrees.
void addViewAngle(Scene& scene, Vec2 eye, double depth, double top) {
    const double halfAngle = portable::atan2(camera.halfHeight, camera.distance);
    Line arc{.colour = Colour::second, .width = 1.5};
    for (int i = -8; i <= 8; ++i) {
        const double angle = halfAngle * i / 8;
        arc.points.emplace_back(eye +
                                Vec2{-portable::cos(angle), portable::sin(angle)} * (depth / 5));
    }
    scene.lines.push_back(arc);
    const double degrees = std::round(2 * halfAngle * 18000 / std::numbers::pi) / 100;
    scene.labels.push_back(
        {eye + Vec2{-depth * 0.1, top * 0.55}, symbols("%1°").with(degrees), Colour::second});
}

/// In this view z runs to the right, from farthestZ to the camera, and y runs up.
Inset sideView(const Pool& flakes, double farthestZ) {
    const Vec2 eye{camera.distance, 0};
    const double top = topOfView(farthestZ);
    const double depth = eye.x - farthestZ;
    Scene scene{.bounds = {{farthestZ, -top * 1.1}, {eye.x + depth * 0.1, top * 1.1}},
                .yUp = true,
                .night = true};

    constexpr std::size_t mostDrawn = 500;
    for (std::size_t i = 0; i < std::min(flakes.size(), mostDrawn); ++i) {
        if (const Flake flake = flakes.get(i); flake.visible) {
            scene.discs.push_back(
                {{flake.position.z, flake.position.y}, depth / 170, Colour::snow, 0.8F});
        }
    }

    // The upper and lower edges of the view, the plane z = 0, and the camera.
    scene.lines.push_back({{{farthestZ, top}, eye, {farthestZ, -top}}, Colour::second});
    scene.lines.push_back(
        {{{0, -camera.halfHeight}, {0, camera.halfHeight}}, Colour::muted, 1.5, Stroke::dashed});
    scene.discs.push_back({.centre = eye, .colour = Colour::second});
    addViewAngle(scene, eye, depth, top);
    return {Inset::Place::corner, TR("snow", "Side view"), scene};
}

} // namespace

Scene Snowfall::scene(Entity selected) const {
    const bool distant = weather.birthplace == Birthplace::distant;
    Scene scene{.bounds = {{-1, -1}, {1, 1}}, .yUp = true, .night = true, .camera = camera};
    // Stars fade with distance and are invisible where they are born, so none appears suddenly.
    scene.cloud = cloudOf(flakes.positions, flakes.visible, flakeRadius * (distant ? 1.6 : 1),
                          distant ? camera.distance - distantBirthZ : 5);
    if (selected != noEntity) {
        if (const Flake flake = flakes.get(static_cast<std::size_t>(selected)); flake.visible) {
            scene.discs.push_back(
                {.centre = flake.position, .colour = Colour::second, .entity = selected});
            scene.arrows.push_back(
                {flake.position, flake.velocity, 0.4, Colour::velocity, symbols("v"), 0, selected});
        }
    }
    scene.insets.push_back(sideView(flakes, distant ? distantBirthZ : -1.2));
    return scene;
}

} // namespace simcore::snow
