// Draws the blizzard in perspective, with the snow on the ground and an arrow for the mean wind.
#include "engine/mechanics.h"
#include "snow/blizzard/blizzard.h"
#include "snow/cloud.h"
#include "snow/scenery.h"

namespace simcore::snow {

Scene Blizzard::scene(Entity selected) const {
    Scene scene{.bounds = {{-8, -1.5}, {8, 8.5}},
                .yUp = true,
                .night = true,
                .unit = symbols("m"),
                .camera = Camera{.distance = 13, .halfHeight = 5.6}};
    // In a thick storm the haze of the other flakes fills the air, and fewer streaks are enough.
    const std::size_t streaks = count > 100'000 ? 3000 : 5000;
    scene.cloud =
        cloudOf({&flakes.positions, &flakes.velocities, flakes.settled, 0},
                {.radius = 0.03, .exposure = 0.16, .prominent = streaks, .shrinking = -0.15});
    scene.cloud->fadeDepth = 20;

    // The settled flakes are drawn as one layer of snow, whose depth shows how many they are.
    constexpr double depthOfAll = 2;
    const double share = static_cast<double>(countSet(flakes.settled)) /
                         static_cast<double>(std::max<std::size_t>(count, 2000));
    scene.cloud->scenery = farmyard(depthOfAll * share, windAt(storm, {0, 5, 0}, time()).x);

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
