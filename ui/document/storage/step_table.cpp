#include "storage/step_table.h"

namespace ui {

simcore::Quantity timeIn(const simcore::Scenario& scenario) {
    return {"time", TR("table", "Time"),
            scenario.stepsPerSecond ? TR("table", "steps") : simcore::symbols("s")};
}

StepTable::StepTable(const Run& run)
    : StepTable(run.scenario(), run.viewState.selected, shownDerived(run)) {
    const auto withhold = [&](bool ofEntity, const std::vector<simcore::Quantity>& all) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (isWithheld({ofEntity, i}, run) ||
                (run.viewState.exercise.withholdsTheory && all[i].isTheory())) {
                withheldColumns_.push_back(columnOf({ofEntity, i}));
            }
        }
    };
    withhold(false, scenario_->quantities);
    if (entity_ != simcore::noEntity) {
        withhold(true, scenario_->entityQuantities);
    }
}

std::size_t StepTable::columnOf(const Channel& channel) const {
    const std::size_t firstDerived = keyColumns + scenario_->quantities.size();
    if (!channel.derived.empty()) {
        return firstDerived + channel.index;
    }
    return (channel.ofEntity ? firstDerived + derived_.quantities().size() : keyColumns) +
           channel.index;
}

std::vector<simcore::Quantity> StepTable::columns() const {
    std::vector<simcore::Quantity> all{{"step", TR("table", "Step"), {}}, timeIn(*scenario_)};
    all.insert(all.end(), scenario_->quantities.begin(), scenario_->quantities.end());
    for (simcore::Quantity& own : std::span(all).subspan(keyColumns)) {
        // Two columns of one name would lose one of them in most programs.
        own.name += own.name == all[0].name || own.name == all[1].name ? "_variable" : "";
    }
    std::ranges::copy(derived_.quantities(), std::back_inserter(all));
    if (entity_ != simcore::noEntity) {
        for (const auto& [name, label, unit] : scenario_->entityQuantities) {
            all.push_back({name, labelOfEntity(*scenario_, entity_, label), unit});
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
    for (const std::size_t column : withheldColumns_) {
        row.at(column) = qQNaN();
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
