#pragma once

#include "run/run.h"

namespace ui {

/// One run of a sweep, played to its end.
struct SweptRun {
    simcore::Value value;
    ScriptPtr script;
    Step fork = 0;
    Step end = 0;
    bool finite = true;
    simcore::Values quantities;
    simcore::Values ofEntity;
    std::vector<simcore::Vec3>
        path; ///< Of the entity, or the last outline where nothing has a path.
};

/// The run as if the parameter's slider had been moved now. Throws BadInput for too many steps.
[[nodiscard]] SweptRun planRun(const Run& run, const simcore::Parameter& parameter,
                               const simcore::Value& value, Step steps);
/// Follows an entity to the end. Gives nothing if the function, called in each step, says to stop.
[[nodiscard]] std::optional<SweptRun> playRun(SweptRun run, Entity wanted,
                                              const std::function<bool()>& onStep);

} // namespace ui
