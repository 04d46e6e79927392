// Explains a step of one flake of the pool.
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

Phase birthPhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    return phaseOf(model, subject, "birth", marker::flakeBirth, TR("snow", "Birth"),
                   TR("snow", "Is life ≤ 0?"), TR("snow", "life = %1 s").with(before.life),
                   before.life <= 0 ? TR("snow", "Yes, so it is born again at %1 with velocity %2.")
                                          .with(after.position, after.velocity)
                                    : TR("snow", "No, so nothing changes."));
}

Phase movePhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    Phase phase = phaseOf(
        model, subject, "move", marker::flakeMove, TR("snow", "Move"), symbols("p′ = p + v · Δt"),
        symbols("p′ = %1 + %2 · %3").with(before.position, before.velocity, model.weather.dt),
        after.visible ? symbols("p′ = %1").with(after.position)
                      : TR("snow", "The flake is not born yet, so it stays where it is."));
    if (after.visible) {
        const Vec3 shift = after.position - before.position;
        phase.scene.discs.push_back({.centre = before.position, .colour = Colour::muted});
        phase.scene.arrows = {{before.position, shift, 1, Colour::velocity, symbols("v · Δt")}};
        phase.scene.closeUp = Box::around(after.position.flat(), 2 * length(shift) + 1e-3);
    }
    return phase;
}

Phase agePhase(const Snowfall& model, Entity subject, const Flake& before, const Flake& after) {
    return phaseOf(model, subject, "age", marker::flakeAge, TR("snow", "Ageing"),
                   TR("snow", "life′ = life − Δt"),
                   TR("snow", "life′ = %1 − %2").with(before.life, model.weather.dt),
                   TR("snow", "life′ = %1 s").with(after.life));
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
