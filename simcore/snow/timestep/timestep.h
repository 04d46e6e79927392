// A flake is carried by a gusty wind, and its path is computed with three sizes of step.
//
//     dx/dt = v(t) = w + g sin ωt
//
//     x   how far the flake has been blown    g   the strength of the gusts
//     v   the speed of the wind               ω   their angular frequency, 2π / period
//     w   the mean speed of the wind          Δt  the time step
//
// The exact solution is the area under v from 0 to t:
//
//     x(t) = w t + (g / ω) (1 − cos ωt)
//
// Euler's method adds up rectangles instead: each step adds v(t) Δt to x. A rectangle misses an
// area of about ½ (dv/dt) Δt², and there are t / Δt of them, so the error is proportional to Δt.
// Three flakes show this by taking steps of Δt, 2 Δt and 4 Δt.
//
// Each flake sinks at 1 m/s from a height of 8 m, so its height also tells the time.
#pragma once

#include "engine/model.h"
#include "engine/portable_math.h"

#include <algorithm>
#include <array>

namespace simcore::snow {

/// The time that a flake takes to reach the ground.
inline constexpr double flightTime = 8;

struct GustyWind {
    double mean = 0; ///< w
    double gust = 0; ///< g
    double period = 1;

    [[nodiscard]] double omega() const { return 360 * portable::degree / period; }
    [[nodiscard]] double speedAt(double t) const {
        return mean + gust * portable::sin(omega() * t);
    }
    [[nodiscard]] double exactXAt(double t) const {
        return mean * t + gust / omega() * (1 - portable::cos(omega() * t));
    }
};

struct SinkingFlake {
    int stepMultiple = 1; ///< Its own steps are this many times Δt. This never changes.
    double x = 0;
    double t = 0;
    double largestError = 0;

    [[nodiscard]] Vec2 position() const { return {x, flightTime - t}; }
    static void fields(auto& self, auto& visit) { visit(self.x, self.t, self.largestError); }
};

void moveWithWind(SinkingFlake& flake, const GustyWind& wind, double dt, auto& trace) {
    // [breezeLook] Read the wind once, at the start of the step.
    const double v = wind.speedAt(flake.t);
    trace(v);

    // [breezeMove] Pretend that it stays the same. The
    // rectangle v × dt stands in for the area under the curve.
    flake.x += v * dt;
    flake.t += dt;

    // [breezeError] Measure what the rectangles have missed.
    const double error = std::abs(flake.x - wind.exactXAt(flake.t));
    flake.largestError = std::max(flake.largestError, error);
}

/// One flake, compared with the exact solution at that flake's own time.
struct FlakeMeasurements {
    double dt = 0;
    double x = 0;
    double exactX = 0;
    double error = 0;
    double largestError = 0;
};

struct StepSizeComparison final : ModelOf<StepSizeComparison> {
    // Parameters
    double dt = 0;
    GustyWind wind;

    // State
    std::array<SinkingFlake, 3> flakes{
        {{.stepMultiple = 1}, {.stepMultiple = 2}, {.stepMultiple = 4}}};
    std::int64_t steps = 0;

    static void fields(auto& self, auto& visit) {
        for (auto& flake : self.flakes) {
            visit(flake);
        }
        visit(self.steps);
    }

    /// The trace is told the number of each flake that moves, and the wind speed that it used.
    void step(const auto& trace) {
        ++steps;
        for (std::size_t i = 0; i < flakes.size(); ++i) {
            // A flake with longer steps waits until a whole step of its own has passed.
            SinkingFlake& flake = flakes.at(i);
            const bool isDue = steps % flake.stepMultiple == 0;
            const bool staysAboveGround = flake.t + stepOf(flake) < flightTime + 1e-9;
            if (isDue && staysAboveGround) {
                const auto traceFlake = [&](double speed) { trace(i, speed); };
                moveWithWind(flake, wind, stepOf(flake), traceFlake);
            }
        }
    }

    [[nodiscard]] double stepOf(const SinkingFlake& flake) const { return dt * flake.stepMultiple; }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // timestep.cpp
    [[nodiscard]] FlakeMeasurements measure(const SinkingFlake& flake) const;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::snow
