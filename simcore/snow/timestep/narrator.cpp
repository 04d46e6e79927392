// Explains a step of one of the three flakes.
#include "engine/terms.h"
#include "markers.h"
#include "snow/timestep/timestep.h"

namespace simcore::snow {

Explanation StepSizeComparison::advanceExplained(const Dice& /*dice*/,
                                                 std::optional<Entity> entity) {
    const StepSizeComparison before = *this;
    const Entity subject = entity.value_or(0);
    const auto index = static_cast<std::size_t>(subject);

    // This stays empty if the flake doesn't move in this step.
    std::optional<Move> move;
    step([&](std::size_t moved, const Move& made) {
        if (moved == index) {
            move = made;
        }
    });
    const SinkingFlake& old = before.flakes.at(index);
    const FlakeMeasurements now = measure(flakes.at(index));

    Explanation explanation{subject};
    if (move) {
        explanation.phases.push_back(phaseOf(
            before, subject, "wind", marker::breezeLook, TR("lab", "Wind"),
            symbols("v = w + g · sin ωt"),
            symbols("v = %1 + %2 · sin(%3 · %4)").with(wind.mean, wind.gust, wind.omega(), old.t),
            symbols("v = %1 m/s").with(move->v)));
        explanation.phases.push_back(phaseOf(
            *this, subject, "position", marker::breezeMove, TR("lab", "Position"),
            symbols("x′ = x + %1").with(term(Colour::velocity, "v · Δt")),
            symbols("x′ = %1 + %2")
                .with(old.x, symbols("%1 · %2").with(move->v, move->dt).in(Colour::velocity)),
            symbols("x′ = %1 m").with(now.x)));
        explanation.phases.back().scene.arrows.push_back(
            {old.position(), {now.x - old.x, 0}, 1, Colour::velocity, symbols("v · Δt")});
    }
    explanation.phases.push_back(phaseOf(
        *this, subject, "error", move ? marker::breezeError : marker::breezeWait.taking({false}),
        TR("lab", "Error"), symbols("%1 = |x − x_%2|").with(TR("lab", "Error"), TR("lab", "exact")),
        symbols("|%1 − %2|").with(now.x, now.exactX), symbols("%1 m").with(now.error)));
    if (move) {
        const double t = move->worstTime;
        explanation.phases.push_back(phaseOf(
            *this, subject, "largest_error", marker::breezeError, TR("lab", "Largest error"),
            TR("lab", "The largest error so far, or that at the worst moment of this step."),
            symbols("max(%1; |%2 − %3|)").with(old.largestError, move->xAt(t), wind.exactXAt(t)),
            symbols("%1 m").with(now.largestError)));
    }
    return explanation;
}

} // namespace simcore::snow
