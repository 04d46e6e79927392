// Explains a step of one body in the liquid.
#include "forces/liquid/liquid.h"
#include "markers.h"

namespace simcore::forces {

void Liquid::place(std::size_t body, const State<Vec3>& state) {
    // The log keeps a single coordinate in x, whichever way it points in the scene.
    bodies[body] = {state.position.x, state.velocity.x};
}

Explanation Liquid::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Liquid before = *this;
    const auto subject = static_cast<std::size_t>(entity.value_or(0));
    StepLog log(entity.value_or(0));
    int partsOfSubject = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const int parts = stepBody(i, log);
        if (i == subject) {
            partsOfSubject = parts;
        }
    }

    // The log holds only the first part of the step. One more phase stands for the other parts.
    const ForceLaw law{.marker = marker::liquidForces,
                       .formula = symbols("(%1) / m").with(sumOfNames(before.forcesOn(subject))),
                       .forces = before.forcesOn(subject),
                       .mass = massOf(subject)};
    Explanation explanation = explainMotion(before, log, law, {.dimensions = 1, .axis = {0, 1}});
    const auto isOnFloor = [&](const Liquid& model) {
        return model.bodies[subject].position == tank.lowestPosition() &&
               model.bodies[subject].velocity <= 0;
    };
    const bool hasMoved = partsOfSubject > 0;
    const Marker code = marker::liquidParts.taking(
        {true, {isOnFloor(before) || isOnFloor(*this), hasMoved}, {isOnFloor(*this), hasMoved}});
    explanation.phases.push_back(phaseOf(
        *this, log.subject(), "rest", code, TR("lab", "Rest of the step"),
        TR("lab", "Go on until the step is used up, or the body lies on the floor."),
        TR("lab", "Parts of this step: %1").with(partsOfSubject),
        symbols("y = %1 m   v = %2 m/s").with(bodies[subject].position, bodies[subject].velocity)));
    return explanation;
}

} // namespace simcore::forces
