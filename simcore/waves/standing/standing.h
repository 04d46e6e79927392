// A string with fixed ends, which two periodic forces shake near its left end.
//
//     μ ∂²u/∂t² = T ∂²u/∂x² − μ γ ∂u/∂t + f
//
//     u   the height of the string at x    γ   the damping rate
//     μ   the mass of one metre            f   the drive, F₁ sin 2πν₁t + F₂ sin 2πν₂t at one point
//     T   the tension                      L   the length of the string
//
// Every shape of the string is a sum of its modes, sin(n π x / L) for n = 1, 2, 3 and so on.
// Mode n swings with the frequency n c / 2L, where c = √(T/μ) is the speed of a wave. A drive
// whose frequency ν is near that builds the mode up into a standing wave.
//
// The rule that takes a step is in waves/rope.h.
#pragma once

#include "engine/portable_math.h"
#include "waves/rope_model.h"
#include "waves/standing/recent_peak.h"

#include <numbers>

namespace simcore::waves {

/// A periodic force. It keeps its own phase, so that it doesn't jump when its frequency is edited.
struct Drive {
    double frequency = 0; ///< ν
    double amplitude = 0; ///< F
    double phase = 0;     ///< How far it is through its cycle, from 0 to 1

    static void fields(auto& self, auto& visit) { visit(self.phase); }

    [[nodiscard]] double force() const {
        return amplitude * portable::sin(2 * std::numbers::pi * phase);
    }
    void advance(double dt) { phase = std::fmod(phase + frequency * dt, 1.0); }
};

struct Standing final : ModelOf<Standing, RopeModel> {
    static constexpr std::size_t modeCount = 10;
    static constexpr double highestPluck = 0.25;
    static constexpr double highestSliderFrequency = 4;

    // Parameters, and the phases of the drives, which are state
    double density = 1;
    Drive firstDrive;
    Drive secondDrive;

    // Derived from the parameters: sin(n π x / L) in every cell, one mode after another.
    // Copies of the model share this table.
    std::shared_ptr<const std::vector<double>> modeShapes;

    // Measurements
    std::vector<RecentPeak> modePeaks = std::vector<RecentPeak>(modeCount);

    static void fields(auto& self, auto& visit) {
        visit(self.rope, self.firstDrive, self.secondDrive, self.modePeaks);
    }

    /// A force can't excite a mode at a node of that mode. It acts close to the end, where none
    /// of the low modes has a node.
    [[nodiscard]] PointForce drive() const {
        return {0.035 * length, firstDrive.force() + secondDrive.force()};
    }

    PointForce nextDrive() override {
        const PointForce now = drive();
        firstDrive.advance(rope.dt);
        secondDrive.advance(rope.dt);
        return now;
    }

    void afterStep(std::int64_t /*step*/) override { measureModes(); }

    // standing.cpp
    void start(const Dice& dice) override;
    void pluck(const Paint& stroke);
    [[nodiscard]] double probeHeight() const { return heightAt(0.3 * length); }
    /// The frequency of mode 1.
    [[nodiscard]] double fundamental() const {
        return std::sqrt(rope.tension / density) / (2 * length);
    }
    [[nodiscard]] std::span<const double> shapeOfMode(std::size_t n) const;
    /// How much of mode n is in the string at this moment.
    [[nodiscard]] double heightOfMode(std::size_t n) const;
    /// Its height at the top of its latest swing.
    [[nodiscard]] double amplitudeOfMode(std::size_t n) const { return modePeaks[n - 1].largest(); }
    void measureModes();
    [[nodiscard]] bool isUndriven() const;
    /// How many wavelengths of a frequency the string holds.
    [[nodiscard]] double wavesAt(double frequency) const { return frequency / fundamental() / 2; }
    [[nodiscard]] Text limitation() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;
};

} // namespace simcore::waves
