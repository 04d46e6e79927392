// Starts and plucks the string, and declares the scenario. The equation is in string.h.
#include "waves/string/string.h"

#include "waves/specs.h"

#include <algorithm>
#include <numbers>

namespace simcore::waves {
namespace {

ChoiceSpec<End> endSpec(const std::string& name, const Text& label) {
    return {.name = name,
            .label = label,
            .timing = live,
            .initial = End::fixed,
            .options = {{End::fixed, "fixed", TR("lab", "Fixed")},
                        {End::free, "free", TR("lab", "Free")},
                        {End::absorbing, "absorbing", TR("lab", "Absorbing")}},
            .help = TR("lab", "A fixed end sends a pulse back upside down, a free end upright, and "
                              "an absorbing end not at all.")};
}

} // namespace

void String::start(const Dice& /*dice*/) {
    buildRope([this](double /*x*/) { return density; });
    launch({.centre = length / 4, .width = pulseWidth(), .height = pulseHeight});
    resetHistory();
}

void String::pluck(const Paint& stroke) {
    const Bump bump{.centre = std::clamp(stroke.to.x, 0.0, length),
                    .width = pulseWidth(),
                    .height = std::clamp(stroke.to.y, -highestPluck, highestPluck)};
    // A fixed end can't be lifted. Taking away the bump's mirror image keeps that end at 0.
    release([&](double x) {
        return bump.at(x) - (rope.left == End::fixed ? bump.at(-x) : 0) -
               (rope.right == End::fixed ? bump.at(2 * length - x) : 0);
    });
    pulseAge = 0;
}

bool String::keepsItsEnergy() const {
    return rope.damping == 0 && rope.left != End::absorbing && rope.right != End::absorbing;
}

// This is T ∫ (∂u/∂x)² dx for the bell curve.
double String::firstPulseEnergy() const {
    return rope.tension * pulseHeight * pulseHeight / pulseWidth() *
           std::sqrt(std::numbers::pi / 2);
}

// Below C = 1 short waves lag. A pulse that is w cells wide has lost about 4% of its height to
// ripples once it has travelled w³ / (1 − C²) cells.
bool String::isDistortedAfter(std::int64_t steps) const {
    const double w = pulseWidth() / rope.dx;
    const double travelled = courant * static_cast<double>(steps);
    return w < 4 || travelled * (1 - courant * courant) > w * w * w;
}

Text String::limitation() const {
    if (courant > 1) {
        return TR("warnings", "The Courant number is above 1, so the shortest ripples grow in "
                              "every step: this is the method's error.");
    }
    const bool isMoving = energy() > firstPulseEnergy() / 1000;
    return isMoving && isDistortedAfter(pulseAge) ? tooFewCells() : Text();
}

Scenario string() {
    Declaration<String> declare({
        .id = "waves/string",
        .revision = 2,
        .title = TR("lab", "String"),
        .summary = TR("lab", "The wave equation, cell by cell."),
        .presets = {{TR("lab", "Free ends"), {{"left_end", "free"}, {"right_end", "free"}}},
                    {TR("lab", "Few cells"), {{"cells", 30.0}, {"courant", 0.3}}},
                    {TR("lab", "Just unstable"), {{"courant", 1.01}}}},
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
        .instability = TR("lab", "The Courant number is above 1: a wave travels more than one cell "
                                 "in a step, but each cell hears only from its neighbours. The "
                                 "shortest ripples then grow in every step."),
    });

    declare.parameter(nested(&String::rope, &Rope::left),
                      endSpec("left_end", TR("lab", "Left end")), &String::changeLeftEnd);
    declare.parameter(nested(&String::rope, &Rope::right),
                      endSpec("right_end", TR("lab", "Right end")), &String::changeRightEnd);
    declare.parameter(nested(&String::rope, &Rope::damping), dampingSpec(0));
    declare.parameter(&String::probe, probeSpec(0.6));
    declare.parameter(&String::density, densitySpec("density", TR("string", "Density"), 1));
    declareRope(declare, {.length = 2, .cells = 200, .courant = 1, .highestCourant = 1.2});

    declare.quantity(&String::probeHeight, probeHeightSpec());
    declare.quantity(
        &String::largestHeight,
        {.name = "peak", .label = TR("lab", "Largest height"), .unit = "m", .plotted = true});
    declare.quantity(&String::energy, energySpec());
    declare.quantity(&String::waveSpeed, waveSpeedSpec());

    declare.conserved(&String::energy, {.warning = warnings::energyDrifts(),
                                        .holds = &String::keepsItsEnergy,
                                        .scale = &String::firstPulseEnergy});
    declare.neverRises(&String::energy,
                       {.warning = warnings::energyGrows(), .scale = &String::firstPulseEnergy});
    declare.mayFailWhen(
        [](const String& model) { return model.courant > 1 || model.isDistortedAfter(10'000); });

    declare.brush(&String::pluck, pluckSpec());
    return declare.scenario();
}

} // namespace simcore::waves
