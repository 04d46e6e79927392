#pragma once

#include <simcore/geometry.h>

#include <cstdint>

// The classic movers: a world of pixels with y down, and time counted in steps.
// A step lasts 1, so no dt appears.
namespace simcore::forces {

struct Mover {
    double mass = 1;
    Vec2 position;
    Vec2 velocity;
    std::int64_t bounces = 0;

    [[nodiscard]] double radius() const { return 2 * mass; }
};

enum class FrictionLaw : std::uint8_t { constant, linear, quadratic };

struct World {
    static constexpr Vec2 size{800, 600};
    double wind = 0;
    double gravity = 0;
    bool gravityScalesWithMass = true;
    bool hasFriction = false;
    double friction = 0;
    FrictionLaw frictionLaw = FrictionLaw::constant;
};

/// What the rule tells a trace.
enum class Event : std::uint8_t { summedForces, accelerated, moved, checkedEdges };

inline Vec2 windOn(const World& world) { return {world.wind, 0}; }

/// Real weight grows with mass, and that is why all bodies fall alike.
inline Vec2 weightOf(const Mover& mover, const World& world) {
    return {0, world.gravityScalesWithMass ? world.gravity * mover.mass : world.gravity};
}

/// Friction points against the velocity. The laws differ in how it grows with speed.
inline Vec2 frictionOn(const Mover& mover, const World& world) {
    const double speed = length(mover.velocity);
    switch (world.frictionLaw) {
    case FrictionLaw::constant:
        // At rest there is no direction to oppose, and v / |v| would be 0 / 0.
        return speed > 0 ? mover.velocity / speed * -world.friction : Vec2{};
    case FrictionLaw::linear:
        return mover.velocity * -world.friction;
    case FrictionLaw::quadratic:
        return mover.velocity * (-world.friction * speed);
    }
    return {};
}

inline Vec2 accelerationOf(const Mover& mover, const World& world) {
    // [moverForces] Start from zero: forces don't carry over.
    Vec2 acceleration;
    acceleration += windOn(world) / mover.mass;
    acceleration += weightOf(mover, world) / mover.mass;
    if (world.hasFriction) {
        acceleration += frictionOn(mover, world) / mover.mass;
    }

    return acceleration;
}

/// Putting the mover back on the edge keeps it from bouncing again next step.
inline bool bounce(double& position, double& velocity, double edge) {
    if (position >= 0 && position <= edge) {
        return false;
    }
    position = position < 0 ? 0 : edge;
    velocity = -velocity;
    return true;
}

void advance(Mover& mover, const World& world, auto& trace) {
    auto& [mass, position, velocity, bounces] = mover;

    // Newton's second law: a = F / m.
    const Vec2 acceleration = accelerationOf(mover, world);
    trace(Event::summedForces, mover, acceleration);

    // [moverVelocity] Acceleration changes velocity.
    velocity += acceleration;
    trace(Event::accelerated, mover, acceleration);

    // [moverPosition] The new velocity changes position.
    position += velocity;
    trace(Event::moved, mover, acceleration);

    // [moverEdges] Each axis is checked by itself.
    const bool hitSide = bounce(position.x, velocity.x, World::size.x);
    const bool hitEnd = bounce(position.y, velocity.y, World::size.y);
    bounces += hitSide || hitEnd ? 1 : 0;
    trace(Event::checkedEdges, mover, acceleration);
}

} // namespace simcore::forces
