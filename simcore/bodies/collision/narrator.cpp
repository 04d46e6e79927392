// Explains a step of the two discs.
#include "bodies/collision/collision.h"
#include "engine/overloaded.h"
#include "engine/terms.h"
#include "markers.h"

namespace simcore::bodies {
namespace {

Phase contactPhase(const Collision& model, Entity subject, const ContactForecast& contact) {
    const Vec2 velocity = model.discs.relativeVelocity();
    const bool hasSolution =
        timeOfContact(model.discs.gap(), velocity, 2 * SlidingDisc::radius).has_value();
    return phaseOf(
        model, subject, "contact", marker::impactTime.taking({!hasSolution}), TR("lab", "Contact"),
        symbols("|Δp + Δv · t| = 2r"),
        symbols("|%1 + %2 · t| = %3").with(model.discs.gap(), velocity, 2 * SlidingDisc::radius),
        !contact.time ? TR("lab", "They are not going to touch.")
                      : TR("lab", "They touch in %1 s.").with(*contact.time));
}

Phase impulsePhase(const Collision& model, Entity subject, Vec2 relativeVelocityBefore,
                   Vec2 impulse) {
    const TwoDiscs& discs = model.discs;
    const Vec2 normal = discs.gap() / length(discs.gap());
    Phase phase = phaseOf(
        model, subject, "impulse", marker::impactImpulse, TR("lab", "Impulse"),
        symbols("%1 = −(1 + e) · m₁m₂/(m₁ + m₂) · (Δv · n) n").with(term(Colour::force, "J")),
        symbols("%6 = −(1 + %1) · (%2 · %3)/(%2 + %3) · %4 · %5")
            .with(model.surface.restitution, discs.first.mass, discs.second.mass,
                  dot(relativeVelocityBefore, normal), normal, term(Colour::force, "J")),
        symbols("J = %1 kg·m/s").with(impulse).in(Colour::force));
    const Vec2 pointOfContact = model.asSeen(0).position + normal * SlidingDisc::radius;
    for (const double sign : {-1.0, 1.0}) {
        phase.scene.arrows.push_back(
            {pointOfContact, normal * sign, 0.9, Colour::force, symbols(sign > 0 ? "J" : "−J")});
    }
    return phase;
}

Phase joinPhase(const Collision& model, Entity subject, Vec2 relativeVelocityBefore) {
    const TwoDiscs& discs = model.discs;
    return phaseOf(model, subject, "impulse", marker::impactJoin, TR("lab", "Sticking together"),
                   symbols("ω = μ · (Δp × Δv) / (μ · (2r)² + (m₁ + m₂) · r²/2)"),
                   symbols("ω = %1 · %2 / (%1 · %3² + (%4 + %5) · %6²/2)")
                       .with(discs.reducedMass(),
                             dot(quarterTurn(discs.gap()), relativeVelocityBefore),
                             2 * SlidingDisc::radius, discs.first.mass, discs.second.mass,
                             SlidingDisc::radius),
                   symbols("ω = %1 rad/s").with(discs.spin));
}

/// C is the centre of mass, V its velocity, and s the arm from there to the disc.
Phase turnPhase(const Collision& model, const TwoDiscs& before, Entity subject, double duration) {
    const auto disc = static_cast<std::size_t>(subject);
    const State<Vec2> centre = before.centreOfMass();
    const Vec2 arm = before[disc].position - centre.position;
    const auto [cosine, sine] = portable::direction(before.spin * duration);
    return phaseOf(
        model, subject, "position", marker::impactTurn, TR("lab", "Position"),
        symbols("p′ = C + V · Δt + s · cos(ω Δt) + s⊥ · sin(ω Δt)"),
        symbols("p′ = %1 + %2 · %3 + %4 · %5 + %6 · %7")
            .with(centre.position, centre.velocity, duration, arm, cosine, quarterTurn(arm), sine),
        symbols("p′ = %1 m").with(model.discs[disc].position));
}

Phase glidePhase(const Collision& model, Entity subject, double duration) {
    const auto [position, velocity] = model.stateOf(static_cast<std::size_t>(subject));
    return phaseOf(
        model, subject, "position", marker::impactGlide, TR("lab", "Position"),
        symbols("p′ = p + v · Δt"),
        symbols("p′ = %1 + %2 · %3").with(position - velocity * duration, velocity, duration),
        symbols("p′ = %1 m").with(position));
}

} // namespace

Explanation Collision::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Entity subject = entity.value_or(0);
    const Vec2 relativeVelocityBefore = discs.relativeVelocity();
    std::vector<Phase> phases;
    double impactTime = 0;
    TwoDiscs beforeGliding = discs;
    step(Overloaded{
        [&](const ContactForecast& contact) {
            if (!discs.areJoined) {
                phases.push_back(contactPhase(*this, subject, contact));
            }
        },
        [&](const Impact& impact) {
            impactTime = impact.time;
            beforeGliding = discs;
            phases.push_back(discs.areJoined ? joinPhase(*this, subject, relativeVelocityBefore)
                                             : impulsePhase(*this, subject, relativeVelocityBefore,
                                                            impact.impulse));
        },
    });
    phases.push_back(discs.areJoined ? turnPhase(*this, beforeGliding, subject, dt - impactTime)
                                     : glidePhase(*this, subject, dt - impactTime));
    return {subject, std::move(phases)};
}

} // namespace simcore::bodies
