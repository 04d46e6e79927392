// Explains a step of one flake of the pool.
#include "engine/terms.h"
#include "markers.h"
#include "snow/classic/snowfall.h"

#include <algorithm>

namespace simcore::snow {
namespace {

std::size_t firstFlakeInView(const Pool& flakes) {
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        const auto [x, y, z] = flakes.positions.get(i);
        if (flakes.visible[i] != 0 && std::max(std::abs(x), std::abs(y)) < topOfView(z)) {
            return i;
        }
    }
    return 0;
}

Text lifeWord() { return TR("snow", "life"); }

Phase birthPhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    const bool isBorn = before.life <= 0;
    Phase phase =
        phaseOf(model, subject, "birth", marker::flakeBirth.taking({isBorn}), TR("snow", "Birth"),
                TR("snow", "Is life ≤ 0?"), symbols("%1 = %2 s").with(lifeWord(), before.life),
                isBorn ? TR("snow", "Yes, so it is born again at %1 with velocity %2.")
                             .with(after.position, after.velocity)
                       : TR("snow", "No, so nothing changes."));
    phase.cases = {isBorn ? "born" : "alive"};
    return phase;
}

Phase movePhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    const Text numbers = symbols("%1 · %2").with(before.velocity, model.weather.dt);
    Phase phase =
        phaseOf(model, subject, "move", marker::flakeMove.taking({after.visible}),
                TR("snow", "Move"), symbols("p′ = p + %1").with(term(Colour::velocity, "v · Δt")),
                symbols("p′ = %1 + %2").with(before.position, numbers.in(Colour::velocity)),
                after.visible ? symbols("p′ = %1").with(after.position)
                              : TR("snow", "The flake is not born yet, so it stays where it is."));
    phase.cases = {after.visible ? "visible" : "unborn"};
    if (after.visible) {
        const Vec3 shift = after.position - before.position;
        phase.scene.discs.push_back({.centre = before.position, .colour = Colour::muted});
        phase.scene.arrows = {{before.position, shift, 1, Colour::velocity, symbols("v · Δt")}};
        // A move straight at the camera would be only a dot in a close-up.
        if (const double across = length(shift.flat()); across > length(shift) / 10) {
            phase.scene.closeUp = Box::around(after.position.flat(), 2 * across);
        }
    }
    return phase;
}

Phase agePhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    return phaseOf(model, subject, "age", marker::flakeAge, TR("snow", "Ageing"),
                   symbols("%1′ = %1 − Δt").with(lifeWord()),
                   symbols("%1′ = %2 − %3").with(lifeWord(), before.life, model.weather.dt),
                   symbols("%1′ = %2 s").with(lifeWord(), after.life));
}

} // namespace

Explanation Snowfall::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const std::size_t index = entity ? static_cast<std::size_t>(*entity) : firstFlakeInView(flakes);
    const auto subject = static_cast<Entity>(index);

    // Flakes don't affect each other, so all the others can take their step first.
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        if (i != index) {
            advanceOne(flakes, i, weather, dice);
        }
    }

    Explanation explanation{subject};
    Flake flake = flakes.get(index);
    Flake before = flake;
    const auto narrator = [&](FlakeEvent event, const Flake& after) {
        flakes.set(index, after);
        switch (event) {
        case FlakeEvent::checkedLife:
            explanation.phases.push_back(birthPhase(*this, subject, before, after));
            break;
        case FlakeEvent::moved:
            explanation.phases.push_back(movePhase(*this, subject, before, after));
            break;
        case FlakeEvent::aged:
            explanation.phases.push_back(agePhase(*this, subject, before, after));
            break;
        }
        if (!after.visible) {
            explanation.phases.back().scene.remark = TR("snow", "This particle is not born yet.");
        }
        before = after;
    };
    advanceFlake(flake, weather, dice.forEntity(index), narrator);
    return explanation;
}

} // namespace simcore::snow
