#pragma once

#include <simcore/timeline.h>

#include <array>
#include <bit>
#include <cstdio>

// The runs behind golden_hashes.txt. They use no Qt, so that tests/hashes can play them with any
// compiler.
namespace test {

inline simcore::Value otherValueOf(const simcore::Parameter& parameter) {
    if (const auto* number = std::get_if<double>(&parameter.defaultValue)) {
        const auto [min, max] = parameter.slider.value_or(parameter.range);
        const double other = *number + ((*number < max ? max : min) - *number) / 8;
        return parameter.type == simcore::ParameterType::integer ? std::ceil(other) : other;
    }
    if (const auto* isOn = std::get_if<bool>(&parameter.defaultValue)) {
        return !*isOn;
    }
    for (const simcore::Choice& choice : parameter.choices) {
        if (parameter.defaultValue != simcore::Value(choice.name)) {
            return choice.name;
        }
    }
    return parameter.defaultValue;
}

/// Changes each live parameter in turn.
inline simcore::Script withEdits(simcore::Script script) {
    simcore::Step step = 0;
    for (const simcore::Parameter& parameter : script.scenario().parameters) {
        if (parameter.timing == simcore::Timing::live) {
            script.append(
                {step += 10, simcore::SetParameter{parameter.name, otherValueOf(parameter)}});
        }
    }
    return script;
}

/// Uses each brush, then puts a body down and throws it. The places are in the scenario's units,
/// and not shares of its picture, because the picture may change.
inline simcore::Script byHand(simcore::Script script) {
    const double unit = script.scenario().stepsPerSecond ? 20 : 0.4;
    simcore::Step step = 0;
    double x = 1;
    for (const simcore::Brush& brush : script.scenario().brushes) {
        const simcore::Paint stroke{
            {x * unit, unit / 2}, {(x + 0.5) * unit, unit / 3}, 3, brush.name};
        const simcore::Input input{simcore::Input::Kind::drag, stroke.from};
        script.append({step += 10, script.scenario().program ? simcore::Action(input) : stroke});
        x += 0.25;
    }
    if (script.scenario().draggable) {
        script.append({step + 20, simcore::Drag{0, {2 * unit, 2 * unit}}});
        script.append({step + 40, simcore::Drag{0, {unit, 3 * unit}, simcore::Vec2{1, -0.5}}});
    }
    return script;
}

inline std::vector<std::pair<std::string, simcore::Script>>
goldenRunsOf(const simcore::Scenario& scenario) {
    const simcore::Script plain(scenario);
    std::vector<std::pair<std::string, simcore::Script>> runs{
        {"default", plain}, {"edits", withEdits(plain)}, {"by_hand", byHand(plain)}};
    std::erase_if(
        runs, [](const auto& run) { return run.first != "default" && run.second.edits().empty(); });
    // Every other choice from the start, and with that every integrator.
    for (const simcore::Parameter& parameter : scenario.parameters) {
        for (const simcore::Choice& choice : parameter.choices) {
            simcore::Settings settings = scenario.defaults();
            settings.set(parameter.name, choice.name);
            if (settings != scenario.defaults()) {
                runs.emplace_back(parameter.name + '=' + choice.name,
                                  simcore::Script(scenario, settings, 1));
            }
        }
    }
    return runs;
}

/// A line for each run: the scenario, its revision, the run's name, the hash of step 300, and a
/// checksum of the quantities of that step.
inline std::string goldenLinesOf(const simcore::Scenario& scenario) {
    std::string lines;
    for (const auto& [name, script] : goldenRunsOf(scenario)) {
        simcore::Playhead playhead{simcore::History(0)};
        playhead.seek(script, 300);
        unsigned long long checksum = 0;
        for (const double value : playhead.simulation().quantities()) {
            // The bits of a NaN differ between processors.
            checksum =
                31 * checksum + (std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value));
        }
        std::array<char, 40> digits{};
        std::snprintf(digits.data(), digits.size(), " %016llx %016llx\n",
                      static_cast<unsigned long long>(playhead.simulation().hash()), checksum);
        lines += scenario.id + ' ' + std::to_string(scenario.revision) + ' ' + name + digits.data();
    }
    return lines;
}

} // namespace test
