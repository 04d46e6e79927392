// Shallow water in a tank with a wall at each end.
//
//     ∂h/∂t    + ∂(h u)/∂x              = 0               no water is made or lost
//     ∂(hu)/∂t + ∂(h u² + g h²/2)/∂x    = −g h ∂b/∂x      pressure and the bed change its momentum
//
//     h   the depth of the water at x       b   the height of the bed
//     u   its velocity, the same at all     g   the acceleration of free fall
//         depths
//
// Small waves travel at √(g h). The rule is a finite volume method: it cuts the tank into columns
// of width Δx, and works out the flux F, the amount that crosses each face in a second. A column
// then gains what comes in and loses what goes out:
//
//     h′ = h − (F₊ − F₋) Δt / Δx
//
// The same is done for the momentum h u.
#pragma once

#include "engine/model.h"
#include "waves/water/exact.h"

#include <algorithm>
#include <cmath>

namespace simcore::waves {

struct Column {
    double depth = 0;    ///< h
    double momentum = 0; ///< h u

    static void fields(auto& self, auto& visit) { visit(self.depth, self.momentum); }

    /// A very thin film counts as dry, which avoids dividing 0 by 0.
    [[nodiscard]] double velocity() const { return depth > 1e-6 ? momentum / depth : 0; }
};

struct Tank {
    std::vector<Column> columns;
    std::vector<double> bed; ///< b under each column
    double dx = 1;
    double gravity = 0; ///< g

    static void fields(auto& self, auto& visit) { visit(self.columns); }

    /// The speed of a wave that travels with the current.
    [[nodiscard]] double signalSpeed(double depth, double velocity) const {
        return std::abs(velocity) + std::sqrt(gravity * depth);
    }
    /// The x of the middle of column i.
    [[nodiscard]] double middleOf(std::size_t i) const {
        return (static_cast<double>(i) + 0.5) * dx;
    }
    /// The height of the surface, b + h.
    [[nodiscard]] double levelOf(std::size_t i) const { return bed[i] + columns[i].depth; }
};

/// What crosses the face between two columns in a second. A column's own pressure acts equally
/// on both its faces and cancels, so it is left out. That is why each side has its own momentum
/// flux.
struct Flux {
    double water = 0;
    double momentumFromLeft = 0; ///< What the left column loses
    double momentumToRight = 0;  ///< What the right column gains
};

/// The bed under the right column is higher by bedRise.
inline Flux fluxBetween(Column left, Column right, double bedRise, const Tank& tank) {
    // [waterFlux] Only water above the higher bed can cross, so
    // a level lake stays at rest. Rusanov's flux is the mean of
    // both sides, less a term that evens out their difference.
    // That term grows with s, the speed of the fastest wave.
    const double h1 = std::max(0.0, left.depth - std::max(0.0, bedRise));
    const double h2 = std::max(0.0, right.depth - std::max(0.0, -bedRise));
    const double u1 = left.velocity();
    const double u2 = right.velocity();
    const double s = std::max(tank.signalSpeed(h1, u1), tank.signalSpeed(h2, u2));
    const double water = (h1 * u1 + h2 * u2 - s * (h2 - h1)) / 2;
    const double carried = (h1 * u1 * u1 + h2 * u2 * u2 - s * (h2 * u2 - h1 * u1)) / 2;
    const double pressure = tank.gravity * (h2 * h2 - h1 * h1) / 4;
    return {water, carried + pressure, carried - pressure};
}

void flowFor(Tank& tank, double dt, auto& trace) {
    std::vector<Column>& columns = tank.columns;
    // A wall acts like a column of the same depth that flows the other way.
    const auto mirrored = [](Column column) { return Column{column.depth, -column.momentum}; };
    Flux in = fluxBetween(mirrored(columns.front()), columns.front(), 0, tank);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Flux out =
            i + 1 == columns.size()
                ? fluxBetween(columns[i], mirrored(columns[i]), 0, tank)
                : fluxBetween(columns[i], columns[i + 1], tank.bed[i + 1] - tank.bed[i], tank);

        // [waterBalance] What leaves one column enters the next,
        // so no water is ever made or lost.
        columns[i].depth -= (out.water - in.water) * dt / tank.dx;
        columns[i].momentum -= (out.momentumFromLeft - in.momentumToRight) * dt / tank.dx;
        trace(i, in, out, dt);

        // A column that has run dry keeps no momentum.
        columns[i].momentum = columns[i].depth * columns[i].velocity();
        in = out;
    }
}

/// Returns the number of parts into which the step was split.
int advance(Tank& tank, double dt, auto& trace) {
    // [waterParts] No wave may cross a whole column at once,
    // so fast water takes the step in several parts.
    int parts = 0;
    for (double timeLeft = dt; timeLeft > 0; ++parts) {
        double fastest = 1e-9;
        for (const Column& column : tank.columns) {
            fastest =
                std::max(fastest, tank.signalSpeed(std::max(0.0, column.depth), column.velocity()));
        }
        const double part = timeLeft / std::ceil(timeLeft * fastest / (0.9 * tank.dx));
        flowFor(tank, part, trace);
        timeLeft -= part;
    }

    return parts;
}

/// The shape of the bed and of the water at the start.
enum class TankShape : std::uint8_t { bump, beach, dam };

/// What is measured of one column.
struct ColumnMotion {
    double x = 0;
    double depth = 0;
    double velocity = 0;
};

struct Water final : ModelOf<Water> {
    // Parameters. Gravity is in the tank.
    double probe = 0; ///< As a share of the length
    bool showsExact = true;
    TankShape shape{};
    double restDepth = 0;
    double bumpHeight = 0;      ///< As a share of the rest depth
    double downstreamDepth = 0; ///< As a share of the rest depth
    double length = 1;
    std::size_t cells = 1;
    double dt = 0;

    // Derived from the parameters
    DamBreak damBreak;

    // State
    Tank tank;
    std::int64_t steps = 0;
    bool waterWasAdded = false;

    static void fields(auto& self, auto& visit) {
        visit(self.tank, self.steps, self.waterWasAdded);
    }

    /// Returns the number of parts into which the step was split.
    int step(auto& trace) {
        const int parts = waves::advance(tank, dt, trace);
        ++steps;
        return parts;
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] double timeStep() const override { return dt; }
    [[nodiscard]] Entity entityCount() const override { return static_cast<Entity>(cells); }

    // water.cpp
    void start(const Dice& dice) override;
    [[nodiscard]] double startBed(std::size_t i) const;
    [[nodiscard]] double startLevel(std::size_t i) const;
    void addWater(const Paint& stroke);
    [[nodiscard]] std::size_t probeColumn() const;
    [[nodiscard]] double probeHeight() const { return tank.levelOf(probeColumn()); }
    [[nodiscard]] double volume() const;
    [[nodiscard]] double topSpeed() const;
    [[nodiscard]] double waveSpeed() const { return std::sqrt(tank.gravity * restDepth); }
    [[nodiscard]] bool hasExactSolution() const;
    [[nodiscard]] double exactDepth(std::size_t i) const;
    [[nodiscard]] double meanError() const;
    [[nodiscard]] ColumnMotion motionOf(std::size_t i) const;
    [[nodiscard]] std::vector<Vec3> outline() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::waves
