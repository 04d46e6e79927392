// Explains a step under the typed force.
#include "forces/formula/formula.h"
#include "markers.h"

namespace simcore::forces {

void OwnForce::place(std::size_t /*entity*/, const State<Vec3>& state) { body = flat(state); }

Explanation OwnForce::advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) {
    const OwnForce before = *this;
    StepLog log(0);
    step(log);
    const ForceLaw law{.marker = marker::formulaForces,
                       .formula = symbols("%1 / m   %1 = (fx; fy)").with(forceTerm(0, "F")),
                       .forces = {{symbols("F"), before.force()}},
                       .mass = typed.mass};
    return explainMotion(before, log, law);
}

} // namespace simcore::forces
