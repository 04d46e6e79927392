// A pulse on a uniform string, with a choice of ends.
//
//     ∂²u/∂t² = c² ∂²u/∂x² − γ ∂u/∂t
//
//     u   the height of the string at x    T   the tension
//     c   the speed of a wave, √(T/μ)      μ   the mass of one metre
//     γ   the damping rate
//
//     A fixed end keeps its height, and sends a pulse back upside down.
//     A free end has ∂u/∂x = 0, and sends it back upright.
//     An absorbing end allows only waves that travel outwards, so nothing comes back.
//
// The rule that takes a step is in waves/rope.h.
#pragma once

#include "waves/rope_model.h"

namespace simcore::waves {

struct String final : ModelOf<String, RopeModel> {
    static constexpr double highestPluck = 0.25;
    static constexpr double pulseHeight = 0.6 * highestPluck;

    // Parameters
    double density = 1;
    double probe = 0; ///< As a share of the length

    // State
    std::int64_t pulseAge = 0; ///< The steps since the start or the last pluck

    // Picture. The space-time diagram has a row of shades for each recent moment, newest first.
    std::vector<std::uint8_t> history;
    std::int64_t stepsPerRow = 1;

    static void fields(auto& self, auto& visit) { visit(self.rope, self.pulseAge); }
    static void pictureFields(auto& self, auto& visit) { visit(self.history); }

    void afterStep(std::int64_t step) override {
        ++pulseAge;
        extendHistory(step);
    }

    // string.cpp
    void start(const Dice& dice) override;
    void pluck(const Paint& stroke);
    [[nodiscard]] double pulseWidth() const { return length / 18; }
    [[nodiscard]] std::size_t probeCell() const { return rope.cellAt(probe * length); }
    [[nodiscard]] double probeHeight() const { return rope.now[probeCell()]; }
    [[nodiscard]] bool keepsItsEnergy() const;
    [[nodiscard]] double firstPulseEnergy() const;
    [[nodiscard]] bool isDistortedAfter(std::int64_t steps) const;
    [[nodiscard]] Text limitation() const override;

    // picture.cpp
    void resetHistory();
    void extendHistory(std::int64_t step);
    [[nodiscard]] Scene scene(Entity selected) const override;
};

} // namespace simcore::waves
