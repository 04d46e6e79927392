// Movers in a box, pushed by wind, weight and friction. Three scenarios share this model:
// forces/mass, forces/gravity and forces/friction.
//
//     a  = (wind + weight + friction) / m
//     v′ = v + a
//     p′ = p + v′
//
//     p   the position, in pixels, with y down    a   the acceleration
//     v   the velocity, in pixels per step        m   the mass
//
// A prime marks the value after the step. Time is counted in steps, so Δt = 1 and it doesn't
// appear. A mover whose centre leaves the box bounces. Movers don't act on each other.
#pragma once

#include "engine/model.h"
#include "forces/classic/mover.h"

namespace simcore::forces {

enum class FrictionLaw : std::uint8_t { constant, linear, quadratic };

/// The box, and the forces that act in it.
struct World {
    static constexpr Vec2 size{800, 600};
    double wind = 0;    ///< A force to the right.
    double gravity = 0; ///< An acceleration if it scales with mass, and otherwise a force.
    bool gravityScalesWithMass = true;
    bool hasFriction = false;
    double friction = 0; ///< The coefficient c of the friction law.
    FrictionLaw frictionLaw = FrictionLaw::constant;
};

/// The phases of a step, which the rule reports to its trace.
enum class MoverEvent : std::uint8_t { summedForces, accelerated, moved, checkedEdges };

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

/// Returns whether the mover has bounced along one axis. It is put back on the edge, so that it
/// doesn't bounce again in the next step.
inline bool bounce(double& position, double& velocity, double edge) {
    // [moverEdges] Between the edges, nothing happens.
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
    trace(MoverEvent::summedForces, mover, acceleration);

    // [moverVelocity] Acceleration changes velocity.
    velocity += acceleration;
    trace(MoverEvent::accelerated, mover, acceleration);

    // [moverPosition] The new velocity changes position.
    position += velocity;
    trace(MoverEvent::moved, mover, acceleration);

    // Each axis is checked by itself.
    const bool hitX = bounce(position.x, velocity.x, World::size.x);
    const bool hitY = bounce(position.y, velocity.y, World::size.y);
    bounces += hitX || hitY ? 1 : 0;
    trace(MoverEvent::checkedEdges, mover, acceleration);
}

/// Steps one mover by the rule above. Returns whether its velocity is still bounded.
bool advanceOneMover(MoverArrays& movers, std::size_t i, const World& world, auto& trace) {
    Mover mover = movers.get(i);
    advance(mover, world, trace);
    movers.set(i, mover);
    return isBounded(mover.velocity);
}

/// Does the same for every mover, with the same results to the bit, but in vector instructions
/// and on several threads. It is in classic_kernel.cpp.
bool advanceAllMovers(MoverArrays& movers, const World& world, std::int64_t step);

/// Sums over all movers.
struct MoverTotals {
    double kineticEnergy = 0;
    double potentialEnergy = 0;
    std::int64_t bounces = 0;

    [[nodiscard]] double energy() const { return kineticEnergy + potentialEnergy; }
};

struct Movers final : ModelOf<Movers> {
    // Parameters
    World world;
    std::size_t count = 0;
    double smallestMass = 0;
    double largestMass = 0;

    // State
    MoverArrays movers;

    /// Each step finds this out on the way, which saves isFinite a pass over all movers.
    bool velocitiesAreBounded = true;

    static void fields(auto& self, auto& visit) { visit(self.movers); }

    void advance(const Dice& dice) override {
        velocitiesAreBounded = advanceAllMovers(movers, world, dice.step());
    }

    [[nodiscard]] Mover moverAt(std::size_t i) const { return movers.get(i); }
    [[nodiscard]] bool isFinite() const override { return velocitiesAreBounded; }

    // classic.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    void drag(const Drag& drag) override;
    [[nodiscard]] MoverTotals totals() const;
    [[nodiscard]] double energyScale() const;
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene sceneWithoutArrows(Entity selected) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
