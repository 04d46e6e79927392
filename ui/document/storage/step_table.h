#pragma once

#include "run/run.h"
#include "tables/table_writer.h"
#include "task/progress.h"

#include <simcore/simulation.h>

namespace ui {

/// The layout of a table with a row a step: the step, the time, the scenario's quantities, the
/// derived ones, then those of one entity if there is one.
class StepTable {
public:
    static constexpr std::size_t keyColumns = 2; ///< The step and the time.
    static constexpr std::size_t timeColumn = 1;

    explicit StepTable(const simcore::Scenario& scenario,
                       simcore::Entity entity = simcore::noEntity,
                       simcore::DerivedQuantities derived = {})
        : scenario_(&scenario), entity_(entity), derived_(std::move(derived)) {}
    /// With all that the run shows. What an exercise or a question withholds has no values.
    explicit StepTable(const Run& run);

    /// The column of a quantity that the table has.
    [[nodiscard]] std::size_t columnOf(const Channel& channel) const;
    [[nodiscard]] std::vector<simcore::Quantity> columns() const;
    [[nodiscard]] std::vector<simcore::Value> rowOf(const simcore::Simulation& simulation) const;

private:
    const simcore::Scenario* scenario_;
    simcore::Entity entity_;
    simcore::DerivedQuantities derived_;
    std::vector<std::size_t> withheldColumns_;
};

/// Replays a script and writes its header and some of its rows. Throws Cancelled.
void writeSteps(TableWriter& table, const simcore::Script& script, const StepTable& layout,
                StepRange steps, const ProgressCallback& report);

/// Time as a quantity: in seconds, or in steps where a scenario has no seconds.
[[nodiscard]] simcore::Quantity timeIn(const simcore::Scenario& scenario);

} // namespace ui
