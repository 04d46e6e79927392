#include "study/staging.h"

namespace ui {

namespace {

/// The step at which two scripts part.
Step forkBetween(const simcore::Script& a, const simcore::Script& b) {
    if (a.fingerprint(0) != b.fingerprint(0)) {
        return 0;
    }
    const std::size_t shared = sharedEdits(a, b);
    const auto nextEdit = [shared](const simcore::Script& script) {
        return shared < script.edits().size() ? script.edits()[shared].step : simcore::maxStep;
    };
    return std::min(nextEdit(a), nextEdit(b));
}

simcore::BranchId goToBranchOf(const ScriptPtr& script, Run& run) {
    simcore::Recording& recording = run.recording;
    const auto same =
        std::ranges::find(recording.branches(), script->fingerprint(),
                          [](const auto& branch) { return branch.script->fingerprint(); });
    if (same != recording.branches().end()) {
        recording.select(same->id);
    } else {
        const Step fork = forkBetween(recording.script(), *script);
        recording.reach(recording.current().id, fork);
        recording.open(script, fork);
    }
    return recording.current().id;
}

} // namespace

Run staged(Run run, const Setup& setup, const std::string& hidden) {
    if (setup.changesRun) {
        if (!run.hidden.empty() || !hidden.empty()) {
            Run fresh(setup.script->scenario());
            fresh.viewState.pinnedParameters = run.viewState.pinnedParameters;
            fresh.viewState.pinnedControls = run.viewState.pinnedControls;
            run = fresh;
            run.hidden = hidden;
        }
        const simcore::Branch& only = run.recording.current();
        const bool untouched = run.recording.branches().size() == 1 && only.length == 0 &&
                               only.script->edits().empty() && run.bookmarks.empty();
        const ScriptPtr compared = hidden.empty() ? setup.compared : nullptr;
        if (untouched) {
            run.recording = simcore::Recording(compared ? *compared : *setup.script);
        }
        run.viewState.compared =
            compared ? std::optional(goToBranchOf(compared, run)) : std::nullopt;
        run.recording.reach(goToBranchOf(setup.script, run), setup.step);
        if (!setup.script->edits().empty()) {
            run.recording.reach(run.recording.current().id, setup.script->edits().back().step);
        }
        run.step = setup.step;
    }
    if (setup.changesRun || setup.selected != simcore::noEntity) {
        run.viewState.selected = setup.selected;
    }
    // Curves of an object that is no longer selected would leave the plot empty.
    const bool orphaned = run.viewState.selected == simcore::noEntity &&
                          (std::ranges::any_of(run.viewState.plot.curves, &Channel::ofEntity) ||
                           run.viewState.plot.against.value_or(Channel()).ofEntity);
    run.viewState.plot = setup.plot.value_or(orphaned ? Run(setup.script->scenario()).viewState.plot
                                                      : run.viewState.plot);
    run.viewState.plot.zoom.reset();
    return run;
}

} // namespace ui
