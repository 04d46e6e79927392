// Explains a step of one disc of the gas.
#include "bodies/gas/gas.h"
#include "markers.h"

namespace simcore::bodies {
namespace {

Phase gasPhase(const GasBox& model, GasEvent event, Entity subject, const State<Vec2>& before) {
    const auto [position, velocity] = model.stateOf(static_cast<std::size_t>(subject));
    const Text answer = velocity == before.velocity
                            ? TR("lab", "No, so nothing changes.")
                            : TR("lab", "Yes, and now v = %1 m/s.").with(velocity);
    const Text stateBefore = symbols("p = %1   v = %2").with(before.position, before.velocity);
    Phase phase;
    if (event == GasEvent::moved) {
        phase = phaseOf(model, subject, "position", marker::gasMove, TR("lab", "Position"),
                        symbols("p′ = p + v · Δt"),
                        symbols("p′ = %1 + %2 · %3").with(before.position, velocity, model.dt),
                        symbols("p′ = %1 m").with(position));
    } else if (event == GasEvent::collided) {
        phase = phaseOf(model, subject, "collisions", marker::gasCollide, TR("lab", "Collisions"),
                        TR("lab", "Has it run into a neighbour?"), stateBefore, answer);
    } else {
        phase = phaseOf(model, subject, "walls", marker::gasWalls, TR("lab", "Walls"),
                        TR("lab", "Has it run into a wall?"), stateBefore, answer);
    }
    phase.scene.closeUp = Box::around(position, 6 * discRadius);
    return phase;
}

} // namespace

Explanation GasBox::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    Explanation explanation{entity.value_or(0)};
    const auto subject = static_cast<std::size_t>(explanation.entity);
    State<Vec2> before = stateOf(subject);
    step(overlapsIn, [&](GasEvent event) {
        explanation.phases.push_back(gasPhase(*this, event, explanation.entity, before));
        before = stateOf(subject);
    });
    return explanation;
}

} // namespace simcore::bodies
