#pragma once

#include "engine/portable_math.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

// Pulses that keep their shape and travel along [0, 1].
namespace simcore::waves {

struct Pulse {
    double x = 0;
    double speed = 0;
    std::int64_t reflections = 0;
    double wavelength = 1;
    double height = 0;

    // The shape comes from the parameters, so it isn't part of the state.
    static void fields(auto& self, auto& visit) { visit(self.x, self.speed, self.reflections); }
};

/// What the rule tells a trace.
enum class Event : std::uint8_t { moved, checkedEnds };

void advance(Pulse& pulse, double dt, auto& trace) {
    // [pulseMove] Distance is speed times time.
    pulse.x += dt * pulse.speed;
    trace(Event::moved, pulse);

    // [pulseEnds] Turn round, and step away from the end.
    if (pulse.x > 1 || pulse.x < 0) {
        const double end = pulse.x > 1 ? 1 : 0;
        pulse.speed = -pulse.speed;
        pulse.x = end + dt * pulse.speed;
        ++pulse.reflections;
    }
    trace(Event::checkedEnds, pulse);
}

/// One arch of a cosine, which meets zero smoothly a quarter wavelength from its centre.
inline double bump(const Pulse& pulse, double distance) {
    const double reach = pulse.wavelength / 4;
    if (std::abs(distance) >= reach) {
        return 0;
    }
    return pulse.height / 2 * (1 + portable::cos(std::numbers::pi * distance / reach));
}

/// What overhangs an end folds back in, as if a twin stood behind each mirror.
inline double heightOf(const Pulse& pulse, double x) {
    return bump(pulse, x - pulse.x) + bump(pulse, x + pulse.x) + bump(pulse, x - (2 - pulse.x));
}

inline double middleOfCell(std::size_t cell, std::size_t cells) {
    return (static_cast<double>(cell) + 0.5) / static_cast<double>(cells);
}

inline std::vector<double> heightField(std::span<const Pulse> pulses, std::size_t cells) {
    std::vector<double> heights(cells);

    // [pulseSum] Superposition: the heights simply add.
    for (std::size_t i = 0; i < cells; ++i) {
        for (const Pulse& pulse : pulses) {
            heights[i] += heightOf(pulse, middleOfCell(i, cells));
        }
    }

    return heights;
}

} // namespace simcore::waves
