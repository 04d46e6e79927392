// Bodies that move under Newton's gravitation. A mass M gives a body the acceleration
//
//     a = G M d / r³        with r = √(|d|² + ε²)
//
//     d   the vector from the body to the mass    G   the constant of gravitation
//     r   the distance between them               ε   the softening
//
// With ε = 0 this is G M / r², towards the mass. A small ε keeps the force finite when two
// bodies pass through each other.
//
// Planets feel only a sun that is fixed at the origin. Where there is no sun, every body
// attracts every other, and the accelerations add up.
#pragma once

#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "forces/lap_timer.h"

#include <algorithm>

namespace simcore::forces {

struct Gravitation {
    double constant = 1;        ///< G
    double softening = 0;       ///< ε
    double sunMass = 0;         ///< 0 if there is no sun.
    std::vector<double> masses; ///< One for each body that moves.

    [[nodiscard]] bool hasSun() const { return sunMass > 0; }

    /// r for the vector d. It is never quite zero, so it is safe to divide by.
    [[nodiscard]] double softenedDistance(Vec2 gap) const {
        return std::sqrt(std::max(dot(gap, gap) + softening * softening, 1e-12));
    }

    /// a for the mass M and the vector d.
    [[nodiscard]] Vec2 pullOf(double mass, Vec2 gap) const {
        const double r = softenedDistance(gap);
        return gap * (constant * mass / (r * r * r));
    }
};

inline VectorList accelerationsUnder(const Gravitation& law, const std::vector<Vec2>& positions) {
    // [orbitForces] The two bodies of a pair pull equally
    // hard on each other, so momentum is conserved.
    VectorList a{std::vector<Vec2>(positions.size())};
    for (std::size_t i = 0; i < positions.size(); ++i) {
        a.each[i] += law.pullOf(law.sunMass, positions[i] * -1);
        for (std::size_t k = 0; k < i && !law.hasSun(); ++k) {
            const Vec2 gap = positions[k] - positions[i];
            const Vec2 perKilogram = law.pullOf(1, gap);
            a.each[i] += perKilogram * law.masses[k];
            a.each[k] += perKilogram * -law.masses[i];
        }
    }

    return a;
}

enum class OrbitSystem : std::uint8_t { onePlanet, manyPlanets, binaryStar, figureEight, cluster };

/// Sums over all the bodies.
struct OrbitTotals {
    Vec2 momentum;
    double kineticEnergy = 0;
    double potentialEnergy = 0;

    [[nodiscard]] double energy() const { return kineticEnergy + potentialEnergy; }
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

    static void fields(auto& self, auto& visit) {
        visit(self.bodies, self.steps, self.exactStart, self.exactStartTime, self.laps);
    }

    void step(auto& trace) {
        const Vec2 positionBefore = body(0).position;
        const auto law = [this](const State<VectorList>& at, double /*later*/) {
            return accelerationsUnder(gravitation, at.position.each);
        };
        bodies = integrate(method, bodies, dt, law, trace);
        measurePeriod(positionBefore);
        ++steps;
    }

    [[nodiscard]] State<Vec2> body(std::size_t index) const {
        return {bodies.position.each[index], bodies.velocity.each[index]};
    }
    [[nodiscard]] std::size_t bodyCount() const { return gravitation.masses.size(); }
    [[nodiscard]] Entity entityCount() const override { return static_cast<Entity>(bodyCount()); }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // systems.cpp
    void start(const Dice& dice) override;

    // orbits.cpp
    void place(std::size_t index, const State<Vec3>& state);
    void drag(const Drag& drag) override;
    void restartMeasurements();
    void measurePeriod(Vec2 positionBefore);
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
    [[nodiscard]] std::vector<Force> forcesOn(std::size_t index) const;
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
