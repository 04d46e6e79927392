// Explains a step of one bird: seeking, the sum of the forces, the integrator and the speed limit.
#include "forces/flock/flock.h"
#include "markers.h"

#include <algorithm>

namespace simcore::forces {

void Flock::place(std::size_t index, const State<Vec3>& state) { setBird(index, flat(state)); }

Phase Flock::seekPhase(std::size_t index) const {
    const auto [position, velocity] = bird(index);
    const Arrow desiredArrow = desiredVelocityArrow(index);
    const Vec2 desired = desiredArrow.value.flat();
    const Text law =
        symbols("%1 = limit(%2 − %3; %4)").with(term(Colour::force, TR("lab", "Steering")));
    Phase phase =
        phaseOf(*this, static_cast<Entity>(index), "seek", marker::flockSeek, TR("lab", "Seek"),
                law.with(term(desiredArrow.colour, desiredArrow.label), term(Colour::velocity, "v"),
                         symbols("F_max")),
                law.with(term(desiredArrow.colour, desired), term(Colour::velocity, velocity),
                         rules.maxForce),
                symbols("%1 = %2 N")
                    .with(TR("lab", "Steering"), steerAlong(target - position, velocity, rules))
                    .in(Colour::force));
    phase.scene.arrows.clear();
    addTipToTail(
        phase.scene,
        {{.value = velocity, .colour = Colour::velocity, .label = symbols("v")},
         {.value = desired - velocity, .colour = Colour::force, .label = TR("lab", "Steering")}},
        desiredArrow);
    return phase;
}

Phase Flock::limitPhase(const StepLog& log) const {
    const double speedBeforeLimit = length(log.end().velocity);
    const Vec2 velocity = birds.velocities[static_cast<std::size_t>(log.subject())];
    Phase phase = phaseOf(
        *this, log.subject(), "limit", marker::flockLimit, TR("lab", "Speed limit"),
        symbols("|v′| ≤ v_max ?"),
        symbols("%1 ≤ %2 ?").with(comparedWith(rules.maxSpeed, speedBeforeLimit), rules.maxSpeed),
        symbols("v′ = %1 m/s").with(velocity).in(Colour::velocity));
    phase.scene.arrows.clear();
    addTipToTail(phase.scene, {},
                 {birds.positions[static_cast<std::size_t>(log.subject())], velocity,
                  desiredVelocityArrow(0).scale, Colour::velocity, symbols("v′")});
    return phase;
}

Explanation Flock::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Flock before = *this;
    StepLog log(entity.value_or(0));
    step(log);

    const auto subject = static_cast<std::size_t>(log.subject());
    const SteeringForces steering = before.steeringOfAll()[subject];
    const auto hasOtherWithin = [&](double reach) {
        return std::ranges::any_of(before.birds.positions, [&](Vec2 other) {
            const double distance = length(other - before.birds.positions[subject]);
            return distance > 1e-9 && distance < reach;
        });
    };
    const ForceLaw law{
        .marker = marker::flockForces.taking(
            {hasOtherWithin(rules.sight), hasOtherWithin(rules.sight / 2)}),
        .formula = symbols("limit(%1; F_max) / m").with(sumOfNames(labelled(steering))),
        .forces = labelled(steering),
        .mass = 1,
        .substituted = symbols("limit(%1 + %2 + %3 + %4; %5) / 1")
                           .with(forceTerm(0, steering.seek), forceTerm(1, steering.separation),
                                 forceTerm(2, steering.alignment), forceTerm(3, steering.cohesion),
                                 rules.maxForce)};
    Explanation explanation = explainMotion(before, log, law);
    explanation.phases.insert(explanation.phases.begin(), before.seekPhase(subject));
    explanation.phases.push_back(limitPhase(log));
    return explanation;
}

} // namespace simcore::forces
