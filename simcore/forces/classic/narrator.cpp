// Explains a step of one mover.
#include "engine/shapes.h"
#include "engine/terms.h"
#include "engine/units.h"
#include "forces/classic/classic.h"
#include "forces/classic/picture.h"
#include "markers.h"

#include <algorithm>

namespace simcore::forces {
namespace {

/// A trace that makes a phase of each event of the rule.
class MoverNarrator {
public:
    MoverNarrator(Movers& model, std::size_t subject)
        : model_(&model), subject_(subject), before_(model.moverAt(subject)) {}

    void operator()(MoverEvent event, const Mover& mover, Vec2 acceleration) {
        // The rule works on a copy of the mover, and the phase must show that copy.
        model_->movers.set(subject_, mover);
        Phase phase = describe(event, mover, acceleration);
        phase.values = model_->quantitiesOf(subject_);
        phases_.push_back(std::move(phase));
        before_ = mover;
    }

    std::vector<Phase> takePhases() { return std::move(phases_); }

private:
    [[nodiscard]] Phase describe(MoverEvent event, const Mover& mover, Vec2 acceleration) const {
        Scene scene = model_->sceneWithoutArrows(static_cast<Entity>(subject_));
        switch (event) {
        case MoverEvent::summedForces:
            return forcesPhase(std::move(scene), mover, acceleration);
        case MoverEvent::accelerated:
            return velocityPhase(std::move(scene), mover, acceleration);
        case MoverEvent::moved:
            return positionPhase(std::move(scene), mover);
        case MoverEvent::checkedEdges:
            break;
        }
        return edgesPhase(std::move(scene), mover);
    }

    [[nodiscard]] Phase forcesPhase(Scene scene, const Mover& mover, Vec2 acceleration) const {
        const World& world = model_->world;
        std::vector<Arrow> parts{
            {.value = windOn(world), .colour = forceColour(0), .label = TR("forces", "Wind")},
            {.value = weightOf(mover, world),
             .colour = forceColour(1),
             .label = TR("forces", "Weight")}};
        if (world.hasFriction) {
            parts.push_back({.value = frictionOn(mover, world),
                             .colour = forceColour(2),
                             .label = TR("forces", "Friction")});
        }
        Text names;
        Text values;
        for (const Arrow& part : parts) {
            names = plus(names, term(part.colour, part.label));
            values = plus(values, term(part.colour, part.value.flat()));
        }
        const Text a = term(Colour::acceleration, "a");
        addTipToTail(scene, parts,
                     {mover.position, acceleration * mover.mass, moverForceScale,
                      Colour::acceleration, TR("forces", "Net force")});
        return {"forces",
                TR("forces", "Forces"),
                symbols("%1 = (%2) / m").with(a, names),
                symbols("%1 = (%2) / %3").with(a, values, mover.mass),
                symbols("a = %1 %2")
                    .with(acceleration, units::pixelsPerStepSquared())
                    .in(Colour::acceleration),
                listingAt(marker::moverForces.taking({world.hasFriction})),
                std::move(scene)};
    }

    [[nodiscard]] Phase velocityPhase(Scene scene, const Mover& mover, Vec2 acceleration) const {
        addTipToTail(
            scene,
            {{.value = before_.velocity, .colour = Colour::muted, .label = symbols("v")},
             {.value = acceleration, .colour = Colour::acceleration, .label = symbols("a")}},
            {mover.position, mover.velocity, moverVelocityScale, Colour::velocity, symbols("v′")});
        const Text sum = symbols("%1 = %2 + %3").with(term(Colour::velocity, "v′"));
        return {
            "velocity",
            TR("forces", "Velocity"),
            sum.with(term(Colour::muted, "v"), term(Colour::acceleration, "a")),
            sum.with(term(Colour::muted, before_.velocity),
                     term(Colour::acceleration, acceleration)),
            symbols("v′ = %1 %2").with(mover.velocity, units::pixelsPerStep()).in(Colour::velocity),
            listingAt(marker::moverVelocity),
            std::move(scene)};
    }

    [[nodiscard]] Phase positionPhase(Scene scene, const Mover& mover) const {
        scene.discs.push_back({before_.position, mover.radius(), Colour::muted, 0.15F});
        addTipToTail(scene, {},
                     {before_.position, mover.velocity, 1, Colour::velocity, symbols("v′ · Δt")});
        return {"position",
                TR("forces", "Position"),
                symbols("p′ = p + %1").with(term(Colour::velocity, "v′ · Δt")),
                symbols("p′ = %1 + %2")
                    .with(before_.position,
                          symbols("%1 · 1").with(mover.velocity).in(Colour::velocity)),
                symbols("p′ = %1 px").with(mover.position),
                listingAt(marker::moverPosition),
                std::move(scene)};
    }

    [[nodiscard]] Phase edgesPhase(Scene scene, const Mover& mover) const {
        const bool bounced = mover.bounces != before_.bounces;
        if (bounced) {
            scene.discs.push_back({.centre = before_.position, .colour = Colour::force});
            scene.lines.push_back(
                {{before_.position, mover.position}, Colour::force, 2, Stroke::dashed});
        }
        scene.discs.push_back({.centre = mover.position, .colour = Colour::ink});
        scene.arrows.push_back({mover.position, mover.velocity, 1, Colour::velocity, symbols("v")});
        scene.closeUp = mover.speed() > 0 ? Box::around(mover.position, 2 * mover.speed())
                                          : surroundingsOf(mover.position, scene);
        const auto [x, y] = before_.position;
        Phase phase{"edges",
                    TR("forces", "Edges"),
                    TR("forces", "Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?"),
                    symbols("x = %1   y = %2")
                        .with(comparedWith(World::size.x, x), comparedWith(World::size.y, y)),
                    bounced ? TR("forces", "No, so it bounces: p = %1 and v = %2.")
                                  .with(mover.position, term(Colour::velocity, mover.velocity))
                            : TR("forces", "Yes, so nothing changes."),
                    listingAt(marker::moverEdges.taking({!bounced})),
                    std::move(scene)};
        phase.cases = {bounced ? "bounced" : "inside", mover.position.x != x ? "x" : "",
                       mover.position.y != y ? "y" : ""};
        return phase;
    }

    Movers* model_;
    std::size_t subject_;
    Mover before_; ///< The subject as it was before the present phase.
    std::vector<Phase> phases_;
};

} // namespace

Explanation Movers::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const auto subject = static_cast<std::size_t>(entity.value_or(0));
    // The other movers go first, so every phase shows them at the end of their step.
    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (i != subject && !advanceOneMover(movers, i, world, noTrace)) {
            velocitiesAreBounded = false;
        }
    }
    MoverNarrator narrator(*this, subject);
    if (!advanceOneMover(movers, subject, world, narrator)) {
        velocitiesAreBounded = false;
    }
    return {entity.value_or(0), narrator.takePhases()};
}

} // namespace simcore::forces
