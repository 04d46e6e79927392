// The exact height of the bouncing ball.
//
// The ball first hits the floor at the speed u, and the flight after that lasts T = 2 e u / g.
// Each later flight lasts e times as long as the one before, so n flights take
//
//     T (1 + e + … + eⁿ⁻¹) = T (1 − eⁿ) / (1 − e)
//
// and all of them together take T / (1 − e). If the share r of that time remains, the number of
// finished flights is the largest n with eⁿ ≥ r. The present flight began at the speed e u eⁿ.
#pragma once

#include "bodies/drop/drop.h"
#include "engine/portable_math.h"

#include <algorithm>
#include <cmath>

namespace simcore::bodies {

/// The height at the time t after the ball was in the given state.
inline double exactDropHeight(const State<double>& start, const DropConditions& conditions,
                              double t) {
    const double g = conditions.gravity;
    const double e = conditions.restitution;
    const auto [y, v] = start;
    if (const double height = y + v * t - g * t * t / 2; height >= 0) {
        return height;
    }
    const double u = std::sqrt(v * v + 2 * g * y);
    // Two forms of the time of the first impact. That for a falling ball holds even at g = 0.
    const double sinceImpact = t - (v < 0 ? 2 * y / (u - v) : (v + u) / g);
    if (g * sinceImpact <= 2 * e * u) {
        return std::max(0.0, e * u * sinceImpact - g * sinceImpact * sinceImpact / 2);
    }
    const double firstFlight = 2 * e * u / g;
    const double remainingShare = 1 - sinceImpact * (1 - e) / firstFlight;
    if (firstFlight == 0 || remainingShare <= 0) {
        return 0;
    }
    const double eToTheN =
        e == 1 ? 1 : portable::pow(e, std::floor(portable::log(remainingShare) / portable::log(e)));
    const double sinceBounce = e == 1 ? std::fmod(sinceImpact, firstFlight)
                                      : sinceImpact - firstFlight * (1 - eToTheN) / (1 - e);
    return std::max(0.0, e * u * eToTheN * sinceBounce - g * sinceBounce * sinceBounce / 2);
}

} // namespace simcore::bodies
