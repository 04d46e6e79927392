// Explains a step of the two discs.
#include "bodies/collision/collision.h"
#include "engine/overloaded.h"
#include "markers.h"

namespace simcore::bodies {
namespace {

Phase contactPhase(const Collision& model, Entity subject, const ContactForecast& contact) {
    const Vec2 velocity = model.discs.relativeVelocity();
    return phaseOf(
        model, subject, "contact", marker::impactTime, TR("lab", "Contact"),
        symbols("|Δp + Δv · t| = 2r"),
        symbols("|%1 + %2 · t| = %3").with(model.discs.gap(), velocity, 2 * SlidingDisc::radius),
        !contact.time || length(velocity) < 1e-12
            ? TR("lab", "They are not going to touch.")
            : TR("lab", "They touch in %1 s.").with(*contact.time));
}

Phase impulsePhase(const Collision& model, Entity subject, Vec2 relativeVelocityBefore,
                   Vec2 impulse) {
    const TwoDiscs& discs = model.discs;
    const Vec2 normal = discs.gap() / length(discs.gap());
    Phase phase = phaseOf(model, subject, "impulse", marker::impactImpulse, TR("lab", "Impulse"),
                          symbols("J = −(1 + e) · m₁m₂/(m₁ + m₂) · (Δv · n) n"),
                          symbols("J = −(1 + %1) · %2 · %3/(%2 + %3) · %4 · %5")
                              .with(model.restitution, discs.first.mass, discs.second.mass,
                                    dot(relativeVelocityBefore, normal), normal),
                          symbols("J = %1 kg·m/s").with(impulse));
    const Vec2 pointOfContact = model.asSeen(0).position + normal * SlidingDisc::radius;
    for (const double sign : {-1.0, 1.0}) {
        phase.scene.arrows.push_back(
            {pointOfContact, normal * sign, 0.9, Colour::force, symbols(sign > 0 ? "J" : "−J")});
    }
    return phase;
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
    step(Overloaded{
        [&](const ContactForecast& contact) {
            phases.push_back(contactPhase(*this, subject, contact));
        },
        [&](const Impact& impact) {
            impactTime = impact.time;
            phases.push_back(impulsePhase(*this, subject, relativeVelocityBefore, impact.impulse));
        },
    });
    phases.push_back(glidePhase(*this, subject, dt - impactTime));
    return {subject, std::move(phases)};
}

} // namespace simcore::bodies
