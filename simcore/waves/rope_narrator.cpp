// Explains a step of one cell of a string.
#include "engine/terms.h"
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

    const Text p = term(Colour::force, "P");

    // The first phase shows the string before the step. Its result is filled in afterwards.
    Phase bend = phaseOf(*this, subject, "pull", marker::ropeBend, TR("lab", "Pull"),
                         symbols("%1 = C² · (u₋ − 2u + u₊ + F Δx/T)").with(p),
                         symbols("%6 = %1 · (%2 − 2 · %3 + %4 + %5)")
                             .with(old.courantSquared(i), old.now[i - 1], old.now[i],
                                   old.now[i + 1], push.on(old, i) * old.dx / old.tension, p),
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
    bend.result = symbols("P = %1 m").with(pull).in(Colour::force);
    for (const std::size_t neighbour : {i - 1, i + 1}) {
        bend.scene.discs.push_back(
            {{old.middleOf(neighbour), old.now[neighbour]}, 0, Colour::force});
    }
    const Text fresh = term(Colour::velocity, "u′");
    Phase move =
        phaseOf(*this, subject, "position", marker::ropeMove, TR("lab", "Position"),
                symbols("%1 = (2u − (1 − d) · u_%2 + P) / (1 + d)   d = γ Δt/2")
                    .with(fresh, TR("lab", "old")),
                symbols("%5 = (2 · %1 − (1 − %2) · %3 + %4) / (1 + %2)")
                    .with(old.now[i], old.damping * old.dt / 2, old.before[i], pull, fresh),
                symbols("u′ = %1 m").with(height).in(Colour::velocity));
    move.scene.arrows = {{here, {0, height - here.y}, 1, Colour::velocity, symbols("u′ − u")}};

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
    const bool leftAbsorbs = rope.left == End::absorbing;
    const bool rightAbsorbs = rope.right == End::absorbing;
    const BranchOutcome absorbs{leftAbsorbs || rightAbsorbs, !leftAbsorbs || !rightAbsorbs};
    Phase ends = phaseOf(*this, subject, "ends", marker::ropeEnds.taking({absorbs}),
                         TR("lab", "Ends"), TR("lab", "Set the ghost cell beyond each end."),
                         symbols("u₀ = %1   uₙ₊₁ = %2").with(leftGhost, rightGhost),
                         symbols("u₀ = %1 m   uₙ₊₁ = %2 m").with(rope.now[0], rope.now[n + 1]));
    // The close-up shows the nearer end, with its ghost cell.
    const std::size_t ghost = 2 * i <= n ? 0 : n + 1;
    const std::size_t last = ghost == 0 ? 1 : n;
    const Vec2 inside{rope.middleOf(last), rope.now[last]};
    const Vec2 outside{inside.x + (ghost == 0 ? -rope.dx : rope.dx), rope.now[ghost]};
    ends.scene.lines.push_back({{inside, outside}, Colour::second, 2, Stroke::dashed});
    ends.scene.discs.push_back({.centre = inside, .colour = Colour::ink});
    ends.scene.discs.push_back({.centre = outside, .colour = Colour::second});
    const Vec2 reach{3 * rope.dx,
                     3 * std::abs(outside.y - inside.y) + ends.scene.bounds.size().y / 100};
    ends.scene.closeUp = Box{outside - reach, outside + reach};
    afterStep(dice.step());
    return {subject, {std::move(bend), std::move(move), std::move(ends)}};
}

} // namespace simcore::waves
