#pragma once

#include "suite.h"

#include <simcore/program.h>
#include <simcore/timeline.h>

#include <QFile>

#include <stdexcept>

namespace test {

using namespace simcore;

/// Takes an id, or the path of a program under app/programs.
inline const Scenario& scenarioNamed(const QString& name) {
    if (!name.endsWith(".py")) {
        return findScenario(name.toStdString());
    }
    QFile file(SOURCE_ROOT "/app/programs/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::out_of_range(name.toStdString());
    }
    return programScenario(name.toStdString(), file.readAll().toStdString());
}

inline Script scriptOf(const char* id, const Changes& changes = {}, Seed seed = 1) {
    const Scenario& scenario = scenarioNamed(id);
    Settings settings = scenario.defaults();
    for (const auto& [name, value] : changes) {
        settings.set(name, value);
    }
    return {scenario, settings, seed};
}

/// A stroke with one of a scenario's brushes.
inline Paint strokeOf(const Scenario& scenario, std::size_t brushIndex, Vec2 from, Vec2 to,
                      double radius) {
    if (brushIndex >= scenario.brushes.size()) {
        throw std::out_of_range(scenario.id + " has no such brush");
    }
    return {from, to, radius, scenario.brushes.at(brushIndex).name};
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

inline double quantityOf(const Simulation& simulation, Entity entity, const char* name) {
    return simulation.quantitiesOf(
        entity)[findQuantity(simulation.scenario().entityQuantities, name)];
}

template <class Content> Content partOf(const Simulation& simulation, const char* name) {
    const std::vector<StatePart> state = simulation.state();
    const auto part = std::ranges::find(state, name, &StatePart::name);
    if (part == state.end()) {
        throw std::out_of_range(std::string("The state has no part called ") + name);
    }
    return std::get<Content>(part->content);
}

/// The cells of a grid as letters, row by row from the top.
inline std::vector<std::string> gridOf(const Simulation& simulation) {
    return partOf<std::vector<std::string>>(simulation, "rows");
}

inline double countIn(std::span<const std::string> rows, char letter) {
    double count = 0;
    for (const std::string& row : rows) {
        count += static_cast<double>(std::ranges::count(row, letter));
    }
    return count;
}

/// One field of every record of a part of the state.
inline std::vector<double> columnOf(const Simulation& simulation, const char* part,
                                    const char* field) {
    const auto [columns, values] = partOf<Records>(simulation, part);
    std::vector<double> column;
    const auto first = static_cast<std::size_t>(
        std::ranges::find(columns, field, &Records::Column::name) - columns.begin());
    if (first == columns.size()) {
        throw std::out_of_range(std::string("The records have no field called ") + field);
    }
    for (std::size_t i = first; i < values.size(); i += columns.size()) {
        column.push_back(values[i]);
    }
    return column;
}

} // namespace test
