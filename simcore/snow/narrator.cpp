#include "snow/narrator.h"

#include "markers.h"
#include "snow/picture.h"

namespace simcore::snow {
namespace {

Phase birth(const Flake& before, const Flake& after) {
    return {"birth",
            TR("snow", "Birth"),
            TR("snow", "Is life ≤ 0?"),
            TR("snow", "life = %1 s").with(before.life),
            before.life <= 0 ? TR("snow", "Yes, so it is born again at %1 with velocity %2.")
                                   .with(after.position, after.velocity)
                             : TR("snow", "No, so nothing changes."),
            listingAt(marker::flakeBirth)};
}

Phase move(const Flake& before, const Flake& after, double dt) {
    return {"move",
            TR("snow", "Move"),
            symbols("p′ = p + v · Δt"),
            symbols("p′ = %1 + %2 · %3").with(before.position, before.velocity, dt),
            after.visible ? symbols("p′ = %1").with(after.position)
                          : TR("snow", "The flake is not born yet, so it stays where it is."),
            listingAt(marker::flakeMove)};
}

Phase age(const Flake& before, const Flake& after, double dt) {
    return {"age",
            TR("snow", "Ageing"),
            TR("snow", "life′ = life − Δt"),
            TR("snow", "life′ = %1 − %2").with(before.life, dt),
            TR("snow", "life′ = %1 s").with(after.life),
            listingAt(marker::flakeAge)};
}

} // namespace

Values valuesOf(const Flake& flake) {
    const auto& [p, v, life, visible] = flake;
    return {p.x, p.y, p.z, v.x, v.y, v.z, life};
}

std::vector<Phase> advanceExplained(Pool& flakes, std::size_t subject, const Weather& weather,
                                    const Dice& dice) {
    std::vector<Phase> phases;
    Flake flake = flakes.get(subject);
    Flake before = flake;
    auto narrator = [&](Event event, const Flake& after) {
        flakes.set(subject, after);
        Phase phase = birth(before, after);
        if (event != Event::checkedLife) {
            phase = event == Event::moved ? move(before, after, weather.dt)
                                          : age(before, after, weather.dt);
        }
        phase.scene = pictureOf(flakes, weather, static_cast<Entity>(subject));
        if (event == Event::moved && after.visible) {
            const Vec3 shift = after.position - before.position;
            phase.scene.discs.push_back({.centre = before.position, .colour = Colour::muted});
            phase.scene.arrows = {{before.position, shift, 1, Colour::velocity, symbols("v · Δt")}};
            phase.scene.closeUp = Box::around(after.position.flat(), 2 * length(shift) + 1e-3);
        }
        if (!after.visible) {
            phase.scene.remark = TR("snow", "This particle is not born yet.");
        }
        phase.values = valuesOf(flakes.get(subject));
        phases.push_back(std::move(phase));
        before = after;
    };
    advance(flake, weather, dice.forEntity(subject), narrator);
    return phases;
}

} // namespace simcore::snow
