// Explains a step of one column of water.
#include "markers.h"
#include "waves/water/water.h"

namespace simcore::waves {
namespace {

/// The phases of the first part of a step, which lasts dt and turns the column into "after".
std::vector<Phase> fluxPhases(const Water& before, Entity subject, const Flux& in, const Flux& out,
                              double dt, Column after) {
    const auto i = static_cast<std::size_t>(subject);
    const std::vector<Column>& columns = before.tank.columns;
    // Beyond a wall the depth is that of the column itself.
    const double depth = columns[i].depth;
    const double leftDepth = i > 0 ? columns[i - 1].depth : depth;
    const double rightDepth = i + 1 < columns.size() ? columns[i + 1].depth : depth;
    Phase fluxes = phaseOf(before, subject, "fluxes", marker::waterFlux, TR("lab", "Fluxes"),
                           symbols("F = (h₁u₁ + h₂u₂)/2 − s · (h₂ − h₁)/2"),
                           symbols("h = %1 | %2 | %3   u = %4")
                               .with(leftDepth, depth, rightDepth, columns[i].velocity()),
                           symbols("F₋ = %1 m²/s   F₊ = %2 m²/s").with(in.water, out.water));

    Water changed = before;
    changed.tank.columns[i] = after;
    Phase balance = phaseOf(
        changed, subject, "balance", marker::waterBalance, TR("lab", "Balance"),
        symbols("h′ = h − (F₊ − F₋) · Δt/Δx"),
        symbols("h′ = %1 − (%2 − %3) · %4/%5").with(depth, out.water, in.water, dt, before.tank.dx),
        symbols("h′ = %1 m").with(after.depth));
    return {std::move(fluxes), std::move(balance)};
}

} // namespace

Explanation Water::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Water before = *this;
    const Entity subject = entity.value_or(static_cast<Entity>(probeColumn()));
    const auto index = static_cast<std::size_t>(subject);
    Explanation explanation{subject};
    const auto narrate = [&](std::size_t i, const Flux& in, const Flux& out, double duration) {
        if (i == index && explanation.phases.empty()) {
            explanation.phases = fluxPhases(before, subject, in, out, duration, tank.columns[i]);
        }
    };
    const int parts = step(narrate);

    const Column& column = tank.columns[index];
    explanation.phases.push_back(
        phaseOf(*this, subject, "rest", marker::waterParts, TR("lab", "Rest of the step"),
                TR("lab", "Repeat until the step is used up."),
                TR("lab", "Parts of this step: %1").with(parts),
                symbols("h = %1 m   u = %2 m/s").with(column.depth, column.velocity())));
    return explanation;
}

} // namespace simcore::waves
