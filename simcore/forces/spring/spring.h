// A mass on a spring, with damping and a periodic drive.
//
//     m x″ = −k x − c x′ + F cos Ωt
//
//     x   the distance from the rest position    c   the damping coefficient
//     m   the mass                               F   the amplitude of the drive
//     k   the stiffness of the spring            Ω   its angular frequency
//
// Left alone, the mass swings with the angular frequency ω = √(k/m). Damping drains its energy,
// and a drive with Ω near ω builds it up: that is resonance.
#pragma once

#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "forces/tolerance.h"

#include <algorithm>

namespace simcore::forces {

struct Oscillator {
    double mass = 1;           ///< m
    double stiffness = 0;      ///< k
    double damping = 0;        ///< c
    double driveForce = 0;     ///< F
    double driveFrequency = 0; ///< Ω

    [[nodiscard]] bool isShaken() const { return driveForce > 0 && driveFrequency > 0; }
    [[nodiscard]] double driveAt(double time) const {
        return driveForce * portable::cos(driveFrequency * time);
    }
    [[nodiscard]] double energyOf(const State<double>& body) const {
        return (mass * body.velocity * body.velocity + stiffness * body.position * body.position) /
               2;
    }
};

inline double accelerationOf(const Oscillator& system, const State<double>& now, double time) {
    // [springForces] Hooke's law pulls back towards x = 0,
    // and damping opposes the motion.
    const double spring = -system.stiffness * now.position;
    const double damper = -system.damping * now.velocity;
    return (spring + damper + system.driveAt(time)) / system.mass;
}

struct Spring final : ModelOf<Spring> {
    // Parameters
    Oscillator system;
    Integrator method{};
    bool showsExact = true;
    double startPosition = 0;
    double dt = 0;

    // State
    State<double> body; ///< x and x′
    std::int64_t steps = 0;

    // Measurements. The exact solution starts from the state after the user's last edit.
    State<double> exactStart;
    double exactStartTime = 0;
    double largestError = 0;
    double lastTurningPoint = noValue;
    double lastSwing = noValue; ///< The distance between the last two turning points.
    ToleranceRecord tolerance;

    // Picture
    std::vector<Vec2> portrait; ///< x and x′ of the last steps, oldest first

    static void fields(auto& self, auto& visit) {
        visit(self.body, self.steps, self.exactStart, self.exactStartTime, self.largestError,
              self.lastTurningPoint, self.lastSwing, self.tolerance);
    }
    static void pictureFields(auto& self, auto& visit) { visit(self.portrait); }

    void step(auto& trace) {
        const auto law = [this](const State<double>& at, double later) {
            return accelerationOf(system, at, time() + later);
        };
        const auto findTurningPoint = [&](const SubStep<double>& subStep) {
            const auto hasTurned = [&](const State<double>& at) {
                return at.velocity * subStep.from.velocity <= 0;
            };
            if (system.isShaken() && subStep.from.velocity != 0 && hasTurned(subStep.to)) {
                noteTurningPoint(momentWithin(subStep, method, law, hasTurned).state.position);
            }
            return true;
        };
        const auto [end, metTolerance] =
            integrateWatched(method, body, dt, law, trace, findTurningPoint);
        body = end;
        ++steps;
        tolerance.note(metTolerance);
        largestError = std::max(largestError, error());
        extendPortrait();
    }

    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // spring.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void restartMeasurements();
    void noteTurningPoint(double position);
    [[nodiscard]] double amplitude() const;
    [[nodiscard]] State<double> exactState() const;
    [[nodiscard]] double exactPosition() const { return exactState().position; }
    [[nodiscard]] double error() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] double potentialEnergy() const;
    [[nodiscard]] double energy() const { return kineticEnergy() + potentialEnergy(); }
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    void resetPortrait();
    void extendPortrait();
    [[nodiscard]] std::vector<Force> forces() const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t entity, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
