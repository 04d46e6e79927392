// Explains a step of the throw.
#include "forces/projectile/projectile.h"
#include "markers.h"

namespace simcore::forces {

void Projectile::place(std::size_t /*entity*/, const State<Vec3>& state) { ball = flat(state); }

Explanation Projectile::advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) {
    const Projectile before = *this;
    StepLog log(0);
    step(log);
    const ForceLaw law{
        .marker = marker::throwForces,
        .formula = symbols("(%1 − %2) / m").with(forceTerm(0, "m g"), forceTerm(1, "c |v| v")),
        .forces = before.forces(),
        .mass = system.mass};
    Explanation explanation = explainMotion(before, log, law);

    // This is where the integrator left the ball, before the ground stopped it.
    const double height = log.end().position.y;
    const Marker code = before.hasLanded ? marker::throwLanded.taking({false})
                                         : marker::throwGround.taking({hasLanded});
    explanation.phases.push_back(
        phaseOf(*this, 0, "ground", code, TR("lab", "Ground"), TR("lab", "Is y′ below the ground?"),
                symbols("y′ = %1 m").with(height),
                hasLanded ? TR("lab", "It has landed at x = %1 m.").with(ball.position.x)
                          : TR("lab", "No, so nothing changes.")));
    return explanation;
}

} // namespace simcore::forces
