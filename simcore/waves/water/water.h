// Shallow water in a tank with a wall at each end. It starts as a bump, as a bump before a beach,
// or behind a dam. The equations and the rule that takes a step are in tank.h.
#pragma once

#include "engine/model.h"
#include "waves/water/exact.h"
#include "waves/water/tank.h"

namespace simcore::waves {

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
    [[nodiscard]] double energy() const;
    [[nodiscard]] bool hasFewCells() const { return cells < 200; }
    [[nodiscard]] Text limitation() const override;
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
