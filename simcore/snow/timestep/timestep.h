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
    /// The gusts carry a flake at most this far ahead of where the mean wind would.
    [[nodiscard]] double gustReach() const { return 2 * gust / omega(); }
};

struct SinkingFlake {
    int stepMultiple = 1; ///< Its own steps are this many times Δt. This never changes.
    double x = 0;
    double t = 0;
    double largestError = 0;

    [[nodiscard]] Vec2 position() const { return {x, flightTime - t}; }
    [[nodiscard]] bool hasLanded() const { return t > flightTime - 1e-9; }
    static void fields(auto& self, auto& visit) { visit(self.x, self.t, self.largestError); }
};

/// A flake's move along a straight line, and the moment when it is furthest from the exact path.
struct Move {
    double x = 0; ///< At its start
    double t = 0; ///< At its start
    double v = 0;
    double dt = 0;
    double worstTime = 0;

    [[nodiscard]] double xAt(double time) const { return x + v * (time - t); }
    [[nodiscard]] double errorAt(double time, const GustyWind& wind) const {
        return std::abs(xAt(time) - wind.exactXAt(time));
    }
};

/// The error is largest at the end of a move, or where it stops growing: at a moment when the wind
/// again has the speed v. A sine repeats its value after each period, and mirrored about its crest.
inline double worstTimeOf(const Move& move, const GustyWind& wind) {
    const double end = move.t + move.dt;
    double worst = end;
    for (const double sameSpeed : {move.t, wind.period / 2 - move.t}) {
        double time = sameSpeed + wind.period * std::ceil((move.t - sameSpeed) / wind.period);
        while (time < end) {
            worst = move.errorAt(time, wind) > move.errorAt(worst, wind) ? time : worst;
            time += wind.period;
        }
    }
    return worst;
}

/// A step that would end below the ground is cut short.
void moveWithWind(SinkingFlake& flake, const GustyWind& wind, double step, auto& trace) {
    const double dt = std::min(step, flightTime - flake.t);

    // [breezeLook] Read the wind once, at the start of the step.
    const double v = wind.speedAt(flake.t);
    Move move{.x = flake.x, .t = flake.t, .v = v, .dt = dt};

    // [breezeMove] Pretend that it stays the same. The
    // rectangle v × dt stands in for the area under the curve.
    flake.x += v * dt;
    flake.t += dt;

    // [breezeError] Measure what the rectangles have missed,
    // all along the way. A step may end on the exact path
    // and still be far from it in between.
    move.worstTime = worstTimeOf(move, wind);
    flake.largestError = std::max(flake.largestError, move.errorAt(move.worstTime, wind));
    trace(move);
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

    /// The trace is told the number of each flake that moves, and its move.
    void step(const auto& trace);

    [[nodiscard]] double stepOf(const SinkingFlake& flake) const { return dt * flake.stepMultiple; }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // timestep.cpp
    [[nodiscard]] FlakeMeasurements measure(const SinkingFlake& flake) const;
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

void StepSizeComparison::step(const auto& trace) {
    ++steps;
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        // [breezeWait] A flake with longer steps waits until
        // a whole step of its own has passed.
        SinkingFlake& flake = flakes.at(i);
        const bool isDue = steps % flake.stepMultiple == 0;
        if (isDue && !flake.hasLanded()) {
            const auto traceFlake = [&](const Move& move) { trace(i, move); };
            moveWithWind(flake, wind, stepOf(flake), traceFlake);
        }
    }
}

} // namespace simcore::snow
