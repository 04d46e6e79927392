// Measures the three flakes, and declares the scenario. The equations are in timestep.h.
#include "snow/timestep/timestep.h"

#include "engine/common.h"

namespace simcore::snow {

FlakeMeasurements StepSizeComparison::measure(const SinkingFlake& flake) const {
    const double exactX = wind.exactXAt(flake.t);
    return {.dt = stepOf(flake),
            .x = flake.x,
            .exactX = exactX,
            .error = std::abs(flake.x - exactX),
            .largestError = flake.largestError};
}

Text StepSizeComparison::limitation() const {
    for (const SinkingFlake& flake : flakes) {
        if (wind.gust > 0 && flake.largestError > wind.gustReach() / 2 + 1e-9) {
            return TR("warnings", "Steps of %1 s are too long to follow the gusts: that flake's "
                                  "path is the method's error.")
                .with(stepOf(flake));
        }
    }
    return {};
}

Entity StepSizeComparison::entityCount() const { return static_cast<Entity>(flakes.size()); }

std::optional<Vec3> StepSizeComparison::positionOf(std::size_t index) const {
    return flakes.at(index).position();
}

std::vector<StatePart> StepSizeComparison::state() const {
    Records records{{{"dt"}, {"t"}, {"x"}}};
    for (const SinkingFlake& flake : flakes) {
        records.values.insert(records.values.end(), {stepOf(flake), flake.t, flake.x});
    }
    return {{"flakes", records}};
}

namespace {

/// Returns a function that measures the flake whose steps are this many times Δt.
auto flakeWithStepMultiple(int multiple) {
    return [multiple](const StepSizeComparison& model) {
        return model.measure(
            *std::ranges::find(model.flakes, multiple, &SinkingFlake::stepMultiple));
    };
}

QuantitySpec largestErrorSpec(const char* name, const char* stepSymbol) {
    return {.name = name,
            .label = TR("lab", "Largest error with %1").with(symbols(stepSymbol)),
            .unit = "m",
            .plotted = true};
}

} // namespace

Scenario timestep() {
    Declaration<StepSizeComparison> declare({
        .id = "snow/timestep",
        .revision = 2,
        .title = TR("lab", "The size of a step"),
        .summary = TR("lab", "Half the time step, half the error."),
        .presets = {{TR("lab", "Fine steps"), {{"dt", 0.02}}},
                    {TR("lab", "Steady wind"), {{"gust", 0.0}}},
                    {TR("lab", "Steps that miss the gusts"), {{"dt", 0.5}, {"period", 2.0}}}},
    });

    NumberSpec dt = common::timeStep(0.2, 2);
    dt.range.min = 0.001;
    dt.slider = {0.01, 0.5};
    declare.parameter(&StepSizeComparison::dt, dt);
    declare.parameter(nested(&StepSizeComparison::wind, &GustyWind::mean),
                      {.name = "wind",
                       .label = TR("lab", "Wind"),
                       .unit = "m/s",
                       .initial = 0.5,
                       .range = {-2, 2},
                       .help = TR("lab", "The mean speed of the wind.")});
    declare.parameter(nested(&StepSizeComparison::wind, &GustyWind::gust),
                      {.name = "gust",
                       .label = TR("lab", "Gusts"),
                       .unit = "m/s",
                       .initial = 2,
                       .range = {0, 5},
                       .help = TR("lab", "How far the wind's speed swings about its mean.")});
    declare.parameter(nested(&StepSizeComparison::wind, &GustyWind::period),
                      {.name = "period",
                       .label = TR("lab", "Period"),
                       .unit = "s",
                       .initial = 4,
                       .range = {0.5, 16},
                       .help = TR("lab", "The time from one gust to the next.")});

    const QuantitySpec x{.name = "x", .unit = "m"};
    const auto fine = declare.quantitiesFrom(flakeWithStepMultiple(1));
    const auto medium = declare.quantitiesFrom(flakeWithStepMultiple(2));
    const auto coarse = declare.quantitiesFrom(flakeWithStepMultiple(4));
    fine.quantity(&FlakeMeasurements::x, x);
    fine.quantity(&FlakeMeasurements::exactX,
                  {.name = "exact", .label = TR("lab", "Exact solution"), .unit = "m"});
    fine.quantity(&FlakeMeasurements::error, common::error());
    fine.quantity(&FlakeMeasurements::largestError, largestErrorSpec("max_error", "Δt"));
    medium.quantity(&FlakeMeasurements::largestError, largestErrorSpec("max_error_2", "2Δt"));
    coarse.quantity(&FlakeMeasurements::largestError, largestErrorSpec("max_error_4", "4Δt"));

    const auto flake = declare.entity(TR("lab", "Flake %1"),
                                      [](const StepSizeComparison& model, std::size_t index) {
                                          return model.measure(model.flakes.at(index));
                                      });
    flake.quantity(&FlakeMeasurements::dt,
                   {.name = "dt", .label = TR("lab", "Time step"), .unit = "s"});
    flake.quantity(&FlakeMeasurements::x, x);
    flake.quantity(&FlakeMeasurements::error, common::error());

    // With 4 Δt up to a fifth of the period, the error stays below half the reach of the gusts.
    declare.mayFailWhen(
        [](const StepSizeComparison& model) { return 4 * model.dt > model.wind.period / 5; });
    return declare.scenario();
}

} // namespace simcore::snow
