// Two pulses that keep their shape, and travel between ends at x = 0 and x = 1.
//
//     x′ = x + Δt v                 a pulse moves, and turns round at an end
//     h(x) = h₁(x) + h₂(x)          the heights of the pulses add
//
//     x   the position of a pulse's peak    H   its height
//     v   its velocity                      λ   its wavelength
//
// At a distance d from its peak, a pulse has the height H (1 + cos(4π d / λ)) / 2, which falls
// smoothly to 0 at d = λ/4. No wave equation is solved here: the shape is given, and only moved.
#pragma once

#include "engine/model.h"
#include "engine/portable_math.h"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace simcore::waves {

struct Pulse {
    // Parameters
    double startPosition = 0;
    double startVelocity = 0;
    double wavelength = 1; ///< λ
    double height = 0;     ///< H

    // State
    double x = 0;
    double velocity = 0; ///< v
    std::int64_t reflections = 0;

    static void fields(auto& self, auto& visit) { visit(self.x, self.velocity, self.reflections); }
};

/// What the rule tells a trace.
enum class PulseEvent : std::uint8_t { moved, checkedEnds };

void advance(Pulse& pulse, double dt, auto& trace) {
    // [pulseMove] Distance is speed times time.
    pulse.x += dt * pulse.velocity;
    trace(PulseEvent::moved, pulse);

    // [pulseEnds] Turn round, and step away from the end.
    if (pulse.x > 1 || pulse.x < 0) {
        const double end = pulse.x > 1 ? 1 : 0;
        pulse.velocity = -pulse.velocity;
        pulse.x = end + dt * pulse.velocity;
        ++pulse.reflections;
    }
    trace(PulseEvent::checkedEnds, pulse);
}

/// The height of a pulse at a distance from its peak.
inline double shapeOf(const Pulse& pulse, double distance) {
    const double halfWidth = pulse.wavelength / 4;
    if (std::abs(distance) >= halfWidth) {
        return 0;
    }
    return pulse.height / 2 * (1 + portable::cos(std::numbers::pi * distance / halfWidth));
}

/// The part of a pulse that sticks out beyond an end is reflected back in. That is the same as
/// adding the pulse's mirror images, whose peaks are at −x and 2 − x.
inline double heightOf(const Pulse& pulse, double x) {
    return shapeOf(pulse, x - pulse.x) + shapeOf(pulse, x + pulse.x) +
           shapeOf(pulse, x - (2 - pulse.x));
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

struct Pulses final : ModelOf<Pulses> {
    // Parameters
    double dt = 0;
    std::size_t cells = 1;

    // State
    std::array<Pulse, 2> pulses;

    static void fields(auto& self, auto& visit) { visit(self.pulses[0], self.pulses[1]); }

    void advance(const Dice& /*dice*/) override {
        for (Pulse& pulse : pulses) {
            waves::advance(pulse, dt, noTrace);
        }
    }
    [[nodiscard]] std::vector<double> heights() const { return heightField(pulses, cells); }
    [[nodiscard]] double timeStep() const override { return dt; }
    [[nodiscard]] Entity entityCount() const override { return 2; }

    // pulses.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    [[nodiscard]] const Pulse& pulseAt(std::size_t entity) const { return pulses.at(entity); }
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] double highestSample() const;
    [[nodiscard]] std::int64_t reflections() const;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] std::vector<Vec3> outline() const override;
    [[nodiscard]] std::optional<std::string> textLine() const override;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::waves
