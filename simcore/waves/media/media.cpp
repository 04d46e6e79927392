// Starts and measures the two strings, and declares the scenario. The equation is in media.h.
#include "waves/media/media.h"

#include "waves/specs.h"

#include <algorithm>

namespace simcore::waves {

void Media::start(const Dice& /*dice*/) {
    const double knot = knotPosition();
    buildRope([&](double x) { return x < knot ? leftDensity : rightDensity; }, neededCells());
    rope.left = rope.right = End::absorbing;
    const Bump pulse{.centre = knot * 0.4, .width = pulseWidth(), .height = pulseHeight};
    launch(pulse);
    // The tail of the pulse is taken to end 3.5 widths behind its centre.
    timePastKnot = (knot - pulse.centre + 3.5 * pulse.width) / waveSpeed();
}

// A denser string squeezes the pulse. If it is then w cells wide, it keeps its shape for about
// w³ / 2 cells, which must be at least the whole string. And its top is sharp only if w ≥ 12.
double Media::neededCells() const {
    const double narrowest = pulseWidth() * std::min(1.0, std::sqrt(leftDensity / rightDensity));
    const double widths = length / narrowest;
    return std::max(std::sqrt(2 * widths * widths * widths), 12 * widths);
}

Text Media::limitation() const { return neededCells() > mostCells ? tooFewCells() : Text(); }

// The pulses leave through the ends, so this keeps the largest height that each side has had.
void Media::measurePulses(std::int64_t step) {
    const double knot = knotPosition();
    // The left side counts only once the incoming pulse has gone, and the reflection is alone.
    const bool leftCounts = static_cast<double>(step) * rope.dt >= timePastKnot;
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        const bool onLeft = rope.middleOf(i) < knot;
        if (onLeft && !leftCounts) {
            continue;
        }
        const double share = rope.now[i] / pulseHeight;
        double& largest = onLeft ? reflected : transmitted;
        if (std::isnan(largest) || std::abs(share) > std::abs(largest)) {
            largest = share;
        }
    }
}

double Media::exactReflected() const {
    const double leftImpedance = std::sqrt(rope.tension * leftDensity);
    const double rightImpedance = std::sqrt(rope.tension * rightDensity);
    return (leftImpedance - rightImpedance) / (leftImpedance + rightImpedance);
}

double Media::splitError() const {
    return std::isnan(reflected) ? 0
                                 : std::max(std::abs(reflected - exactReflected()),
                                            std::abs(transmitted - exactTransmitted()));
}

Scenario media() {
    Declaration<Media> declare({
        .id = "waves/media",
        .revision = 2,
        .title = TR("lab", "Two media"),
        .summary = TR("lab", "Part of a pulse passes, and part returns."),
        .presets = {{TR("lab", "Into a lighter string"), {{"density_2", 0.25}}},
                    {TR("lab", "Matched"), {{"density_2", 1.0}}},
                    {TR("lab", "Almost a wall"), {{"density_2", 36.0}}}},
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
    });

    declare.parameter(&Media::leftDensity,
                      densitySpec("density_1", TR("string", "Density %1").with(1), 1));
    declare.parameter(&Media::rightDensity,
                      densitySpec("density_2", TR("string", "Density %1").with(2), 4));
    declare.parameter(&Media::knotShare,
                      {.name = "knot",
                       .label = TR("lab", "Knot"),
                       .initial = 0.55,
                       .range = {0.25, 0.85},
                       .help = TR("lab", "Where the two strings meet, as a share of the length.")});
    declareRope(declare,
                {.length = 4, .cells = 1000, .courant = 1, .highestCourant = 1, .addsCells = true});

    declare.quantity(
        &Media::reflected,
        {.name = "reflected", .label = TR("lab", "Reflected, measured"), .plotted = true});
    declare.quantity(
        &Media::transmitted,
        {.name = "transmitted", .label = TR("lab", "Transmitted, measured"), .plotted = true});
    declare.quantity(
        &Media::exactReflected,
        {.name = "exact_reflected", .label = TR("lab", "Reflected, from theory"), .plotted = true});
    declare.quantity(&Media::exactTransmitted, {.name = "exact_transmitted",
                                                .label = TR("lab", "Transmitted, from theory"),
                                                .plotted = true});
    declare.quantity(
        &Media::knotHeight,
        {.name = "knot_height", .label = TR("lab", "Height of the knot"), .unit = "m"});
    declare.quantity(&Media::energy, energySpec());
    declare.quantity(&Media::entityCount, cellsUsedSpec());

    declare.neverRises(&Media::energy, {.warning = warnings::energyGrows()});
    declare.staysZero(&Media::splitError, {.warning = tooFewCells()});
    return declare.scenario();
}

} // namespace simcore::waves
