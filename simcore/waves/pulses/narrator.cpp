// Explains a step of one pulse.
#include "engine/terms.h"
#include "markers.h"
#include "waves/pulses/pulses.h"

#include <algorithm>

namespace simcore::waves {
namespace {

/// A narrow part of the scene, from the rest position to above a height.
Box aroundColumn(const Scene& scene, double x, double height) {
    const double margin = scene.bounds.size().y / 10;
    return {{x - 0.15, std::min(height, 0.0) - margin}, {x + 0.15, std::max(height, 0.0) + margin}};
}

// In each phase the model stands as that phase has left it.

Phase movePhase(const Pulses& model, Entity subject, const Pulse& before, const Pulse& after) {
    Phase phase =
        phaseOf(model, subject, "move", marker::pulseMove, TR("waves", "Move"),
                symbols("x′ = x + %1").with(term(Colour::velocity, "Δt · v")),
                symbols("x′ = %1 + %2")
                    .with(before.x,
                          symbols("%1 · %2").with(model.dt, before.velocity).in(Colour::velocity)),
                symbols("x′ = %1").with(after.x));
    const Vec2 start{before.x, heightOf(after, after.x)};
    const double shift = after.x - before.x;
    phase.scene.discs.push_back({.centre = start, .colour = Colour::muted});
    phase.scene.arrows = {{start, {shift, 0}, 1, Colour::velocity, symbols("Δt · v")}};
    phase.scene.closeUp = Box::around({after.x, start.y}, 2 * std::abs(shift) + 1e-3);
    return phase;
}

Phase endsPhase(const Pulses& model, Entity subject, const Pulse& before, const Pulse& after) {
    const bool reflected = after.reflections != before.reflections;
    const Text result = reflected ? TR("waves", "No, so it turns round: x = %1 and v = %2.")
                                        .with(after.x, term(Colour::velocity, after.velocity))
                                  : TR("waves", "Yes, so nothing changes.");

    Phase phase = phaseOf(model, subject, "ends", marker::pulseEnds.taking({reflected}),
                          TR("waves", "Ends"), TR("waves", "Is 0 ≤ x ≤ 1?"),
                          symbols("x = %1").with(comparedWith(1, before.x)), result);
    phase.cases = {reflected ? "turned" : "inside"};
    const Vec2 peak{after.x, heightOf(after, after.x)};
    phase.scene.arrows = {
        {peak, {after.velocity > 0 ? 0.08 : -0.08, 0}, 1, Colour::velocity, symbols("v")}};
    phase.scene.closeUp = aroundColumn(phase.scene, peak.x, peak.y);
    if (reflected) {
        const double end = before.x > 1 ? 1 : 0;
        phase.scene.lines.push_back(
            {{{end, 0}, {end, phase.scene.bounds.high.y}}, Colour::force, 5});
    }
    return phase;
}

/// Shows the sum in the cell under the pulse's peak.
Phase sumPhase(const Pulses& model, Entity subject, const Pulse& pulse) {
    const auto cell = std::min(
        model.cells - 1, static_cast<std::size_t>(pulse.x * static_cast<double>(model.cells)));
    const double x = middleOfCell(cell, model.cells);
    const double first = heightOf(model.pulses[0], x);
    const double second = heightOf(model.pulses[1], x);
    Phase phase = phaseOf(
        model, subject, "sum", marker::pulseSum, TR("waves", "Superposition"),
        symbols("h(x) = %1 + %2").with(term(Colour::first, "h₁(x)"), term(Colour::second, "h₂(x)")),
        symbols("h(%1) = %2 + %3")
            .with(x, term(Colour::first, first), term(Colour::second, second)),
        symbols("h(%1) = %2").with(x, model.heights()[cell]));
    phase.scene.arrows = {{{x, 0}, {0, first}, 1, Colour::first, symbols("h₁")},
                          {{x, first}, {0, second}, 1, Colour::second, symbols("h₂")}};
    phase.scene.closeUp = aroundColumn(phase.scene, x, first + second);
    return phase;
}

} // namespace

Explanation Pulses::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Entity subject = entity.value_or(0);
    Pulse& pulse = pulses.at(static_cast<std::size_t>(subject));
    Pulse& other = pulses.at(static_cast<std::size_t>(1 - subject));
    waves::advance(other, dt, noTrace);

    Explanation explanation{subject};
    Pulse before = pulse;
    const auto narrate = [&](PulseEvent event, const Pulse& after) {
        explanation.phases.push_back(event == PulseEvent::moved
                                         ? movePhase(*this, subject, before, after)
                                         : endsPhase(*this, subject, before, after));
        before = after;
    };
    waves::advance(pulse, dt, narrate);
    explanation.phases.push_back(sumPhase(*this, subject, pulse));
    return explanation;
}

} // namespace simcore::waves
