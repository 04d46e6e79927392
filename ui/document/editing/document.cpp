#include "editing/document.h"

#include "text/wording.h"

#include <algorithm>

namespace ui {

Document::Document(const simcore::Scenario& scenario) {
    connect(&frames_, &FrameSource::settled, this, &Document::followFrame);
    connect(&frames_, &FrameSource::arrived, this, &Document::framed);
    connect(&frames_, &FrameSource::replayed, this, &Document::forgetSavedState);
    connect(&frames_, &FrameSource::progressed, this, [this] { seekIsLong_ = true; });
    open(scenario);
}

void Document::open(const simcore::Scenario& scenario) {
    if (run_ != nullptr) {
        if (&scenario == &this->scenario()) {
            return;
        }
        endGesture();
        cancelSeek();
    }
    run_ = &runs_.try_emplace(scenario.id, scenario).first->second;
    history_ = &histories_[scenario.id];
    connect(history_, &UndoHistory::changed, this, &Document::historyChanged, Qt::UniqueConnection);
    frames_.clear();
    needs_.preview = false;
    lastShown_ = simcore::maxStep;
    lengthBeforeSeek_ = recording().current().length;
    emit opened();
    update();
}

void Document::seek(Step step, const std::optional<StopRule>& stopRule) {
    if (std::exchange(seekIsLong_, false)) {
        run_->recording.endAt(lengthBeforeSeek_);
    }
    needs_.preview = false;
    lengthBeforeSeek_ = recording().current().length;
    const Step from = std::exchange(run_->step, std::clamp<Step>(step, 0, lastShown_));
    run_->recording.reach(recording().current().id, run_->step);
    update(stopRule, from);
}

void Document::cancelSeek() {
    if (seekIsLong_ && frame()) {
        seek(frame()->now.step);
    }
}

void Document::switchTo(simcore::BranchId branch, Step step) {
    endGesture();
    cancelSeek();
    // Switching to the branch compared with swaps the two.
    if (run_->viewState.compared == branch) {
        run_->viewState.compared = recording().current().id;
    }
    run_->recording.select(branch);
    seek(step);
}

void Document::holdAt(Step last) {
    if (std::exchange(lastShown_, last) != last) {
        seek(step());
    }
}

void Document::changeViewState(const std::function<void(ViewState&)>& change) {
    change(run_->viewState);
    if (viewState().selected == simcore::noEntity && viewState().plot.against &&
        viewState().plot.against->ofEntity) {
        run_->viewState.plot.against.reset();
    }
    update(frames_.lastRequest().stopRule, frames_.lastRequest().stopFrom);
}

void Document::changeNeeds(const std::function<void(PanelNeeds&)>& change) {
    change(needs_);
    update(frames_.lastRequest().stopRule, frames_.lastRequest().stopFrom);
}

void Document::setParameters(simcore::Changes changes) {
    const simcore::Settings settings = recording().script().settingsAt(step());
    std::erase_if(changes, [&](const auto& change) {
        return change.first == run_->hidden || settings.value(change.first) == change.second;
    });
    if (changes.empty()) {
        return;
    }
    const Text description =
        TR("undo", "Change of %1").with(settings.parameter(changes.front().first).label);
    const auto isLive = [&](const auto& change) {
        return settings.parameter(change.first).timing == simcore::Timing::live;
    };
    if (std::ranges::all_of(changes, isLive)) {
        edit(description, [&](Run& run) {
            for (const auto& [name, value] : changes) {
                run.recording.edit({run.step, simcore::SetParameter{name, value}});
            }
        });
    } else {
        restart(description, [&](simcore::Settings& start, simcore::Seed&) {
            for (const auto& [name, value] : changes) {
                start.set(name, value);
            }
        });
    }
}

void Document::startWith(const simcore::Settings& settings) {
    restart(TR("parameters", "Preset"),
            [&](simcore::Settings& start, simcore::Seed&) { start = settings; });
}

void Document::setSeed(simcore::Seed seed) {
    if (seed != recording().script().seed()) {
        restart(TR("undo", "Change of the seed"),
                [seed](simcore::Settings&, simcore::Seed& old) { old = seed; });
    }
}

void Document::restart(const Text& description,
                       const std::function<void(simcore::Settings&, simcore::Seed&)>& change) {
    simcore::Settings settings = recording().script().settingsAt(step());
    simcore::Seed seed = recording().script().seed();
    change(settings, seed);
    if (!run_->hidden.empty()) {
        settings.set(run_->hidden, recording().script().settingsAt(step()).value(run_->hidden));
    }
    edit(description, [&](Run& run) {
        // Each move of a slider replaces the last, so that the drag opens one branch.
        if (history_->gestureHasChanges()) {
            run.recording = *beforeGesture_;
        }
        run.recording.restart(settings, seed);
        run.step = 0;
    });
}

void Document::resetParameters() {
    const simcore::Settings now = recording().script().settingsAt(step());
    const auto isChanged = [&](const simcore::Parameter& p) {
        return now.value(p.name) != p.defaultValue && p.name != run_->hidden;
    };
    const Text description = TR("undo", "Reset of the parameters");
    const bool restarts = recording().script().seed() != 1 ||
                          std::ranges::any_of(now.parameters(), [&](const auto& p) {
                              return isChanged(p) && p.timing == simcore::Timing::setUp;
                          });
    if (restarts) {
        restart(description, [&](simcore::Settings& settings, simcore::Seed& seed) {
            settings = scenario().defaults();
            seed = 1;
        });
    } else if (std::ranges::any_of(now.parameters(), isChanged)) {
        edit(description, [&](Run& run) {
            for (const simcore::Parameter& parameter : now.parameters()) {
                if (isChanged(parameter)) {
                    run.recording.edit(
                        {run.step, simcore::SetParameter{parameter.name, parameter.defaultValue}});
                }
            }
        });
    }
}

void Document::act(const simcore::Action& action, const Text& description) {
    try {
        edit(description, [&](Run& run) { run.recording.edit({run.step, action}); });
    } catch (const simcore::BadInput& error) {
        notices_.post(error.message());
    }
}

void Document::reset() { replace(Run(scenario()), TR("undo", "Reset")); }

void Document::load(const Run& saved) {
    recover(saved);
    history_->markSaved();
}

void Document::recover(const Run& run) {
    open(run.recording.script().scenario());
    replace(run, TR("undo", "Opening of a file"));
}

void Document::stage(const Run& run, const Text& description) {
    replace(run, description, Extent::staging);
}

void Document::replace(const Run& run, const Text& description, Extent extent) {
    endGesture();
    cancelSeek();
    lastShown_ = simcore::maxStep;
    commit(std::exchange(*run_, run), description, extent);
}

void Document::commit(Run before, const Text& description, Extent extent) {
    history_->add(
        description,
        [this, stored = std::move(before), extent]() mutable {
            restore(stored, extent != Extent::edit);
        },
        extent != Extent::staging);
    lengthBeforeSeek_ = recording().current().length;
    emit edited();
    update();
}

void Document::markSaved(const QString& path) {
    history_->markSaved();
    changeViewState([&path](ViewState& viewState) { viewState.path = path; });
}

bool Document::isModified(const Run& run) const {
    return histories_.at(run.recording.script().scenario().id).isModified();
}

std::vector<Run> Document::unsaved() const {
    std::vector<Run> runs;
    for (const auto& [id, run] : runs_) {
        if (isModified(run)) {
            runs.push_back(run);
        }
    }
    return runs;
}

void Document::edit(const Text& description, const std::function<void(Run&)>& change) {
    Run after = *run_;
    change(after);
    commit(std::exchange(*run_, std::move(after)), description, Extent::edit);
}

void Document::beginGesture() {
    history_->beginGesture();
    beforeGesture_ = recording();
}

void Document::restore(Run& stored, bool withViewState) {
    std::swap(*run_, stored);
    if (!withViewState) {
        run_->viewState = stored.viewState;
        // Playing is no edit: a branch that the change didn't touch stays as long as it has become.
        for (const simcore::Branch& branch : stored.recording.branches()) {
            const simcore::Branch* same = recording().find(branch.id);
            if (same != nullptr && same->script == branch.script) {
                run_->recording.reach(branch.id, branch.length);
            }
        }
    }
    seekIsLong_ = false;
    emit edited();
    seek(step());
}

void Document::update(const std::optional<StopRule>& stopRule, Step stopFrom) {
    Request request = requestFor(*run_, needs_, lastShown_);
    if (stopRule && stopFrom < request.step) {
        request.stopRule = stopRule;
        request.stopFrom = stopFrom;
    }
    frames_.ask(std::move(request));
    emit changed();
}

void Document::forgetSavedState(const SavedStatePtr& saved) {
    for (auto& [id, run] : runs_) {
        if (run.saved == saved) {
            run.saved.reset();
        }
    }
    update();
}

// The worker may have stopped before the step that was asked for, or have found a body bouncing.
void Document::followFrame() {
    const FramePtr shown = frame();
    seekIsLong_ = false;
    if (shown->now.step != step()) {
        run_->step = shown->now.step;
        run_->recording.endAt(
            shown->stop == Frame::Stop::notFinite ? step() : std::max(lengthBeforeSeek_, step()));
        frames_.acceptAsAnswerTo(requestFor(*run_, needs_, lastShown_));
        emit changed();
    }
    if (shown->now.ofSelected.empty() && viewState().selected != simcore::noEntity) {
        changeViewState([](ViewState& viewState) { viewState.selected = simcore::noEntity; });
    }
    if (shown->other && run_->other() != nullptr) {
        run_->recording.reach(run_->other()->id, shown->other->step);
    }
    if (shown->bouncer) {
        emit framed(); // The player must see this frame before the selection asks for another.
        changeViewState([&](ViewState& viewState) { viewState.selected = *shown->bouncer; });
    }
}

} // namespace ui
