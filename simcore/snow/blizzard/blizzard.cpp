// Starts and measures the blizzard, and declares the scenario. The equation is in blizzard.h.
#include "snow/blizzard/blizzard.h"

#include "engine/common.h"
#include "engine/mechanics.h"
#include "snow/quantities.h"

namespace simcore::snow {
namespace {

ChoiceSpec<Method> methodSpec() {
    const ChoiceSpec<Integrator> shared = common::integrator(Integrator::verlet);
    const Method splitVerlet{Integrator::verlet, true};
    ChoiceSpec<Method> spec{
        .name = shared.name,
        .label = shared.label,
        .timing = live,
        .initial = splitVerlet,
        .inOlderFiles = Method{Integrator::verlet},
        .help = TR("lab", "The method that takes a step. The last one splits a step that is too "
                          "long for the drag or the gusts.")};
    for (const auto& option : shared.options) {
        spec.options.push_back({{option.value}, option.name, option.label});
    }
    spec.options.push_back({splitVerlet, "split_verlet", TR("lab", "Verlet in parts")});
    return spec;
}

} // namespace

void Blizzard::start(const Dice& dice) {
    // The flakes start at rest, spread evenly through the air.
    flakes = BlizzardFlakes(count);
    for (std::size_t i = 0; i < count; ++i) {
        Random random = dice.forEntity(i);
        const double height = random.between(0, airSize.y);
        flakes.positions.set(i, randomPlaceAt(height, random));
    }
}

Blizzard::Totals Blizzard::totals() const {
    const auto settled = static_cast<double>(countSet(flakes.settled));
    const double airborne = static_cast<double>(flakes.size()) - settled;

    // Settled flakes are at rest, so they add nothing to this sum.
    double sumOfFallSpeeds = 0;
    for (const float vy : flakes.velocities.y) {
        sumOfFallSpeeds -= vy;
    }
    return {.airborne = airborne,
            .settled = settled,
            .meanFallSpeed = airborne > 0 ? sumOfFallSpeeds / airborne : noValue};
}

double Blizzard::terminalSpeed() const { return storm.gravity / storm.drag; }

Text Blizzard::limitation() const {
    if (method.integrator == Integrator::adaptive) {
        return {};
    }
    // Runge–Kutta copes with steps about twice as long as the others do.
    const double longest = shortestTimeIn(storm) * (method.integrator == Integrator::rk4 ? 2 : 1);
    return dt / parts() > longest
               ? TR("warnings", "The step is too long for this drag and wind, so the flakes' "
                                "motion shows the method's error.")
               : Text();
}

State<Vec3> Blizzard::flakeAt(std::size_t index) const { return flakes.get(index); }

Entity Blizzard::entityCount() const { return static_cast<Entity>(flakes.size()); }

std::optional<Vec3> Blizzard::positionOf(std::size_t index) const {
    return flakes.positions.get(index);
}

std::vector<StatePart> Blizzard::state() const {
    Records records{{{"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {"settled", true}}};
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        const auto [p, v] = flakes.get(i);
        const double settled = flakes.settled[i];
        records.values.insert(records.values.end(), {p.x, p.y, p.z, v.x, v.y, v.z, settled});
    }
    return {{"flakes", records}};
}

Scenario blizzard() {
    Declaration<Blizzard> declare({
        .id = "snow/blizzard",
        .revision = 2,
        .title = TR("lab", "Blizzard"),
        .summary = TR("lab", "Gusts carry flakes until they settle."),
        .presets = {{TR("lab", "Still air"), {{"wind", 0.0}, {"gusts", 0.0}, {"renewal", 0.0}}},
                    {TR("lab", "Gale"), {{"wind", 9.0}, {"gusts", 4.0}}},
                    {TR("lab", "Whiteout"), {{"count", 100'000.0}}},
                    {TR("lab", "A million"), {{"count", 1e6}, {"gusts", 4.0}}}},
        .vectors = motionKinds({}),
        .usesChance = true,
        .instability = integratorInstability(),
    });

    declare.parameter(nested(&Blizzard::storm, &Storm::wind),
                      {.name = "wind",
                       .label = TR("lab", "Wind"),
                       .unit = "m/s",
                       .timing = live,
                       .initial = 2.5,
                       .range = {-30, 30},
                       .slider = {-10, 10},
                       .help = TR("lab", "The mean speed of the wind.")});
    declare.parameter(nested(&Blizzard::storm, &Storm::gusts),
                      {.name = "gusts",
                       .label = TR("lab", "Gusts"),
                       .unit = "m/s",
                       .timing = live,
                       .initial = 1.5,
                       .range = {0, 20},
                       .slider = {0, 6},
                       .help = TR("lab", "How far the wind's speed swings about its mean.")});
    declare.parameter(
        nested(&Blizzard::storm, &Storm::drag),
        {.name = "drag",
         .label = TR("air coefficient", "Drag"),
         .unit = "/s",
         .timing = live,
         .initial = 8,
         .range = {0.1, 50},
         .slider = {1, 20},
         .help = TR("lab", "The drag coefficient for each kilogram. Gravity divided by "
                           "it is the terminal speed.")});
    declare.parameter(&Blizzard::renewalRate,
                      {.name = "renewal",
                       .label = TR("lab", "Fresh snow"),
                       .unit = "/s",
                       .timing = live,
                       .initial = 0.2,
                       .range = {0, 5},
                       .slider = {0, 1},
                       .help = TR("lab", "The rate at which settled flakes return to the cloud.")});
    declare.parameter(nested(&Blizzard::storm, &Storm::gravity), common::gravity());
    declare.parameter(&Blizzard::method, methodSpec());
    declare.parameter(
        &Blizzard::count,
        {.name = "count",
         .label = TR("lab", "Flakes"),
         .initial = 10'000,
         .range = {1, 1'000'000},
         .slider = {1000, 100'000},
         .help = TR("lab", "How many flakes there are, in the air and on the ground.")});
    declare.parameter(&Blizzard::dt, common::timeStep(1.0 / 60, 0.1));

    const auto totals = declare.quantitiesFrom(&Blizzard::totals);
    totals.quantity(&Blizzard::Totals::airborne,
                    {.name = "airborne", .label = TR("lab", "In the air"), .plotted = true});
    totals.quantity(&Blizzard::Totals::settled,
                    {.name = "settled", .label = TR("lab", "On the ground"), .plotted = true});
    totals.quantity(
        &Blizzard::Totals::meanFallSpeed,
        {.name = "fall_speed", .label = TR("lab", "Mean falling speed"), .unit = "m/s"});
    declare.quantity(&Blizzard::terminalSpeed, {.name = "terminal_speed",
                                                .label = TR("lab", "Terminal speed in still air"),
                                                .unit = "m/s"});

    declareMotion(declare.entity(TR("lab", "Flake %1"), &Blizzard::flakeAt), "m", "m/s");

    // Single flakes part ways in the gusts, but their mean must not depend on the step.
    declare.converges(
        {.quantities = {"fall_speed"},
         .holds = [](const Blizzard& model) { return model.totals().airborne > 5000; },
         .scale = [](const Blizzard& model) { return model.storm.gusts; },
         .accuracy = 0.03});
    return declare.scenario();
}

} // namespace simcore::snow
