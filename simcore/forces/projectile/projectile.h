// A ball thrown from the origin, under gravity and air drag, until it lands at y = 0.
//
//     m a = m g − c |v| v
//
//     v   the velocity        g   the acceleration of free fall, which points down
//     a   the acceleration    c   the drag coefficient
//     m   the mass
//
// Without drag the mass cancels and the path is a parabola. A throw with the speed v at the angle
// θ then stays up for 2 v sin θ / g, and so its range is v² sin 2θ / g.
#pragma once

#include "engine/mechanics.h"
#include "forces/projectile/exact.h"
#include "forces/tolerance.h"

namespace simcore::forces {

struct BallInAir {
    double mass = 1;            ///< m
    double gravity = 0;         ///< The size of g
    double dragCoefficient = 0; ///< c

    [[nodiscard]] Vec2 weight() const { return {0, -mass * gravity}; }
    [[nodiscard]] Vec2 dragAt(Vec2 velocity) const {
        return velocity * (-dragCoefficient * length(velocity));
    }
};

inline Vec2 accelerationOf(const BallInAir& system, Vec2 velocity) {
    // [throwForces] Drag grows with the square of the speed,
    // and its effect shrinks with the mass.
    const Vec2 force = system.weight() + system.dragAt(velocity);
    return force / system.mass;
}

/// Returns whether the ball has landed.
bool advanceBall(State<Vec2>& ball, const BallInAir& system, Integrator method, double dt,
                 ToleranceRecord& tolerance, auto& trace) {
    const auto law = [&](const State<Vec2>& at, double) {
        return accelerationOf(system, at.velocity);
    };
    const auto isBelowGround = [](const State<Vec2>& at) { return at.position.y < 0; };
    SubStep<Vec2> last;
    const auto isStillInAir = [&](const SubStep<Vec2>& subStep) {
        last = subStep;
        return !isBelowGround(subStep.to);
    };
    const auto [end, metTolerance] = integrateWatched(method, ball, dt, law, trace, isStillInAir);
    ball = end;
    tolerance.note(metTolerance);

    // [throwGround] Below the ground? Then find the moment of
    // landing, or the range would depend on the time step.
    if (isBelowGround(ball)) {
        const State<Vec2> landing = momentWithin(last, method, law, isBelowGround).state;
        ball = {{landing.position.x, 0}, {0, 0}};
        return true;
    }

    return false;
}

struct Projectile final : ModelOf<Projectile> {
    // Parameters
    double launchSpeed = 0;
    double launchAngle = 0; ///< In degrees
    BallInAir system;
    Integrator method{};
    bool showsExact = true;
    double dt = 0;

    // State
    State<Vec2> ball;
    bool hasLanded = false;

    // Measurements. The exact solution starts from the state after the user's last edit.
    std::int64_t landings = 0;
    State<Vec2> exactStart;
    double timeSinceExactStart = 0;
    ToleranceRecord tolerance;

    static void fields(auto& self, auto& visit) {
        visit(self.ball, self.hasLanded, self.landings, self.exactStart, self.timeSinceExactStart,
              self.tolerance);
    }

    void step(auto& trace);

    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // projectile.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void restartExactSolution();
    [[nodiscard]] Vec2 launchVelocity() const;
    [[nodiscard]] ThrowInVacuum exactSolution() const;
    [[nodiscard]] Vec2 exactPosition() const;
    [[nodiscard]] double error() const;
    [[nodiscard]] double range() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] double potentialEnergy() const;
    [[nodiscard]] double energy() const { return kineticEnergy() + potentialEnergy(); }
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] std::vector<Force> forces() const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t entity, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

void Projectile::step(auto& trace) {
    timeSinceExactStart += dt;

    // [throwLanded] A ball that has landed stays where it is.
    if (!hasLanded) {
        hasLanded = advanceBall(ball, system, method, dt, tolerance, trace);
        landings += hasLanded ? 1 : 0;
    }
}

} // namespace simcore::forces
