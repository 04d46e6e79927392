// Draws the box, the balls, and a diagram of the strategies that each ball holds.
#include "bodies/classic/classic.h"
#include "engine/scenery.h"
#include "engine/units.h"

namespace simcore::bodies {
namespace {

Inset objectDiagram(std::span<const Ball> balls, const Strategy* called) {
    const auto count = static_cast<double>(balls.size());
    const double margin = (3 - count) / 2;
    Scene scene{.bounds = {{0, -margin}, {1, count + margin}}, .stretched = true};
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const Vec2 owner{0.2, static_cast<double>(i) + 0.5};
        scene.labels.push_back({owner, symbols("%1 : Ball").with(i + 1), colourNumber(i), true});

        const auto addStrategy = [&](const Strategy& strategy, double offset) {
            const Vec2 place{0.74, owner.y + offset};
            const Colour colour = &strategy == called ? Colour::force : Colour::muted;
            scene.lines.push_back({{owner, place}, colour, &strategy == called ? 4 : 1.5});
            scene.labels.push_back({place, symbols(strategy.className()), colour, true});
        };
        addStrategy(*balls[i].law, -0.2);
        addStrategy(*balls[i].response, 0.2);
    }
    return {Inset::Place::beside, TR("bodies", "The strategies' C++ classes"), scene};
}

} // namespace

Scene Balls::scene(Entity /*selected*/) const { return sceneMarking(nullptr); }

Scene Balls::sceneMarking(const Strategy* called) const {
    constexpr double velocityScale = 4;
    constexpr Vec2 overshoot{12, 12}; // Room to show a ball that has crossed a wall.
    const Box world{{0, 0}, worldSize};
    Scene scene{.bounds = {world.low - overshoot, world.high + overshoot},
                .world = world,
                .unit = units::pixels()};
    scene.backdrops = {room(world)};
    addWallsAround(scene, world);
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const auto entity = static_cast<Entity>(i);
        const Vec2 centre = balls[i].centre();
        scene.discs.push_back({.centre = centre,
                               .radius = ballSize / 2,
                               .colour = colourNumber(i),
                               .entity = entity,
                               .caption = balls.size() > 1 ? symbols("%1").with(i + 1) : Text()});
        scene.arrows.push_back(fromRim({centre, balls[i].motion.velocity, velocityScale,
                                        Colour::velocity, symbols("v"), 0, entity},
                                       ballSize / 2));
    }
    if (balls.size() > 1 || called != nullptr) {
        scene.insets.push_back(objectDiagram(balls, called));
    }
    return scene;
}

} // namespace simcore::bodies
