#include "forces/picture.h"

#include "engine/shapes.h"
#include "engine/units.h"

#include <algorithm>
#include <utility>

namespace simcore::forces {

std::vector<VectorKind> vectorKinds(bool hasFriction) {
    std::vector<VectorKind> kinds{{TR("forces", "Velocity"), units::pixelsPerStep(), true},
                                  {TR("forces", "Acceleration"), units::pixelsPerStepSquared()},
                                  {TR("forces", "Wind"), {}},
                                  {TR("forces", "Weight"), {}}};
    if (hasFriction) {
        kinds.push_back({TR("forces", "Friction"), {}});
    }
    return kinds;
}

Scene pictureOf(const Crowd& movers, Entity selected) {
    constexpr std::size_t mostDrawn = 2000; // More would only cover each other.
    constexpr Vec2 room{40, 40};            // The edges stop a mover's centre, not its rim.
    const Box world{{0, 0}, World::size};
    Scene scene{
        .bounds = {world.low - room, world.high + room}, .world = world, .unit = units::pixels()};
    scene.lines.push_back(frameAround(world, Colour::ink));

    const auto draw = [&](std::size_t i) {
        const Mover mover = movers.get(i);
        scene.discs.push_back(
            {mover.position, mover.radius(), colourNumber(i), 0.5F, static_cast<Entity>(i)});
    };
    for (std::size_t i = 0; i < std::min(mostDrawn, movers.size()); ++i) {
        draw(i);
    }
    if (std::cmp_greater_equal(selected, mostDrawn)) {
        draw(static_cast<std::size_t>(selected));
    }
    if (movers.size() > mostDrawn) {
        scene.remark = TR("forces", "Movers drawn: %1 of %2").with(mostDrawn, movers.size());
    }
    return scene;
}

void addVectors(Scene& scene, const Crowd& movers, const World& world) {
    const std::vector<VectorKind> kinds = vectorKinds(world.hasFriction);
    for (const Disc& disc : scene.discs) {
        const Mover mover = movers.get(static_cast<std::size_t>(disc.entity));
        std::size_t kind = 0;
        const auto add = [&](Vec2 value, double scale, Colour colour) {
            const Text label = kind < 2 ? symbols(kind == 0 ? "v" : "a") : kinds[kind].label;
            scene.arrows.push_back(
                {mover.position, value, scale, colour, label, kind, disc.entity});
            ++kind;
        };
        add(mover.velocity, velocityScale, Colour::velocity);
        add(accelerationOf(mover, world), accelerationScale, Colour::acceleration);
        add(windOn(world), forceScale, Colour::force);
        add(weightOf(mover, world), forceScale, forceColour(1));
        if (world.hasFriction) {
            add(frictionOn(mover, world), forceScale, forceColour(2));
        }
    }
}

} // namespace simcore::forces
