// Explains a step of the pendulum.
#include "forces/pendulum/pendulum.h"
#include "markers.h"

namespace simcore::forces {
namespace {

ForceLaw lawOfPendulum(const Pendulum& model) {
    const Links& links = model.links;
    if (links.count == 1) {
        return {.marker = marker::oneLink,
                .formula = symbols("−g/l · sin p − c v"),
                .substituted = symbols("−%1/%2 · sin(%3) − %4 · %5")
                                   .with(links.gravity, links.upper.length, model.upperAngle(),
                                         links.damping, model.upperOmega())};
    }
    return {.marker = marker::twoLinks,

            .substituted = symbols("a(%1; %2)").with(model.swing.position, model.swing.velocity)};
}

} // namespace

/// The state holds both angles, whichever bob is selected.
void Pendulum::place(std::size_t /*index*/, const State<Vec3>& state) { swing = flat(state); }

Explanation Pendulum::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Pendulum before = *this;
    StepLog log(entity.value_or(0));
    step(log);
    Explanation explanation = explainMotion(before, log, lawOfPendulum(before),
                                            {.dimensions = links.count, .angles = true});
    if (links.count == 2) {
        explanation.phases.front().formula =
            TR("lab", "Solve Lagrange's equations for the two angles p.");
    }
    return explanation;
}

} // namespace simcore::forces
