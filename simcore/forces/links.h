#pragma once

#include "engine/integrators.h"
#include "engine/portable_math.h"

#include <array>
#include <numbers>
#include <utility>

namespace simcore::forces {

/// One or two point masses on rigid, weightless rods. A state's x and y are the two
/// rods' angles from the vertical.
struct Links {
    int count = 1;
    Vec2 length;
    Vec2 mass;
    double gravity = 0;
    double damping = 0;
};

inline Vec2 angularAcceleration(const Links& links, const State<Vec2>& now) {
    const auto [angle, omega] = now;
    const double g = links.gravity;
    if (links.count == 1) {
        // [oneLink] Only the part of the weight across
        // the rod can swing it.
        return {-g / links.length.x * portable::sin(angle.x) - links.damping * omega.x, 0};
    }

    // [twoLinks] Lagrange's equations, with μ = m₂/(m₁ + m₂):
    //   l₁α₁ + μ cos δ · l₂α₂ = first
    //   cos δ · l₁α₁ + l₂α₂ = second
    const auto [cos, sin] = portable::direction(angle.x - angle.y);
    const double mu = links.mass.y / (links.mass.x + links.mass.y);
    const double first =
        -g * portable::sin(angle.x) - mu * links.length.y * omega.y * omega.y * sin;
    const double second = -g * portable::sin(angle.y) + links.length.x * omega.x * omega.x * sin;
    const Vec2 solved =
        Vec2{first - mu * cos * second, second - cos * first} / (1 - mu * cos * cos);
    return Vec2{solved.x / links.length.x, solved.y / links.length.y} - omega * links.damping;
}

/// The exact swing of one undamped link released from rest. It is an elliptic function,
/// which Gauss's arithmetic-geometric mean computes in a few rounds.
class ExactSwing {
public:
    ExactSwing(double amplitude, double omega)
        : modulus_(portable::sin(amplitude / 2)), omega_(omega) {
        double geometric = std::abs(portable::cos(amplitude / 2));
        for (double& ratio : ratios_) {
            ratio = (mean_ - geometric) / (mean_ + geometric);
            geometric = std::sqrt(std::exchange(mean_, (mean_ + geometric) / 2) * geometric);
        }
    }

    [[nodiscard]] double period() const { return 2 * std::numbers::pi / (omega_ * mean_); }

    [[nodiscard]] double angleAt(double time) const {
        const auto arcsine = [](double x) { return portable::atan2(x, std::sqrt(1 - x * x)); };
        const double turns = std::fmod(time / period() + 0.25, 1.0);
        double phase = 2 * std::numbers::pi * turns * (1U << rounds);
        for (std::size_t round = rounds; round-- > 0;) {
            phase = (phase + arcsine(ratios_.at(round) * portable::sin(phase))) / 2;
        }
        return 2 * arcsine(modulus_ * portable::sin(phase));
    }

private:
    static constexpr std::size_t rounds = 9;
    double modulus_;
    double omega_;
    double mean_ = 1;
    std::array<double, rounds> ratios_{};
};

} // namespace simcore::forces
