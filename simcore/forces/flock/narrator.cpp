// Explains a step of one bird: seeking, the sum of the forces, the integrator and the speed limit.
#include "forces/flock/flock.h"
#include "markers.h"

namespace simcore::forces {

void Flock::place(std::size_t index, const State<Vec3>& state) { setBird(index, flat(state)); }

Phase Flock::seekPhase(std::size_t index) const {
    const auto [position, velocity] = bird(index);
    const Arrow desiredArrow = desiredVelocityArrow(index);
    const Vec2 desired = desiredArrow.value.flat();
    Phase phase =
        phaseOf(*this, static_cast<Entity>(index), "seek", marker::flockSeek, TR("lab", "Seek"),
                TR("lab", "steering = limit(desired velocity − v; F_max)"),
                symbols("limit(%1 − %2; %3)").with(desired, velocity, rules.maxForce),
                symbols("%1 N").with(steerAlong(target - position, velocity, rules)));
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
    return phaseOf(*this, log.subject(), "limit", marker::flockLimit, TR("lab", "Speed limit"),
                   symbols("|v′| ≤ v_max"),
                   symbols("%1 ≤ %2 ?").with(speedBeforeLimit, rules.maxSpeed),
                   symbols("v′ = %1 m/s").with(velocity));
}

Explanation Flock::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Flock before = *this;
    StepLog log(entity.value_or(0));
    step(log);

    const auto subject = static_cast<std::size_t>(log.subject());
    const SteeringForces steering = before.steeringOfAll()[subject];
    const ForceLaw law{
        .marker = marker::flockForces,
        .formula = TR("lab", "a = limit(seek + separation + alignment + cohesion; F_max) / m"),
        .forces = labelled(steering),
        .mass = 1,
        .substituted = symbols("a = limit(%1 + %2 + %3 + %4; %5) / 1")
                           .with(steering.seek, steering.separation, steering.alignment,
                                 steering.cohesion, rules.maxForce)};
    Explanation explanation = explainMotion(before, log, law);
    explanation.phases.insert(explanation.phases.begin(), before.seekPhase(subject));
    explanation.phases.push_back(limitPhase(log));
    return explanation;
}

} // namespace simcore::forces
