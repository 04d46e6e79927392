// A pulse meets the knot between two strings of different density.
//
//     μ(x) ∂²u/∂t² = T ∂²u/∂x²
//
//     u   the height of the string at x    μ   the mass of one metre: μ₁ left of the knot,
//     T   the tension                          and μ₂ right of it
//
// A pulse of height 1 splits into a reflected one of height r and a transmitted one of height t.
// The string doesn't tear at the knot, so 1 + r = t. The forces on the knot balance, so
// Z₁ (1 − r) = Z₂ t, where Z = √(T μ) is the impedance of each side. Together these give
//
//     r = (Z₁ − Z₂) / (Z₁ + Z₂)        t = 1 + r
//
// Both ends absorb the pulses. The rule that takes a step is in waves/rope.h.
#pragma once

#include "waves/rope_model.h"

namespace simcore::waves {

struct Media final : ModelOf<Media, RopeModel> {
    static constexpr double pulseHeight = 0.1;

    // Parameters
    double leftDensity = 1;  ///< μ₁
    double rightDensity = 1; ///< μ₂
    double knotShare = 0.5;  ///< Where the knot is, as a share of the length

    // Derived from the parameters
    double timePastKnot = 0; ///< When the whole of the incoming pulse has reached the knot

    // Measurements
    double reflected = noValue; ///< r
    double transmitted = 0;     ///< t

    static void fields(auto& self, auto& visit) {
        visit(self.rope, self.reflected, self.transmitted);
    }

    void afterStep(std::int64_t step) override { measurePulses(step); }

    // media.cpp
    void start(const Dice& dice) override;
    void measurePulses(std::int64_t step);
    [[nodiscard]] double knotPosition() const { return knotShare * length; }
    [[nodiscard]] double knotHeight() const { return heightAt(knotPosition()); }
    [[nodiscard]] double pulseWidth() const { return knotPosition() / 9; }
    [[nodiscard]] double neededCells() const;
    [[nodiscard]] double exactReflected() const;
    [[nodiscard]] double exactTransmitted() const { return 1 + exactReflected(); }
    /// How far r or t is from theory. It is 0 until both have been measured.
    [[nodiscard]] double splitError() const;
    [[nodiscard]] Text limitation() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;
};

} // namespace simcore::waves
