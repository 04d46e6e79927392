// One body under a force that the student writes as two formulas, fx and fy.
//
//     m x″ = fx        m y″ = fy
//
// The formulas may use these variables:
//
//     x, y     the body's position    m         the body's mass
//     vx, vy   its velocity           a, b, c   three numbers that are set with sliders
//     t        the time
#pragma once

#include "engine/formula.h"
#include "engine/mechanics.h"
#include "forces/tolerance.h"

#include <array>

namespace simcore::forces {

struct TypedForce {
    /// forceFrom, below, gives their values in this order.
    static constexpr std::array variables{"x", "y", "vx", "vy", "t", "m", "a", "b", "c"};

    Formula fx{"0", variables};
    Formula fy{"0", variables};
    double mass = 1; ///< m
    double a = 0;
    double b = 0;
    double c = 0;
};

inline Vec2 forceFrom(const TypedForce& typed, const State<Vec2>& body, double t) {
    const auto [x, y] = body.position;
    const auto [vx, vy] = body.velocity;

    // [formulaForces] Your two formulas, with these numbers
    // for x, y, vx, vy, t, m, a, b and c.
    const std::array values{x, y, vx, vy, t, typed.mass, typed.a, typed.b, typed.c};
    return {typed.fx(values), typed.fy(values)};
}

struct OwnForce final : ModelOf<OwnForce> {
    // Parameters
    std::string fxText;
    std::string fyText;
    TypedForce typed; ///< Its formulas are parsed from the two texts.
    Integrator method{};
    Vec2 startPosition;
    Vec2 startVelocity;
    double dt = 0;

    // State
    State<Vec2> body;
    std::int64_t steps = 0;

    // Measurements, since the user's last drag, or change to the equation or the method
    ToleranceRecord tolerance;
    double energyError = 0; ///< The energy that the errors of fixed steps have added.
    double energyScale = 0; ///< What that is compared with.

    // Picture
    double farthestDistance = 0; ///< The farthest from the origin that the body has been.

    static void fields(auto& self, auto& visit) {
        visit(self.body, self.steps, self.tolerance, self.energyError, self.energyScale);
    }
    static void pictureFields(auto& self, auto& visit) { visit(self.farthestDistance); }

    [[nodiscard]] StepOutcome<Vec2> stepBy(Integrator integrator, int mostTries,
                                           auto& trace) const {
        const auto law = [this](const State<Vec2>& at, double later) {
            return forceFrom(typed, at, time() + later) / typed.mass;
        };
        const auto goesOn = [](const SubStep<Vec2>& /*subStep*/) { return true; };
        return integrateWatched(integrator, body, dt, law, trace, goesOn, mostTries);
    }

    void step(auto& trace) {
        const auto [end, metTolerance] = stepBy(method, usualMostTries, trace);
        tolerance.note(metTolerance);
        if (method != Integrator::adaptive) {
            measureEnergyError(end);
        }
        body = end;
        ++steps;
        keepBodyInView();
    }

    [[nodiscard]] Vec2 force() const { return forceFrom(typed, body, time()); }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // formula.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    void drag(const Drag& drag) override;
    void restartMeasurements();
    void measureEnergyError(const State<Vec2>& end);
    [[nodiscard]] double speed() const { return length(body.velocity); }
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    void keepBodyInView();
    void addFieldArrows(Scene& scene, const Box& world, double spacing) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t entity, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
