#pragma once

#include "engine/integrators.h"
#include "engine/trace.h"

#include <simcore/geometry.h>

#include <cmath>

namespace simcore::snow {

struct Storm {
    double gravity = 0;
    double drag = 0; ///< For each kilogram, so the terminal speed in still air is gravity / drag.
    double wind = 0;
    double gusts = 0;
};

/// Much like sin 2πx, but made of two parabolas, which is far cheaper for a million flakes.
inline double ripple(double x) {
    const double phase = 2 * (x - std::floor(x)) - 1;
    return 4 * phase * (std::abs(phase) - 1);
}

/// The mean wind, with ripples of different sizes drifting through it. Each component varies
/// only across its own direction, so the air is nowhere squeezed.
inline Vec3 windAt(const Storm& storm, Vec3 place, double t) {
    const Vec3 swirl{ripple(place.y / 9 + place.z / 12 + t / 3.1) + ripple(t / 7.3),
                     0.7 * ripple(place.x / 8 - t / 2.3),
                     0.5 * ripple(place.x / 12 + place.y / 7 - t / 4.7)};
    return Vec3{storm.wind, 0, 0} + swirl * storm.gusts;
}

inline Vec3 accelerationIn(const Storm& storm, const State<Vec3>& flake, double t) {
    // [stormForces] Drag acts on the velocity relative to
    // the air, so a flake ends up drifting with the wind.
    const Vec3 relative = windAt(storm, flake.position, t) - flake.velocity;
    return Vec3{0, -storm.gravity, 0} + relative * storm.drag;
}

/// Returns whether the flake has settled.
bool blow(State<Vec3>& flake, const Storm& storm, Integrator method, double t, double dt,
          auto& trace) {
    const auto law = [&](const State<Vec3>& at, double later) {
        return accelerationIn(storm, at, t + later);
    };
    const State<Vec3> start = flake;
    flake = integrate(method, start, dt, law, trace);

    // [stormGround] It stays where it touches the ground.
    if (flake.position.y < 0) {
        const auto after = [&](double time) {
            return integrate(method, start, time, law, noTrace).position;
        };
        const Vec3 spot =
            after(momentBefore(dt, [&](double time) { return after(time).y < 0; }, 16));
        flake = {{spot.x, 0, spot.z}, {}};
        return true;
    }

    return false;
}

} // namespace simcore::snow
