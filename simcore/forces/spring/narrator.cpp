// Explains a step of the spring.
#include "forces/spring/spring.h"
#include "markers.h"

namespace simcore::forces {

void Spring::place(std::size_t /*entity*/, const State<Vec3>& state) {
    body = {state.position.x, state.velocity.x};
}

Explanation Spring::advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) {
    const Spring before = *this;
    StepLog log(0);
    step(log);
    const ForceLaw law{
        .marker = marker::springForces,
        .formula = symbols("(%1 − %2 + %3) / m")
                       .with(forceTerm(0, "−k x"), forceTerm(1, "c v"), forceTerm(2, "F cos Ωt")),
        .forces = before.forces(),
        .mass = system.mass};
    return explainMotion(before, log, law, {.dimensions = 1});
}

} // namespace simcore::forces
