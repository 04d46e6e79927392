#pragma once

#include "suite.h"

#include <simcore/timeline.h>

namespace test {

using namespace simcore;

inline Script scriptOf(const char* id, const Changes& changes = {}, Seed seed = 1) {
    const Scenario& scenario = findScenario(id);
    Settings settings = scenario.defaults();
    for (const auto& [name, value] : changes) {
        settings.set(name, value);
    }
    return {scenario, settings, seed};
}

/// Plays a script from its start with no timeline: the reference for all seeking.
inline Simulation straightRun(const Script& script, Step steps) {
    Simulation simulation(script);
    auto edit = script.edits().begin();
    while (true) {
        for (; edit != script.edits().end() && edit->step == simulation.step(); ++edit) {
            simulation.apply(edit->action);
        }
        if (simulation.step() == steps) {
            return simulation;
        }
        simulation.advance();
    }
}

inline double quantityOf(const Simulation& simulation, const char* name) {
    return simulation.quantities()[findQuantity(simulation.scenario().quantities, name)];
}

template <class Content> Content partOf(const Simulation& simulation, const char* name) {
    const std::vector<StatePart> state = simulation.state();
    return std::get<Content>(std::ranges::find(state, name, &StatePart::name)->content);
}

/// One field of every record of a part of the state.
inline std::vector<double> columnOf(const Simulation& simulation, const char* part,
                                    const char* field) {
    const auto [columns, values] = partOf<Records>(simulation, part);
    std::vector<double> column;
    const auto first = static_cast<std::size_t>(
        std::ranges::find(columns, field, &Records::Column::name) - columns.begin());
    for (std::size_t i = first; i < values.size(); i += columns.size()) {
        column.push_back(values[i]);
    }
    return column;
}

} // namespace test
