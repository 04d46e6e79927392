// Draws the flock, its target, and how the selected bird steers.
#include "engine/scenery.h"
#include "forces/flock/flock.h"

#include <algorithm>

namespace simcore::forces {
namespace {

constexpr double birdRadius = 0.42;
constexpr ArrowScales birdArrowScales{.velocity = 0.8, .acceleration = 0.4, .force = 0.4};

/// An arrowhead that points the way the bird flies.
Polygon birdShape(const State<Vec2>& bird) {
    const Vec2 at = bird.position;
    const Vec2 nose = scaledTo(bird.velocity, birdRadius);
    const Vec2 wing = quarterTurn(nose) * 0.6;
    return {{at + nose, at - nose + wing, at - nose * 0.4, at - nose - wing}, Colour::first};
}

} // namespace

std::vector<Force> Flock::labelled(const SteeringForces& steering) {
    return {{TR("lab", "Seek"), steering.seek},
            {TR("lab", "Separation"), steering.separation},
            {TR("lab", "Alignment"), steering.alignment},
            {TR("lab", "Cohesion"), steering.cohesion}};
}

Arrow Flock::desiredVelocityArrow(std::size_t index) const {
    const Vec2 position = birds.positions[index];
    return {position, scaledTo(target - position, rules.maxSpeed), birdArrowScales.velocity,
            Colour::second, TR("lab", "Desired velocity")};
}

void Flock::addSteeringOf(std::size_t index, Scene& scene) const {
    const SteeringForces steering = steeringOfAll()[index];
    const auto [position, velocity] = bird(index);
    addMotionArrows(scene, static_cast<Entity>(index), {position, velocity},
                    limitedTo(steering.sum(), rules.maxForce), labelled(steering), birdArrowScales);
    if (count > 1) {
        scene.lines.push_back(circle(position, rules.sight, Colour::muted, Stroke::dashed));
        return;
    }

    // A lone bird shows its steering, from the tip of its velocity to that of the desired one.
    const Arrow desired = desiredVelocityArrow(index);
    scene.arrows.push_back(desired);
    scene.arrows.push_back({position + velocity * desired.scale, desired.value - velocity,
                            desired.scale, Colour::force, TR("lab", "Steering")});
}

Scene Flock::scene(Entity selected) const {
    const Box world{{}, flockWorldSize};
    Scene scene = labScene(world);
    scene.backdrops = {sky(everywhere)};
    scene.lines = {frameAround(world, Colour::faint), circle(target, 0.7, Colour::second)};
    scene.discs.push_back({target, 0.3, Colour::second});
    for (std::size_t i = 0; i < count; ++i) {
        scene.polygons.push_back(birdShape(bird(i)));
        // An invisible disc lets the user click on the bird.
        scene.discs.push_back(
            {birds.positions[i], birdRadius, Colour::none, 1, static_cast<Entity>(i)});
    }
    if (count == 1) {
        addSteeringOf(0, scene);
    } else if (selected != noEntity) {
        addSteeringOf(static_cast<std::size_t>(selected), scene);
    }
    return scene;
}

} // namespace simcore::forces
