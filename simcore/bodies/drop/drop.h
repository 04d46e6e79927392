// A ball that falls, and bounces on the floor.
//
//     y″ = −g      in flight
//     v → −e v     at y = 0
//
//     y   the height of the ball's lowest point    g   the acceleration of free fall
//     v   its velocity y′, positive upwards        e   the restitution, from 0 to 1
//
// A ball that leaves the floor at the speed v rises to v² / 2g. So each peak is e² times as high
// as the one before, whatever the mass.
#pragma once

#include "engine/mechanics.h"

namespace simcore::bodies {

struct DropConditions {
    double gravity = 0;     ///< g
    double restitution = 1; ///< e
};

struct BouncingBall {
    State<double> state; ///< y and v
    bool resting = false;
    std::int64_t bounces = 0;
    double peak = 0; ///< The height of the last highest point, and 0 once the ball is at rest.
    double heat = 0; ///< The energy that the bounces have taken, in J for each kg.

    static void fields(auto& self, auto& visit) {
        visit(self.state, self.resting, self.bounces, self.peak, self.heat);
    }
};

/// In theory, the ball makes infinitely many ever smaller bounces in a finite time. A program
/// has to stop somewhere, so the ball comes to rest once a rebound is slower than 1 mm/s. Where
/// gravity is so weak that even this would lift it by more than 0.01 mm, it bounces on.
inline bool isLastBounce(double rebound, double gravity) {
    return rebound < 1e-3 && rebound * rebound <= 2 * gravity * 1e-5;
}

inline double accelerationInFlight(const DropConditions& world) {
    // [dropForces] Weight is the only force in flight.
    return -world.gravity;
}

void fall(BouncingBall& ball, const DropConditions& world, Integrator method, double dt,
          auto& trace) {
    const auto law = [&](const State<double>&, double) { return accelerationInFlight(world); };

    // [dropRest] A ball that has come to rest is not moved.
    for (double timeLeft = dt; !ball.resting;) {
        const State<double> start = ball.state;
        const auto after = [&](double time) {
            return integrate(method, start, time, law, noTrace);
        };
        ball.state = integrate(method, start, timeLeft, law, trace);
        if (start.velocity > 0 && ball.state.velocity <= 0) {
            ball.peak = after(start.velocity / world.gravity).position;
        }

        // [dropFloor] Go back to the moment of contact, turn
        // round there, and fly on for the rest of the step.
        // Just lifting the ball onto the floor would add energy.
        if (ball.state.position >= 0) {
            return;
        }
        const double moment =
            momentBefore(timeLeft, [&](double time) { return after(time).position < 0; });
        const double arrival = after(moment).velocity;
        const double rebound = -world.restitution * arrival;
        ball.resting = isLastBounce(rebound, world.gravity);
        ball.state = {0, ball.resting ? 0 : rebound};
        timeLeft -= moment;

        ++ball.bounces;
        ball.heat += (arrival * arrival - ball.state.velocity * ball.state.velocity) / 2;
        if (ball.resting) {
            ball.peak = 0;
        }
    }
}

struct Drop final : ModelOf<Drop> {
    // Parameters
    DropConditions conditions;
    double mass = 1;
    Integrator method{};
    bool showsExact = true;
    double startHeight = 0;
    double dt = 0;

    // State
    BouncingBall ball;

    // Measurements. The exact solution starts from the state after the user's last edit.
    State<double> exactStart;
    double timeSinceExactStart = 0;

    // Picture
    /// The heights of the first peaks since the ball was let go. Those still to come are 0.
    std::vector<double> peaks = std::vector<double>(7);

    static void fields(auto& self, auto& visit) {
        visit(self.ball, self.exactStart, self.timeSinceExactStart);
    }
    static void pictureFields(auto& self, auto& visit) { visit(self.peaks); }

    void step(auto& trace) {
        fall(ball, conditions, method, dt, trace);
        timeSinceExactStart += dt;
        notePeak();
    }

    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // drop.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void releaseFrom(const State<double>& from);
    void restartExactSolution();
    [[nodiscard]] double exactHeight() const;
    [[nodiscard]] double error() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] double potentialEnergy() const;
    [[nodiscard]] double energy() const { return kineticEnergy() + potentialEnergy(); }
    [[nodiscard]] double energyAndHeat() const { return energy() + mass * ball.heat; }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    void notePeak();
    [[nodiscard]] double radius() const;
    [[nodiscard]] std::vector<Force> forces() const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t entity, const State<Vec3>& to);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::bodies
