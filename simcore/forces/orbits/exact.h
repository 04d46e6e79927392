// The exact orbit of a planet about a fixed sun: Kepler's ellipse.
//
//     1 / a = 2 / r₀ − |v₀|² / μ        T = 2π √(a³ / μ)
//
//     p₀, v₀   the position and velocity at the start    a   the semi-major axis
//     r₀       the distance at the start, |p₀|           T   the period
//     μ        G times the mass of the sun
//
// The ellipse is a squashed circle. The angle on that circle is called the eccentric anomaly.
// When it has grown by E, the time t (by Kepler's equation) and the position p are
//
//     t = (E + p₀·v₀ / √(μ a) · (1 − cos E) − (1 − r₀ / a) sin E) T / 2π
//     p = p₀ (1 − a / r₀ · (1 − cos E)) + v₀ (t − (E − sin E) T / 2π)
#pragma once

#include "engine/integrators.h"
#include "engine/portable_math.h"

#include <cmath>
#include <numbers>

namespace simcore::forces {

class KeplerEllipse {
public:
    KeplerEllipse(const State<Vec2>& start, double mu)
        : start_(start), mu_(mu), startDistance_(length(start.position)),
          semiMajorAxis_(1 / (2 / startDistance_ - dot(start.velocity, start.velocity) / mu)) {}

    /// A body that is too fast has no ellipse: it escapes.
    [[nodiscard]] bool exists() const { return semiMajorAxis_ > 0 && semiMajorAxis_ < 1e6; }

    [[nodiscard]] double period() const {
        const double a = semiMajorAxis_;
        return 2 * std::numbers::pi * std::sqrt(a * a * a / mu_);
    }

    /// p for the angle E.
    [[nodiscard]] Vec2 positionAtAngle(double angle) const {
        const auto [cos, sin] = portable::direction(angle);
        const double lag = (angle - sin) * period() / (2 * std::numbers::pi);
        return start_.position * (1 - semiMajorAxis_ / startDistance_ * (1 - cos)) +
               start_.velocity * (timeAtAngle(angle) - lag);
    }

    /// No formula solves Kepler's equation for E, so E is found by bisection.
    [[nodiscard]] Vec2 positionAtTime(double time) const {
        const double timeInLap = std::fmod(time, period());
        const auto isTooFar = [&](double angle) { return timeAtAngle(angle) > timeInLap; };
        return positionAtAngle(momentBefore(2 * std::numbers::pi, isTooFar));
    }

private:
    /// t for the angle E.
    [[nodiscard]] double timeAtAngle(double angle) const {
        const double a = semiMajorAxis_;
        const auto [cos, sin] = portable::direction(angle);
        const double outwards = dot(start_.position, start_.velocity) / std::sqrt(mu_ * a);
        return (angle + outwards * (1 - cos) - (1 - startDistance_ / a) * sin) * period() /
               (2 * std::numbers::pi);
    }

    State<Vec2> start_;    ///< p₀ and v₀
    double mu_;            ///< μ
    double startDistance_; ///< r₀
    double semiMajorAxis_; ///< a
};

} // namespace simcore::forces
