// Draws the blizzard in perspective, with an arrow for the mean wind.
#include "engine/mechanics.h"
#include "snow/blizzard/blizzard.h"
#include "snow/cloud.h"

namespace simcore::snow {

Scene Blizzard::scene(Entity selected) const {
    Scene scene{.bounds = {{-8, -1.5}, {8, 8.5}},
                .yUp = true,
                .night = true,
                .unit = symbols("m"),
                .camera = Camera{.distance = 13, .halfHeight = 5.6}};
    scene.cloud = cloudOf(flakes.positions, {}, 0.05, 21);

    // The left, far and right edges of the ground.
    const Vec3 half = airSize * 0.5;
    scene.lines.push_back(
        {{{-half.x, 0, half.z}, {-half.x, 0, -half.z}, {half.x, 0, -half.z}, {half.x, 0, half.z}},
         Colour::muted,
         1});

    if (selected != noEntity) {
        const auto index = static_cast<std::size_t>(selected);
        const State<Vec3> flake = flakes.get(index);
        const Vec3 acceleration =
            flakes.settled[index] != 0 ? Vec3() : accelerationIn(storm, flake, time());
        scene.discs.push_back(
            {.centre = flake.position, .colour = Colour::second, .entity = selected});
        addMotionArrows(scene, selected, flake, acceleration, {},
                        {.velocity = 0.6, .acceleration = 0.3});
    }

    // Dragging the tip of this arrow sets the mean wind.
    constexpr double arrowScale = 0.6;
    constexpr double arrowHeight = 8;
    scene.arrows.push_back(
        {{0, arrowHeight}, {storm.wind, 0}, arrowScale, Colour::second, TR("lab", "Wind")});
    scene.handles.push_back({{storm.wind * arrowScale, arrowHeight},
                             [](Vec2 tip) -> Changes { return {{"wind", tip.x / arrowScale}}; }});
    return scene;
}

} // namespace simcore::snow
