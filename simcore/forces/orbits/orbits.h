// Bodies that move under Newton's gravitation, whose law is in gravitation.h.
//
// Planets feel only a sun that is fixed at the origin. Where there is no sun, every star
// attracts every other, and the accelerations add up.
#pragma once

#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "forces/lap_timer.h"
#include "forces/orbits/gravitation.h"
#include "forces/orbits/star_groups.h"
#include "forces/tolerance.h"

#include <algorithm>
#include <numeric>

namespace simcore::forces {

enum class OrbitSystem : std::uint8_t { onePlanet, manyPlanets, binaryStar, figureEight, cluster };

/// Sums over all the bodies.
struct OrbitTotals {
    Vec2 momentum;
    double kineticEnergy = 0;
    double potentialEnergy = 0;
    double mass = 0;

    [[nodiscard]] double energy() const { return kineticEnergy + potentialEnergy; }
    /// The two energies nearly cancel, so a drift is compared with the sum of their sizes.
    [[nodiscard]] double energyScale() const { return kineticEnergy - potentialEnergy; }
    [[nodiscard]] double momentumScale() const { return std::sqrt(2 * mass * energyScale()); }
};

class KeplerEllipse;

struct Orbits final : ModelOf<Orbits> {
    // Parameters
    Gravitation gravitation; ///< Its masses follow from the parameters below.
    Integrator method{};
    bool showsExact = true;
    OrbitSystem system{};
    double mass = 1; ///< Of the sun, of each star, or of the whole cluster.
    double startDistance = 1;
    double launchSpeed = 1; ///< As a share of the speed on a circular orbit.
    int count = 1;          ///< Of the many planets, or of the cluster's stars.
    double dt = 0;

    // State
    State<VectorList> bodies;
    std::int64_t steps = 0;

    // Measurements of the first body. Its exact solution starts from the user's last edit.
    State<Vec2> exactStart;
    double exactStartTime = 0;
    LapTimer laps;
    ToleranceRecord tolerance;

    static void fields(auto& self, auto& visit) {
        visit(self.bodies, self.steps, self.exactStart, self.exactStartTime, self.laps,
              self.tolerance);
    }

    void step(auto& trace) {
        if (gravitation.hasSun()) {
            stepPlanets(trace);
        } else if (method != Integrator::adaptive) {
            stepStarsTogether(trace);
        } else if (system == OrbitSystem::cluster || !stepStarsTogether(trace)) {
            stepStarsInGroups(trace);
        }
        ++steps;
    }

    /// No planet feels another, so each has its own sub-steps.
    void stepPlanets(auto& trace) {
        const auto law = [this](const State<Vec2>& at, double /*later*/) {
            return accelerationOfPlanet(gravitation, at.position);
        };
        for (std::size_t i = 0; i < bodyCount(); ++i) {
            const auto timeLaps = [&](const SubStep<Vec2>& subStep) {
                const auto isAbove = [](const State<Vec2>& at) { return at.position.y > 0; };
                if (i == 0 && !isAbove(subStep.from) && isAbove(subStep.to)) {
                    const auto [later, pass] = momentWithin(subStep, method, law, isAbove);
                    measurePeriod(time() + later, pass);
                }
                return true;
            };
            trace(NextBody{i});
            const auto [end, metTolerance] =
                integrateWatched(method, body(i), dt, law, trace, timeLaps);
            place(i, {end.position, end.velocity});
            tolerance.note(metTolerance);
        }
    }

    /// Returns false, and leaves the stars where they were, if a close pair needs too many tries.
    bool stepStarsTogether(auto& trace) {
        const auto law = [this](const State<VectorList>& at, double /*later*/) {
            return accelerationsOfStars(gravitation, at.position.each);
        };
        const auto timeLaps = [&](const SubStep<VectorList>& subStep) {
            const auto isAbove = [](const State<VectorList>& at) {
                return at.position.each[0].y > 0;
            };
            if (!isAbove(subStep.from) && isAbove(subStep.to)) {
                const auto [later, pass] = momentWithin(subStep, method, law, isAbove);
                measurePeriod(time() + later, {pass.position.each[0], pass.velocity.each[0]});
            }
            return true;
        };
        constexpr int mostTries = 10'000;
        const auto [end, metTolerance] =
            integrateWatched(method, bodies, dt, law, trace, timeLaps, mostTries);
        if (metTolerance) {
            bodies = end;
        }
        return metTolerance;
    }

    void stepStarsInGroups(auto& trace) {
        Group all(bodyCount());
        std::iota(all.begin(), all.end(), std::size_t{0});
        Stars stars{.law = &gravitation, .state = &bodies};
        advanceInGroups(stars, all, dt, trace);
        tolerance.note(stars.metTolerance);
        laps = {};
    }

    [[nodiscard]] State<Vec2> body(std::size_t index) const {
        return {bodies.position.each[index], bodies.velocity.each[index]};
    }
    [[nodiscard]] std::size_t bodyCount() const { return gravitation.masses.size(); }
    [[nodiscard]] Entity entityCount() const override { return static_cast<Entity>(bodyCount()); }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // systems.cpp
    void start(const Dice& dice) override;

    // orbits.cpp
    void place(std::size_t index, const State<Vec3>& state);
    void drag(const Drag& drag) override;
    void restartMeasurements();
    void measurePeriod(double passTime, const State<Vec2>& pass);
    [[nodiscard]] VectorList accelerations() const;
    [[nodiscard]] KeplerEllipse exactEllipse() const;
    [[nodiscard]] bool hasExactSolution() const;
    [[nodiscard]] Vec2 exactPosition() const;
    [[nodiscard]] double exactPeriod() const;
    [[nodiscard]] double error() const;
    [[nodiscard]] double distance() const { return length(body(0).position); }
    [[nodiscard]] double speed() const { return length(body(0).velocity); }
    [[nodiscard]] double arealVelocity() const;
    [[nodiscard]] OrbitTotals totals() const;
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
