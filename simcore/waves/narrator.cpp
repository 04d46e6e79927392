#include "waves/narrator.h"

#include "markers.h"
#include "waves/picture.h"

#include <algorithm>

namespace simcore::waves {
namespace {

Phase move(const Pulse& before, const Pulse& after, double dt, Scene scene) {
    const Vec2 start{before.x, heightOf(after, after.x)};
    const double shift = after.x - before.x;
    scene.discs.push_back({.centre = start, .colour = Colour::muted});
    scene.arrows = {{start, {shift, 0}, 1, Colour::velocity, symbols("Δt · v")}};
    scene.closeUp = Box::around({after.x, start.y}, 2 * std::abs(shift) + 1e-3);
    return {"move",
            TR("waves", "Move"),
            symbols("x′ = x + Δt · v"),
            symbols("x′ = %1 + %2 · %3").with(before.x, dt, before.speed),
            symbols("x′ = %1").with(after.x),
            listingAt(marker::pulseMove),
            std::move(scene)};
}

Phase ends(const Pulse& before, const Pulse& after, Scene scene) {
    const bool reflected = after.reflections != before.reflections;
    if (reflected) {
        const double end = before.x > 1 ? 1 : 0;
        scene.lines.push_back({{{end, 0}, {end, scene.bounds.high.y}}, Colour::force, 5});
    }
    // Rounding alone can carry a pulse past the end, so this number needs all its digits.
    return {
        "ends",
        TR("waves", "Ends"),
        TR("waves", "Is 0 ≤ x ≤ 1?"),
        symbols("x = %1").with(Exact{before.x}),
        reflected
            ? TR("waves", "No, so it turns round: x = %1 and v = %2.").with(after.x, after.speed)
            : TR("waves", "Yes, so nothing changes."),
        listingAt(marker::pulseEnds),
        std::move(scene)};
}

// Shows the sum in the cell under the pulse's peak.
Phase sum(std::span<const Pulse, 2> pulses, const Pulse& subject, std::size_t cells) {
    const auto cell =
        std::min(cells - 1, static_cast<std::size_t>(subject.x * static_cast<double>(cells)));
    const double x = middleOfCell(cell, cells);
    const double first = heightOf(pulses[0], x);
    const double second = heightOf(pulses[1], x);
    Scene scene = pictureOf(pulses, cells);
    scene.arrows = {{{x, 0}, {0, first}, 1, Colour::first, symbols("h₁")},
                    {{x, first}, {0, second}, 1, Colour::second, symbols("h₂")}};
    return {"sum",
            TR("waves", "Superposition"),
            symbols("h(x) = h₁(x) + h₂(x)"),
            symbols("h(%1) = %2 + %3").with(x, first, second),
            symbols("h(%1) = %2").with(x, heightField(pulses, cells)[cell]),
            listingAt(marker::pulseSum),
            std::move(scene),
            valuesOf(subject)};
}

} // namespace

Values valuesOf(const Pulse& pulse) {
    return {pulse.x, pulse.speed, static_cast<double>(pulse.reflections)};
}

std::vector<Phase> advanceExplained(std::span<Pulse, 2> pulses, std::size_t subject, double dt,
                                    std::size_t cells) {
    std::vector<Phase> phases;
    Pulse before = pulses[subject];
    auto narrator = [&](Event event, const Pulse& after) {
        phases.push_back(event == Event::moved ? move(before, after, dt, pictureOf(pulses, cells))
                                               : ends(before, after, pictureOf(pulses, cells)));
        phases.back().values = valuesOf(after);
        before = after;
    };
    advance(pulses[subject], dt, narrator);
    phases.push_back(sum(pulses, pulses[subject], cells));
    return phases;
}

} // namespace simcore::waves
