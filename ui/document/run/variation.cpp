#include "run/variation.h"

#include <simcore/portable_power.h>
#include <simcore/simulation.h>

#include <QString>

#include <cmath>

namespace ui {

using simcore::Parameter;
using simcore::Value;

const Parameter& seedParameter() {
    static const Parameter seed{
        .name = "seed",
        .type = simcore::ParameterType::integer,
        .defaultValue = 1.0,
        .range = {0, static_cast<double>(simcore::maxSeed)},
        .slider = simcore::Range{1, 50},
        .label = TR("parameters", "Seed"),
        .help = TR("parameters",
                   "Decides all the random numbers. The same seed always gives the same run.")};
    return seed;
}

const Parameter& variableOf(const simcore::Scenario& scenario, const std::string& name) {
    return name == seedParameter().name ? seedParameter() : scenario.defaults().parameter(name);
}

std::vector<Value> spread(const Parameter& parameter, const Value& from, const Value& to, int count,
                          Spacing spacing) {
    if (!std::holds_alternative<double>(from)) {
        throw simcore::BadInput(
            TR("errors", "%1 is not a number, so list its values as A,B,C.").with(parameter.name));
    }
    const double first = std::get<double>(from);
    const double last = std::get<double>(to);
    const bool byRatio = spacing == Spacing::logarithmic;
    if (byRatio && (first == 0 || last / first <= 0)) {
        throw simcore::BadInput(
            TR("errors",
               "Logarithmic spacing needs two ends of the same sign, and neither may be 0."));
    }
    std::vector<Value> values{from};
    for (int i = 1; i < count - 1; ++i) {
        const double value =
            byRatio ? first * simcore::portable::pow(last / first, 1.0 * i / (count - 1))
                    : first + (last - first) * i / (count - 1);
        if (parameter.type == simcore::ParameterType::integer) {
            values.emplace_back(std::round(value));
        } else {
            // Rounding off the last bits gives 0.3, as a user would type it, not
            // 0.30000000000000004.
            const bool isZero = !byRatio && std::abs(value) < std::abs(last - first) * 1e-14;
            const double tidy = isZero ? 0 : QString::number(value, 'g', 14).toDouble();
            values.emplace_back(std::clamp(tidy, std::min(first, last), std::max(first, last)));
        }
    }
    if (count > 1) {
        values.push_back(to);
    }
    return values;
}

simcore::Script startingWith(const simcore::Script& script, const Parameter& parameter,
                             const Value& value) {
    simcore::Settings settings = script.start();
    simcore::Seed seed = script.seed();
    if (parameter.name == seedParameter().name) {
        seedParameter().check(value);
        seed = static_cast<simcore::Seed>(std::get<double>(value));
    } else {
        settings.set(parameter.name, value);
    }
    simcore::Script variant(script.scenario(), settings, seed);
    for (const simcore::Edit& edit : script.edits()) {
        variant.append(edit);
    }
    return variant;
}

void checkOrderOfLimits(simcore::Settings settings, const simcore::Changes& changes) {
    for (const auto& [name, value] : changes) {
        settings.set(name, value);
    }
    for (const simcore::Parameter& lower : settings.parameters()) {
        const auto touchesIt = [&lower](const auto& change) {
            return change.first == lower.name || change.first == lower.atMost;
        };
        if (!lower.atMost.empty() && std::ranges::any_of(changes, touchesIt) &&
            settings.real(lower.name) > settings.real(lower.atMost)) {
            throw simcore::BadInput(TR("errors", "“%1” (%2) can't be more than “%3” (%4).")
                                        .with(lower.label, settings.real(lower.name),
                                              settings.parameter(lower.atMost).label,
                                              settings.real(lower.atMost)));
        }
    }
}

simcore::Script holdingThroughout(const simcore::Script& script, const simcore::Changes& values) {
    simcore::Settings start = script.start();
    for (const auto& [name, value] : values) {
        start.set(name, value);
    }
    simcore::Script variant(script.scenario(), start, script.seed());
    for (const simcore::Edit& edit : script.edits()) {
        const auto* change = std::get_if<simcore::SetParameter>(&edit.action);
        if (change == nullptr ||
            std::ranges::count(values, change->name, &simcore::Changes::value_type::first) == 0) {
            variant.append(edit);
        }
    }
    return variant;
}

double timeStepOf(const simcore::Script& script) { return simcore::Simulation(script).timeStep(); }

std::optional<double> secondsPerStep(const simcore::Script& script) {
    return script.scenario().stepsPerSecond ? std::nullopt : std::optional(timeStepOf(script));
}

simcore::Step stepNearest(double time, double timeStep) {
    if (time < 0) {
        throw simcore::BadInput(TR("errors", "A time can't be negative."));
    }
    if (time / timeStep > simcore::maxStep) {
        throw simcore::BadInput(
            TR("course", "Reaching that time takes more than %1 steps.").with(simcore::maxStep));
    }
    return std::llround(time / timeStep);
}

} // namespace ui
