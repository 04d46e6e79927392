#include "run/variation.h"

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

std::vector<Value> spread(const Parameter& parameter, const Value& from, const Value& to,
                          int count) {
    if (!std::holds_alternative<double>(from)) {
        throw simcore::BadInput(
            TR("errors", "%1 is not a number, so list its values as A,B,C.").with(parameter.name));
    }
    const double first = std::get<double>(from);
    const double last = std::get<double>(to);
    std::vector<Value> values{from};
    for (int i = 1; i < count - 1; ++i) {
        const double value = first + (last - first) * i / (count - 1);
        if (parameter.type == simcore::ParameterType::integer) {
            values.emplace_back(std::round(value));
        } else {
            // Rounding off the last bits gives 0.3, as a user would type it, not
            // 0.30000000000000004.
            const bool isZero = std::abs(value) < std::abs(last - first) * 1e-14;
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

} // namespace ui
