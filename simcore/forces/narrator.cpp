#include "forces/narrator.h"

#include "engine/shapes.h"
#include "engine/units.h"
#include "forces/picture.h"
#include "markers.h"

#include <algorithm>

namespace simcore::forces {
namespace {

class Narrator {
public:
    Narrator(Crowd& movers, std::size_t subject, const World& world)
        : movers_(&movers), subject_(static_cast<Entity>(subject)), world_(world),
          before_(movers.get(subject)) {}

    void operator()(Event event, const Mover& mover, Vec2 acceleration) {
        movers_->set(static_cast<std::size_t>(subject_), mover);
        Phase phase = describe(event, mover, acceleration);
        phase.values = valuesOf(mover);
        phases_.push_back(std::move(phase));
        before_ = mover;
    }

    std::vector<Phase> finish() { return std::move(phases_); }

private:
    [[nodiscard]] Phase describe(Event event, const Mover& mover, Vec2 acceleration) const {
        Scene scene = pictureOf(*movers_, subject_);
        switch (event) {
        case Event::summedForces:
            return forces(std::move(scene), mover, acceleration);
        case Event::accelerated:
            return velocity(std::move(scene), mover, acceleration);
        case Event::moved:
            return position(std::move(scene), mover);
        case Event::checkedEdges:
            break;
        }
        return edges(std::move(scene), mover);
    }

    [[nodiscard]] Phase forces(Scene scene, const Mover& mover, Vec2 acceleration) const {
        const Vec2 wind = windOn(world_);
        const Vec2 weight = weightOf(mover, world_);
        const Vec2 friction = frictionOn(mover, world_);
        std::vector<Arrow> parts{
            {.value = wind, .colour = Colour::force, .label = TR("forces", "Wind")},
            {.value = weight, .colour = forceColour(1), .label = TR("forces", "Weight")}};
        Text formula = TR("forces", "a = (wind + weight) / m");
        Text numbers = symbols("a = (%1 + %2) / %3").with(wind, weight, mover.mass);
        if (world_.hasFriction) {
            parts.push_back(
                {.value = friction, .colour = forceColour(2), .label = TR("forces", "Friction")});
            formula = TR("forces", "a = (wind + weight + friction) / m");
            numbers = symbols("a = (%1 + %2 + %3) / %4").with(wind, weight, friction, mover.mass);
        }
        addTipToTail(scene, parts,
                     {mover.position, acceleration * mover.mass, forceScale, Colour::acceleration,
                      TR("forces", "Net force")});
        return {"forces",
                TR("forces", "Forces"),
                formula,
                numbers,
                symbols("a = %1 %2").with(acceleration, units::pixelsPerStepSquared()),
                listingAt(marker::moverForces),
                std::move(scene)};
    }

    [[nodiscard]] Phase velocity(Scene scene, const Mover& mover, Vec2 acceleration) const {
        addTipToTail(
            scene,
            {{.value = before_.velocity, .colour = Colour::muted, .label = symbols("v")},
             {.value = acceleration, .colour = Colour::acceleration, .label = symbols("a")}},
            {mover.position, mover.velocity, velocityScale, Colour::velocity, symbols("v′")});
        return {"velocity",
                TR("forces", "Velocity"),
                symbols("v′ = v + a"),
                symbols("v′ = %1 + %2").with(before_.velocity, acceleration),
                symbols("v′ = %1 %2").with(mover.velocity, units::pixelsPerStep()),
                listingAt(marker::moverVelocity),
                std::move(scene)};
    }

    [[nodiscard]] Phase position(Scene scene, const Mover& mover) const {
        scene.discs.push_back({before_.position, mover.radius(), Colour::muted, 0.15F});
        addTipToTail(scene, {},
                     {before_.position, mover.velocity, 1, Colour::velocity, symbols("v′ · Δt")});
        scene.closeUp = Box::around(mover.position, std::max(2 * length(mover.velocity), 1e-3));
        return {"position",
                TR("forces", "Position"),
                symbols("p′ = p + v′ · Δt"),
                symbols("p′ = %1 + %2 · 1").with(before_.position, mover.velocity),
                symbols("p′ = %1 px").with(mover.position),
                listingAt(marker::moverPosition),
                std::move(scene)};
    }

    [[nodiscard]] Phase edges(Scene scene, const Mover& mover) const {
        const bool bounced = mover.bounces != before_.bounces;
        if (bounced) {
            scene.discs.push_back({.centre = before_.position, .colour = Colour::force});
            scene.lines.push_back(
                {{before_.position, mover.position}, Colour::force, 2, Stroke::dashed});
        }
        scene.discs.push_back({.centre = mover.position, .colour = Colour::ink});
        scene.arrows.push_back({mover.position, mover.velocity, 1, Colour::velocity, symbols("v")});
        if (bounced) {
            scene.closeUp = Box::around(mover.position, std::max(2 * length(mover.velocity), 1e-3));
        }
        return {"edges",
                TR("forces", "Edges"),
                TR("forces", "Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?"),
                symbols("x = %1   y = %2").with(before_.position.x, before_.position.y),
                bounced ? TR("forces", "No, so it bounces: p = %1 and v = %2.")
                              .with(mover.position, mover.velocity)
                        : TR("forces", "Yes, so nothing changes."),
                listingAt(marker::moverEdges),
                std::move(scene)};
    }

    Crowd* movers_;
    Entity subject_;
    World world_;
    Mover before_;
    std::vector<Phase> phases_;
};

} // namespace

Values valuesOf(const Mover& mover) {
    return {mover.mass,
            mover.position.x,
            mover.position.y,
            mover.velocity.x,
            mover.velocity.y,
            length(mover.velocity),
            static_cast<double>(mover.bounces)};
}

std::vector<Phase> advanceExplained(Crowd& movers, std::size_t subject, const World& world) {
    Narrator narrator(movers, subject, world);
    Mover mover = movers.get(subject);
    advance(mover, world, narrator);
    return narrator.finish();
}

} // namespace simcore::forces
