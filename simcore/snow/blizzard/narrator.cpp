// Explains a step of one flake of the blizzard.
#include "engine/mechanics.h"
#include "markers.h"
#include "snow/blizzard/blizzard.h"

namespace simcore::snow {
namespace {

ForceLaw forceLawOf(const Storm& storm, const State<Vec3>& flake, double time) {
    const Vec3 gravity{0, -storm.gravity, 0};
    const Vec3 wind = windAt(storm, flake.position, time);
    return {.marker = marker::stormForces,
            .formula = symbols("%1 + %2").with(
                forceTerm(0, "g"), forceTerm(1, symbols("c · (%1 − v)").with(TR("lab", "Wind")))),
            .forces = {{symbols("g"), gravity},
                       {TR("air", "Drag"), (wind - flake.velocity) * storm.drag}},
            .substituted = symbols("%1 + %2").with(
                forceTerm(0, gravity),
                forceTerm(1, symbols("%1 · (%2 − %3)").with(storm.drag, wind, flake.velocity)))};
}

Phase groundPhase(const Blizzard& after, const StepLog& log) {
    // This is the height that the integrator gave, before the ground stopped the flake.
    // The log is empty for a flake that had already settled.
    const auto index = static_cast<std::size_t>(log.subject());
    const double height =
        log.entries().empty() ? after.flakeAt(index).position.y : log.end().position.y;
    const bool isSettled = after.flakes.settled[index] != 0;
    const Marker code = log.entries().empty() ? marker::stormRenewal.taking({!isSettled})
                                              : marker::stormGround.taking({isSettled});
    const Text inAir = log.entries().empty() ? TR("lab", "It starts again at the top.")
                                             : TR("lab", "No, so nothing changes.");
    return phaseOf(after, log.subject(), "ground", code, TR("lab", "Ground"),
                   TR("lab", "Is y′ below the ground?"), symbols("y′ = %1 m").with(height),
                   isSettled ? TR("lab", "It lies on the ground.") : inAir);
}

} // namespace

void Blizzard::place(std::size_t index, const State<Vec3>& state) { flakes.set(index, state); }

Explanation Blizzard::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const Blizzard before = *this;
    const StepConditions now = conditionsIn(0);
    StepLog log(entity.value_or(0));
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        bounded = advanceOne(flakes, i, now, dice, log) && bounded;
    }

    const State<Vec3> flake = before.flakeAt(static_cast<std::size_t>(log.subject()));
    Explanation explanation =
        explainMotion(before, log, forceLawOf(storm, flake, now.time), {.dimensions = 3});
    explanation.phases.push_back(groundPhase(*this, log));

    for (int part = 1; part < parts(); ++part) {
        bounded = advanceQuickly(flakes, conditionsIn(part), dice) && bounded;
    }
    ++steps;
    if (parts() > 1) {
        const State<Vec3> end = flakeAt(static_cast<std::size_t>(log.subject()));
        explanation.phases.push_back(
            phaseOf(*this, log.subject(), "rest", marker::stormParts, TR("lab", "Rest of the step"),
                    TR("lab", "Repeat until the step is used up."),
                    TR("lab", "Parts of this step: %1").with(parts()),
                    symbols("p = %1 m   v = %2 m/s").with(end.position, end.velocity)));
    }
    return explanation;
}

} // namespace simcore::snow
