// Draws the flakes as the camera sees them, and a side view that shows the camera itself.
#include "engine/portable_math.h"
#include "snow/classic/snowfall.h"
#include "snow/cloud.h"
#include "snow/scenery.h"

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

    // Short streaks show the direction of each flake.
    constexpr std::size_t mostDrawn = 160;
    Cloud& cloud = scene.cloud.emplace(Cloud{.radius = depth / 150, .fadeDepth = 1e9});
    for (std::size_t i = 0; i < std::min(flakes.size(), mostDrawn); ++i) {
        if (const Flake flake = flakes.get(i); flake.visible) {
            cloud.points.push_back({flakes.positions.z[i], flakes.positions.y[i], 0, noEntity});
            cloud.tails.emplace_back(Vec2{flake.velocity.z, flake.velocity.y} * -0.3);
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

/// The look follows from the parameters, because they alone tell the three scenarios apart.
Cloud cloudIn(const Weather& weather, const Pool& pool) {
    const FlakesToShow flakes{&pool.positions, &pool.velocities, pool.visible};
    if (weather.birthplace == Birthplace::distant) {
        Cloud stars = cloudOf(flakes, {0.85 * flakeRadius, 0.25});
        stars.look = Cloud::Look::stars;
        stars.scenery = outerSpace();
        // Stars are invisible where they are born, so that none appears suddenly.
        stars.fadeDepth = camera.distance - distantBirthZ;
        return stars;
    }
    const bool drifts = weather.driftSpeed > 0;
    Cloud snow = drifts ? cloudOf(flakes, {0.62 * flakeRadius, 0.09})
                        : cloudOf(flakes, {0.8 * flakeRadius, 0});
    snow.look = drifts ? Cloud::Look::spots : Cloud::Look::crystals;
    snow.fadeDepth = 4.5;
    // The ground lies so low that every flake has left the view before it gets there.
    constexpr double metre = 0.4;
    snow.scenery =
        placed(drifts ? avenue() : moonlitCabin(), metre, {0, -1.6, camera.distance - 13 * metre});
    return snow;
}

} // namespace

Scene Snowfall::scene(Entity selected) const {
    const bool distant = weather.birthplace == Birthplace::distant;
    Scene scene{.bounds = {{-1, -1}, {1, 1}}, .yUp = true, .night = true, .camera = camera};
    scene.cloud = cloudIn(weather, flakes);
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
