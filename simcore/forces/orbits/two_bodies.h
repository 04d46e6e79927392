// The exact motion of two bodies about each other, on an ellipse or a hyperbola alike.
//
//     p₀, v₀   the relative position and velocity at the start    r₀   the distance |p₀|
//     μ        G times the sum of the two masses                  β    2μ / r₀ − |v₀|²
//
// A close pass is over in no time. So the motion is written with a "universal variable" s in place
// of the time, which runs faster the closer the bodies are: ds = dt / r. Then
//
//     t = r₀ G₁ + p₀·v₀ G₂ + μ G₃             p = p₀ (1 − μ G₂ / r₀) + v₀ (r₀ G₁ + p₀·v₀ G₂)
//     r = r₀ G₀ + p₀·v₀ G₁ + μ G₂             v = −p₀ μ G₁ / (r r₀) + v₀ (1 − μ G₂ / r)
//
// where G₀ = cos(√β s), and each further G is the integral of the one before.
#pragma once

#include "engine/integrators.h"

#include <simcore/geometry.h>

namespace simcore::forces {

struct UniversalFunctions {
    double g0 = 1;
    double g1 = 0;
    double g2 = 0;
    double g3 = 0;
};

/// Sums their power series for a small s, and doubles s as one doubles the angle of a cosine.
inline UniversalFunctions universalFunctions(double beta, double s) {
    int doublings = 0;
    for (; std::abs(beta * s * s) > 0.01 && doublings < 100; ++doublings) {
        s /= 2;
    }
    const double z = beta * s * s;
    double g2 = s * s / 2 * (1 - z / 12 * (1 - z / 30 * (1 - z / 56 * (1 - z / 90))));
    double g3 = s * s * s / 6 * (1 - z / 20 * (1 - z / 42 * (1 - z / 72 * (1 - z / 110))));
    for (; doublings > 0; --doublings) {
        const double g1 = s - beta * g3;
        g3 = 2 * (g3 + g1 * g2);
        g2 = 2 * g1 * g1;
        s *= 2;
    }
    return {1 - beta * g2, s - beta * g3, g2, g3};
}

inline State<Vec2> twoBodiesAfter(const State<Vec2>& start, double mu, double time) {
    const auto& [p0, v0] = start;
    const double r0 = length(p0);
    const double outwards = dot(p0, v0);
    const double beta = 2 * mu / r0 - dot(v0, v0);

    // No formula gives s for a time. So double a guess until it is too large, and then bisect.
    const auto isTooLate = [&](double s) {
        const auto [g0, g1, g2, g3] = universalFunctions(beta, s);
        const bool isInTime = r0 * g1 + outwards * g2 + mu * g3 <= time;
        return !isInTime; // Also if it has overflowed.
    };
    double tooLarge = time / r0;
    while (!isTooLate(tooLarge)) {
        tooLarge *= 2;
    }
    const auto [g0, g1, g2, g3] = universalFunctions(beta, momentBefore(tooLarge, isTooLate, 36));

    const double r = r0 * g0 + outwards * g1 + mu * g2;
    return {p0 * (1 - mu * g2 / r0) + v0 * (r0 * g1 + outwards * g2),
            p0 * (-mu * g1 / (r * r0)) + v0 * (1 - mu * g2 / r)};
}

} // namespace simcore::forces
