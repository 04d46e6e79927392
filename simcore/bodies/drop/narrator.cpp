// Explains a step of the bouncing ball.
#include "bodies/drop/drop.h"
#include "markers.h"

namespace simcore::bodies {

void Drop::place(std::size_t /*entity*/, const State<Vec3>& to) {
    ball.state = {to.position.x, to.velocity.x};
}

Explanation Drop::advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) {
    const Drop before = *this;
    StepLog log(0);
    step(log);
    const ForceLaw law{.marker = marker::dropForces,
                       .formula = symbols("%1 / m").with(forceTerm(0, "−m g")),
                       .forces = forces(),
                       .mass = mass};
    Explanation explanation = explainMotion(before, log, law, {.dimensions = 1, .axis = {0, 1}});

    // Where the integrator put the ball, before the rule looked at the floor.
    const double freeHeight = log.end().position.x;
    Text answer =
        ball.resting ? TR("lab", "It lies on the ground.") : TR("lab", "No, so nothing changes.");
    if (ball.bounces > before.ball.bounces && !ball.resting) {
        answer = TR("lab", "Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.")
                     .with(ball.state.position, ball.state.velocity);
    }
    // After a bounce the rule comes by again, unless the ball has come to rest.
    const BranchOutcome staysAbove{!ball.resting, ball.bounces > before.ball.bounces};
    const Marker code = before.ball.resting ? marker::dropRest.taking({false})
                                            : marker::dropFloor.taking({staysAbove});
    explanation.phases.push_back(phaseOf(*this, 0, "ground", code, TR("lab", "Ground"),
                                         TR("lab", "Is y′ below the ground?"),
                                         symbols("y′ = %1 m").with(freeHeight), answer));
    return explanation;
}

} // namespace simcore::bodies
