// Draws the movers in their box, with arrows for their motion and forces.
#include "forces/classic/picture.h"

#include "engine/shapes.h"
#include "engine/units.h"
#include "forces/classic/classic.h"

#include <algorithm>
#include <utility>

namespace simcore::forces {

std::vector<VectorKind> moverVectorKinds(bool hasFriction) {
    std::vector<VectorKind> kinds{{TR("forces", "Velocity"), units::pixelsPerStep(), true},
                                  {TR("forces", "Acceleration"), units::pixelsPerStepSquared()},
                                  {TR("forces", "Wind"), {}},
                                  {TR("forces", "Weight"), {}}};
    if (hasFriction) {
        kinds.push_back({TR("forces", "Friction"), {}});
    }
    return kinds;
}

Scene Movers::sceneWithoutArrows(Entity selected) const {
    constexpr std::size_t mostDrawn = 2000; // More would only cover each other.
    constexpr Vec2 margin{40, 40};          // The edges stop a mover's centre, not its rim.
    const Box box{{0, 0}, World::size};
    Scene scene{
        .bounds = {box.low - margin, box.high + margin}, .world = box, .unit = units::pixels()};
    scene.lines.push_back(frameAround(box, Colour::ink));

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

Scene Movers::scene(Entity selected) const {
    Scene scene = sceneWithoutArrows(selected);
    for (const Disc& disc : scene.discs) {
        const Mover mover = movers.get(static_cast<std::size_t>(disc.entity));
        // The arrows are added in the order of moverVectorKinds.
        std::size_t kind = 0;
        const auto add = [&](const Text& label, Vec2 value, double scale, Colour colour) {
            scene.arrows.push_back(
                {mover.position, value, scale, colour, label, kind++, disc.entity});
        };
        add(symbols("v"), mover.velocity, moverVelocityScale, Colour::velocity);
        add(symbols("a"), accelerationOf(mover, world), moverAccelerationScale,
            Colour::acceleration);
        add(TR("forces", "Wind"), windOn(world), moverForceScale, Colour::force);
        add(TR("forces", "Weight"), weightOf(mover, world), moverForceScale, forceColour(1));
        if (world.hasFriction) {
            add(TR("forces", "Friction"), frictionOn(mover, world), moverForceScale,
                forceColour(2));
        }
    }
    return scene;
}

} // namespace simcore::forces
