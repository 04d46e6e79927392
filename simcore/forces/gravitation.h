#pragma once

#include "engine/integrators.h"
#include "engine/portable_math.h"
#include "engine/vector_list.h"

#include <algorithm>
#include <numbers>

namespace simcore::forces {

struct Sky {
    double constant = 1; ///< Newton's G.
    double attractor =
        0; ///< The mass fixed at the origin. Without one, the bodies attract each other.
    double softening = 0;
    std::vector<double> masses;

    /// Softening keeps the force finite when two bodies pass through each other.
    [[nodiscard]] double distanceOver(Vec2 gap) const {
        return std::sqrt(std::max(dot(gap, gap) + softening * softening, 1e-12));
    }
};

/// The acceleration towards a mass that lies a gap away: G M / r², along the gap.
inline Vec2 pullOf(double mass, Vec2 gap, const Sky& sky) {
    const double r = sky.distanceOver(gap);
    return gap * (sky.constant * mass / (r * r * r));
}

inline VectorList accelerationsIn(const Sky& sky, const std::vector<Vec2>& places) {
    // [orbitForces] Each pair pulls equally on both its
    // bodies, and that is why momentum is conserved.
    VectorList pulls{std::vector<Vec2>(places.size())};
    for (std::size_t i = 0; i < places.size(); ++i) {
        pulls.each[i] += pullOf(sky.attractor, places[i] * -1, sky);
        for (std::size_t k = 0; k < i && sky.attractor == 0; ++k) {
            const Vec2 perMass = pullOf(1, places[k] - places[i], sky);
            pulls.each[i] += perMass * sky.masses[k];
            pulls.each[k] += perMass * -sky.masses[i];
        }
    }

    return pulls;
}

/// Kepler's ellipse through a state, about a fixed attractor with μ = G M.
class Ellipse {
public:
    Ellipse(const State<Vec2>& start, double mu)
        : start_(start), mu_(mu), r_(length(start.position)),
          axis_(1 / (2 / r_ - dot(start.velocity, start.velocity) / mu)) {}

    /// A body that is too fast escapes instead.
    [[nodiscard]] bool exists() const { return axis_ > 0 && axis_ < 1e6; }
    [[nodiscard]] double period() const {
        return 2 * std::numbers::pi * std::sqrt(axis_ * axis_ * axis_ / mu_);
    }

    /// The place after the eccentric anomaly has advanced by an angle.
    [[nodiscard]] Vec2 placeAfter(double angle) const {
        const auto [cos, sin] = portable::direction(angle);
        const double lag = (angle - sin) * period() / (2 * std::numbers::pi);
        return start_.position * (1 - axis_ / r_ * (1 - cos)) +
               start_.velocity * (timeFor(angle) - lag);
    }

    /// Kepler's equation gives the time for an angle. The angle for a time has to be searched.
    [[nodiscard]] Vec2 placeAt(double time) const {
        const double within = std::fmod(time, period());
        return placeAfter(momentBefore(2 * std::numbers::pi,
                                       [&](double angle) { return timeFor(angle) > within; }));
    }

private:
    [[nodiscard]] double timeFor(double angle) const {
        const auto [cos, sin] = portable::direction(angle);
        const double outwards = dot(start_.position, start_.velocity) / std::sqrt(mu_ * axis_);
        return (angle + outwards * (1 - cos) - (1 - r_ / axis_) * sin) * period() /
               (2 * std::numbers::pi);
    }

    State<Vec2> start_;
    double mu_;
    double r_;
    double axis_;
};

} // namespace simcore::forces
