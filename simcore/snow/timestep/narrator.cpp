// Explains a step of one of the three flakes.
#include "markers.h"
#include "snow/timestep/timestep.h"

namespace simcore::snow {

Explanation StepSizeComparison::advanceExplained(const Dice& /*dice*/,
                                                 std::optional<Entity> entity) {
    const StepSizeComparison before = *this;
    const Entity subject = entity.value_or(0);
    const auto index = static_cast<std::size_t>(subject);

    // The speed stays empty if this flake doesn't move in this step.
    std::optional<double> speed;
    step([&](std::size_t moved, double windSpeed) {
        if (moved == index) {
            speed = windSpeed;
        }
    });
    const SinkingFlake& old = before.flakes.at(index);
    const FlakeMeasurements now = measure(flakes.at(index));

    Explanation explanation{subject};
    if (speed) {
        explanation.phases.push_back(phaseOf(
            before, subject, "wind", marker::breezeLook, TR("lab", "Wind"),
            symbols("v = w + g · sin ωt"),
            symbols("v = %1 + %2 · sin(%3 · %4)").with(wind.mean, wind.gust, wind.omega(), old.t),
            symbols("v = %1 m/s").with(*speed)));
        explanation.phases.push_back(phaseOf(
            *this, subject, "position", marker::breezeMove, TR("lab", "Position"),
            symbols("x′ = x + v · Δt"), symbols("x′ = %1 + %2 · %3").with(old.x, *speed, now.dt),
            symbols("x′ = %1 m").with(now.x)));
        explanation.phases.back().scene.arrows.push_back(
            {old.position(), {now.x - old.x, 0}, 1, Colour::velocity, symbols("v · Δt")});
    }
    explanation.phases.push_back(phaseOf(*this, subject, "error", marker::breezeError,
                                         TR("lab", "Error"), TR("lab", "error = |x − exact x|"),
                                         symbols("|%1 − %2|").with(now.x, now.exactX),
                                         symbols("%1 m").with(now.error)));
    return explanation;
}

} // namespace simcore::snow
