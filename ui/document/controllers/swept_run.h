#pragma once

#include "run/bookmark.h"

namespace ui {

/// What a sweep plots: a quantity at the end, or the RMS difference from a measurement.
using Outcome = std::variant<Channel, MeasurementPtr>;

/// One run of a sweep, played to its end.
struct SweptRun {
    simcore::Value value;
    ScriptPtr script;
    Step fork = 0;
    Step end = 0;
    bool finite = true;
    std::map<Outcome, double> outcomes;
    std::vector<simcore::Vec3>
        path; ///< Of the entity, or the last outline where nothing has a path.
};

/// Those of an entity are offered even if none is selected.
[[nodiscard]] std::vector<Outcome> outcomesOf(Run run);

/// The run as if the parameter's slider had been moved now. Throws BadInput for too many steps.
[[nodiscard]] SweptRun planRun(const Run& run, const simcore::Parameter& parameter,
                               const simcore::Value& value, Duration duration);
/// Each run of a sweep. Throws BadInput if the plan doesn't fit the run.
[[nodiscard]] QList<SweptRun> planRuns(Run run, const SweepPlan& plan);
/// Follows an entity to the end. Gives nothing if the function, called in each step, says to stop.
[[nodiscard]] std::optional<SweptRun> playRun(SweptRun run, Entity wanted,
                                              const std::function<bool()>& onStep);

} // namespace ui
