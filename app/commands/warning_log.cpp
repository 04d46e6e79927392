#include "warning_log.h"

namespace app {

// A look can cost more than a step, so the looks thin out as the run goes on. An edit clears a
// warning, so there is also one before each edit.
simcore::Playhead::Watcher WarningLog::watcherOf(const simcore::Script& script) {
    return [this, &script](const simcore::Simulation& simulation) {
        const simcore::Step step = simulation.step();
        if (first_.empty() &&
            (step >= nextLook_ || script.editsThrough(step + 1) > script.editsThrough(step))) {
            nextLook_ = step + 4 + step / 8;
            if (const simcore::Text warning = simulation.warning(); !warning.empty()) {
                first_ = TR("warnings", "At step %1: %2").with(step, warning);
            }
        }
        return true;
    };
}

simcore::Text WarningLog::about(const simcore::Simulation& reported) const {
    const simcore::Text warning = reported.warning();
    return warning.empty() ? first_ : warning;
}

} // namespace app
