// Starts and measures the two pulses, and declares the scenario. The rule is in pulses.h.
#include "waves/pulses/pulses.h"

#include "engine/declaration.h"

#include <algorithm>

namespace simcore::waves {
namespace {

// Even with the longest time step, a pulse this fast can't cross the whole string in one step.
constexpr double fastestPulse = 10;

/// Declares the parameters of one pulse, and the quantity that follows its position.
void declarePulse(Declaration<Pulses>& declare, std::size_t entity, const Pulse& defaults) {
    const auto pulse = [entity](auto& model) -> auto& { return model.pulses.at(entity); };
    const std::size_t number = entity + 1;
    const std::string suffix = "_" + std::to_string(number);

    declare.parameter(
        nested(pulse, &Pulse::startPosition),
        {.name = "position" + suffix,
         .label = TR("waves", "Position %1").with(number),
         .initial = defaults.startPosition,
         .range = {0, 1},
         .help = TR("waves", "Where the pulse's peak starts, between the ends at 0 and 1.")});
    declare.parameter(
        nested(pulse, &Pulse::startVelocity),
        {.name = "speed" + suffix,
         .label = TR("waves", "Velocity %1").with(number),
         .unit = "/s",
         .initial = defaults.startVelocity,
         .range = {-fastestPulse, fastestPulse},
         .slider = {-2, 2},
         .help = TR("waves", "The pulse's velocity at the start. A negative one points left.")});
    // Above a wavelength of 4, a mirror image could reach the far end, and need an image itself.
    declare.parameter(
        nested(pulse, &Pulse::wavelength),
        {.name = "wavelength" + suffix,
         .label = TR("waves", "Wavelength %1").with(number),
         .timing = live,
         .initial = defaults.wavelength,
         .range = {0.01, 4},
         .slider = {0.1, 2},
         .help = TR("waves", "The pulse reaches a quarter of this to each side of its peak.")});
    declare.parameter(nested(pulse, &Pulse::height),
                      {.name = "height" + suffix,
                       .label = TR("waves", "Height %1").with(number),
                       .timing = live,
                       .initial = defaults.height,
                       .range = {0, 10},
                       .slider = {0, 1},
                       .help = TR("waves", "The height of the pulse's peak, away from the ends.")});

    declare.quantity(
        nested(pulse, &Pulse::x),
        {.name = "x" + suffix, .label = TR("waves", "Position %1").with(number), .plotted = true});
}

} // namespace

void Pulses::start(const Dice& /*dice*/) {
    for (Pulse& pulse : pulses) {
        pulse.x = pulse.startPosition;
        pulse.velocity = pulse.startVelocity;
    }
}

void Pulses::drag(const Drag& drag) {
    Pulse& pulse = pulses.at(static_cast<std::size_t>(drag.entity));
    pulse.x = std::clamp(drag.position.x, 0.0, 1.0);
    if (drag.velocity) {
        pulse.velocity = std::clamp(drag.velocity->x, -fastestPulse, fastestPulse);
    }
}

// A pulse that turns round lands a whole step from the end, however little it had overshot.
Text Pulses::limitation() const {
    constexpr double longestStride = 0.05;
    for (const Pulse& pulse : pulses) {
        const double stride = std::abs(pulse.velocity) * dt;
        if (pulse.reflections > 0 && stride > longestStride) {
            return TR("warnings", "Each reflection misplaces a pulse by up to %1% of the length: "
                                  "this is the method's error.")
                .with(inPerCent(stride));
        }
    }
    return {};
}

double Pulses::highestSample() const { return std::ranges::max(heights()); }

std::int64_t Pulses::reflections() const { return pulses[0].reflections + pulses[1].reflections; }

std::optional<Vec3> Pulses::positionOf(std::size_t entity) const {
    const Pulse& pulse = pulseAt(entity);
    return Vec3{pulse.x, heightOf(pulse, pulse.x)};
}

std::vector<StatePart> Pulses::state() const {
    Records records{{{"x"}, {"speed"}}, {}};
    for (const Pulse& pulse : pulses) {
        records.values.insert(records.values.end(), {pulse.x, pulse.velocity});
    }
    return {{"pulses", records}, {"heights", heights()}};
}

Scenario pulses() {
    Declaration<Pulses> declare({
        .id = "waves/pulses",
        .title = TR("waves", "Two pulses"),
        .summary = TR("waves", "Pulses add up, pass and reflect."),
        .vectors = {{TR("waves", "Velocity"), symbols("/s"), true}},
        .draggable = true,
    });

    declarePulse(declare, 0,
                 {.startPosition = 0, .startVelocity = 1, .wavelength = 0.8, .height = 0.5});
    declarePulse(declare, 1,
                 {.startPosition = 1, .startVelocity = -0.5, .wavelength = 1.2, .height = 0.4});
    declare.parameter(&Pulses::dt, {.name = "dt",
                                    .label = TR("waves", "Time step"),
                                    .unit = "s",
                                    .initial = 0.01,
                                    .range = {0.001, 0.1},
                                    .help = TR("waves", "How much time passes in one step.")});
    declare.parameter(&Pulses::cells,
                      {.name = "cells",
                       .label = TR("waves", "Cells"),
                       .timing = live,
                       .initial = 80,
                       .range = {1, 4096},
                       .slider = {10, 200},
                       .help = TR("waves", "The number of samples in the height field.")});

    const QuantitySpec reflections{
        .name = "reflections", .label = TR("waves", "Reflections"), .countsBounces = true};
    declare.quantity(&Pulses::highestSample,
                     {.name = "peak", .label = TR("waves", "Highest sample"), .plotted = true});
    declare.quantity(&Pulses::reflections, reflections);

    const auto pulse = declare.entity(TR("waves", "Pulse %1"), &Pulses::pulseAt);
    pulse.quantity(&Pulse::x, {.name = "x"});
    pulse.quantity(&Pulse::velocity,
                   {.name = "speed", .label = TR("waves", "Velocity"), .unit = "/s"});
    pulse.quantity(&Pulse::reflections, reflections);

    declare.mayFailWhen([](const Pulses& model) { return !model.limitation().empty(); });
    return declare.scenario();
}

} // namespace simcore::waves
