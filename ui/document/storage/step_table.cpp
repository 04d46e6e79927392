#include "storage/step_table.h"

namespace ui {

simcore::Quantity timeIn(const simcore::Scenario& scenario) {
    return {"time", TR("table", "Time"),
            scenario.stepsPerSecond ? TR("table", "steps") : simcore::symbols("s")};
}

std::vector<simcore::Quantity> StepTable::columns() const {
    std::vector<simcore::Quantity> all{{"step", TR("table", "Step"), {}}, timeIn(*scenario_)};
    all.insert(all.end(), scenario_->quantities.begin(), scenario_->quantities.end());
    for (simcore::Quantity& own : std::span(all).subspan(2)) {
        // Two columns of one name would lose one of them in most programs.
        own.name += own.name == all[0].name || own.name == all[1].name ? "_variable" : "";
    }
    std::ranges::copy(derived_.quantities(), std::back_inserter(all));
    if (entity_ != simcore::noEntity) {
        for (const auto& [name, label, unit] : scenario_->entityQuantities) {
            all.push_back(
                {name,
                 simcore::symbols("%1: %2").with(scenario_->entityName.with(entity_ + 1), label),
                 unit});
        }
    }
    return all;
}

std::vector<simcore::Value> StepTable::rowOf(const simcore::Simulation& simulation) const {
    std::vector<simcore::Value> row{static_cast<double>(simulation.step()), simulation.time()};
    const auto append = [&row](const simcore::Values& values) {
        row.insert(row.end(), values.begin(), values.end());
    };
    append(simulation.quantities());
    append(derived_.valuesIn(simulation, std::max(0, entity_)));
    if (entity_ != simcore::noEntity) {
        // A program's object may be yet to come.
        append(entity_ < simulation.entityCount()
                   ? simulation.quantitiesOf(entity_)
                   : simcore::Values(scenario_->entityQuantities.size(), qQNaN()));
    }
    return row;
}

void writeSteps(TableWriter& table, const simcore::Script& script, const StepTable& layout,
                StepRange steps, const ProgressCallback& report) {
    table.header(layout.columns());
    simcore::Playhead playhead{simcore::History(0)};
    playhead.visit(script, 0, steps.to, [&](const simcore::Simulation& simulation) {
        if (simulation.step() >= steps.from) {
            table.row(layout.rowOf(simulation));
        }
        reportOrStop(report,
                     static_cast<double>(simulation.step()) / static_cast<double>(steps.to + 1));
        return true;
    });
}

} // namespace ui
