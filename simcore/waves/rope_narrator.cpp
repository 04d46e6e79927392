// Explains a step of one cell of a string.
#include "markers.h"
#include "waves/rope_model.h"

#include <algorithm>

namespace simcore::waves {
namespace {

/// The cell that is furthest from the rest position.
Entity highestCell(const Rope& rope) {
    const std::span<const double> heights = rope.heights();
    const auto highest =
        std::ranges::max_element(heights, {}, [](double u) { return std::abs(u); });
    return static_cast<Entity>(highest - heights.begin());
}

/// The sum that ghostHeight does for one end, with its numbers.
Text ghostSum(End end, double clamp, double last, double oldLast, double oldGhost, double courant) {
    if (end == End::absorbing) {
        return symbols("%1 + (%2 − 1)/(%2 + 1) · (%3 − %4)").with(oldLast, courant, last, oldGhost);
    }
    return end == End::fixed ? symbols("2 · %1 − %2").with(clamp, last) : symbols("%1").with(last);
}

} // namespace

Explanation RopeModel::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const Entity subject = entity.value_or(highestCell(rope));
    const auto i = static_cast<std::size_t>(subject) + 1;
    const PointForce push = nextDrive();
    const Rope old = rope;

    // The first phase shows the string before the step. Its result is filled in afterwards.
    Phase bend = phaseOf(*this, subject, "pull", marker::ropeBend, TR("lab", "Pull"),
                         symbols("P = C² · (u₋ − 2u + u₊ + F Δx/T)"),
                         symbols("P = %1 · (%2 − 2 · %3 + %4 + %5)")
                             .with(old.courantSquared(i), old.now[i - 1], old.now[i],
                                   old.now[i + 1], push.on(old, i) * old.dx / old.tension),
                         {});
    double pull = 0;
    double height = 0;
    const auto note = [&](RopeEvent event, std::size_t cell, double value) {
        if (cell == i) {
            (event == RopeEvent::pulled ? pull : height) = value;
        }
    };
    waves::advance(rope, push, note);

    const Vec2 here{old.middleOf(i), old.now[i]};
    bend.result = symbols("P = %1 m").with(pull);
    for (const std::size_t neighbour : {i - 1, i + 1}) {
        bend.scene.discs.push_back(
            {{old.middleOf(neighbour), old.now[neighbour]}, 0, Colour::force});
    }
    Phase move = phaseOf(*this, subject, "position", marker::ropeMove, TR("lab", "Position"),
                         TR("lab", "u′ = (2u − (1 − d) · old u + P) / (1 + d), where d = γ Δt/2"),
                         symbols("u′ = (2 · %1 − (1 − %2) · %3 + %4) / (1 + %2)")
                             .with(old.now[i], old.damping * old.dt / 2, old.before[i], pull),
                         symbols("u′ = %1 m").with(height));
    move.scene.arrows = {{here, {0, height - here.y}, 1, Colour::velocity, symbols("Δu")}};

    // The close-up holds both neighbours and the new height.
    const double rise =
        std::max({std::abs(old.now[i + 1] - here.y), std::abs(old.now[i - 1] - here.y),
                  std::abs(height - here.y), 1e-9});
    bend.scene.arrows = {
        {here, {0, pull}, pull == 0 ? 0 : rise / std::abs(pull), Colour::force, symbols("P")}};
    bend.scene.closeUp = move.scene.closeUp =
        Box{here - Vec2{old.dx, rise} * 3, here + Vec2{old.dx, rise} * 3};

    const std::size_t n = rope.cells();
    const Text leftGhost =
        ghostSum(rope.left, rope.leftClamp, rope.now[1], old.now[1], old.now[0], rope.courantAt(1));
    const Text rightGhost = ghostSum(rope.right, rope.rightClamp, rope.now[n], old.now[n],
                                     old.now[n + 1], rope.courantAt(n));
    Phase ends = phaseOf(*this, subject, "ends", marker::ropeEnds, TR("lab", "Ends"),
                         TR("lab", "Set the ghost cell beyond each end."),
                         symbols("u₀ = %1   uₙ₊₁ = %2").with(leftGhost, rightGhost),
                         symbols("u₀ = %1 m   uₙ₊₁ = %2 m").with(rope.now[0], rope.now[n + 1]));
    afterStep(dice.step());
    return {subject, {std::move(bend), std::move(move), std::move(ends)}};
}

} // namespace simcore::waves
