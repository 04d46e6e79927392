// The exact swing of one undamped link that is released from rest at the angle θ₀.
//
//     sin(θ / 2) = k sn(ω₀ (t + T / 4), k)        T = 2π / (ω₀ M)
//
//     k    the modulus, sin(θ₀ / 2)               T   the period
//     ω₀   √(g / l), as for a small swing         M   the arithmetic-geometric mean
//     sn   Jacobi's elliptic sine                     of 1 and cos(θ₀ / 2)
//
// To find M, replace the two numbers by their arithmetic and their geometric mean, and repeat.
// They agree after a few rounds. Going back through the same rounds gives sn.
#pragma once

#include "engine/portable_math.h"

#include <array>
#include <cmath>
#include <numbers>

namespace simcore::forces {

class ExactSwing {
public:
    ExactSwing(double releaseAngle, double smallSwingOmega)
        : modulus_(portable::sin(releaseAngle / 2)), smallSwingOmega_(smallSwingOmega) {
        double geometric = std::abs(portable::cos(releaseAngle / 2));
        for (double& ratio : ratios_) {
            ratio = (mean_ - geometric) / (mean_ + geometric);
            const double arithmetic = (mean_ + geometric) / 2;
            geometric = std::sqrt(mean_ * geometric);
            mean_ = arithmetic;
        }
    }

    [[nodiscard]] double period() const {
        return 2 * std::numbers::pi / (smallSwingOmega_ * mean_);
    }

    [[nodiscard]] double angleAt(double time) const {
        const auto arcsine = [](double x) { return portable::atan2(x, std::sqrt(1 - x * x)); };
        const double shareOfPeriod = std::fmod(time / period() + 0.25, 1.0);
        double phase = 2 * std::numbers::pi * shareOfPeriod * (1U << rounds);
        for (std::size_t round = rounds; round-- > 0;) {
            phase = (phase + arcsine(ratios_.at(round) * portable::sin(phase))) / 2;
        }
        // Now sn is the sine of the phase.
        return 2 * arcsine(modulus_ * portable::sin(phase));
    }

private:
    static constexpr std::size_t rounds = 9;
    double modulus_;                      ///< k
    double smallSwingOmega_;              ///< ω₀
    double mean_ = 1;                     ///< M
    std::array<double, rounds> ratios_{}; ///< Each round's difference divided by its sum.
};

} // namespace simcore::forces
