// Draws the bouncing ball, with the height of its last peak.
#include "bodies/drop/drop.h"

#include <algorithm>

namespace simcore::bodies {

double Drop::radius() const { return startHeight / 14; }

std::vector<Force> Drop::forces() const {
    return {{TR("lab", "Weight"), {0, -mass * conditions.gravity}}};
}

Scene Drop::scene(Entity /*selected*/) const {
    const Vec3 centre = *positionOf(0);
    const Box world =
        grownToHold({{-0.8 * startHeight, 0}, {0.8 * startHeight, 1.25 * startHeight}}, {},
                    {0, std::max(centre.y, ball.peak)});
    Scene scene = labScene(world);
    addGround(scene);
    scene.lines.push_back({{{world.low.x, ball.peak}, {world.high.x, ball.peak}},
                           Colour::muted,
                           1.2,
                           Stroke::dashed});
    scene.labels.push_back({{world.low.x * 0.6, ball.peak + world.size().y / 16},
                            TR("lab", "Last peak"),
                            Colour::muted});
    if (showsExact) {
        scene.lines.push_back(exactOutline({0, exactHeight() + radius()}, radius() * 1.15));
    }
    scene.discs.push_back({centre, radius(), Colour::first, 0.85F, 0});
    if (!ball.resting) {
        const double accelerationScale = startHeight / 50;
        addMotionArrows(scene, 0, {centre, {0, ball.state.velocity}}, {0, -conditions.gravity},
                        forces(),
                        {.velocity = std::sqrt(startHeight) / 14,
                         .acceleration = accelerationScale,
                         .force = accelerationScale / mass});
    }
    return scene;
}

} // namespace simcore::bodies
