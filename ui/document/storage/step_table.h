#pragma once

#include "frames/frame.h"
#include "tables/table_writer.h"
#include "task/progress.h"

#include <simcore/simulation.h>

namespace ui {

/// The layout of a table with a row a step: the step, the time, the scenario's quantities,
/// then those of one entity if there is one.
class StepTable {
public:
    explicit StepTable(const simcore::Scenario& scenario,
                       simcore::Entity entity = simcore::noEntity)
        : scenario_(&scenario), entity_(entity) {}

    [[nodiscard]] std::vector<simcore::Quantity> columns() const;
    [[nodiscard]] std::vector<simcore::Value> rowOf(const simcore::Simulation& simulation) const;

private:
    const simcore::Scenario* scenario_;
    simcore::Entity entity_;
};

/// Replays a script and writes its header and some of its rows. Throws Cancelled.
void writeSteps(TableWriter& table, const simcore::Script& script, simcore::Entity entity,
                StepRange steps, const ProgressCallback& report);

/// Time as a quantity: in seconds, or in steps where a scenario has no seconds.
[[nodiscard]] simcore::Quantity timeIn(const simcore::Scenario& scenario);

} // namespace ui
