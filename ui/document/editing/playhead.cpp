// Moves through simulated time, and keeps the worker's frame in step with the run that is shown.
#include "editing/document.h"

#include "run/moving_edits.h"

#include <algorithm>

namespace ui {

void Document::seek(Step step, const std::optional<StopRule>& stopRule) {
    if (std::exchange(seekIsLong_, false)) {
        shownRun().recording.endAt(lengthBeforeSeek_);
    }
    needs_.preview = false;
    lengthBeforeSeek_ = recording().current().length;
    const Step from = std::exchange(shownRun().step, std::clamp<Step>(step, 0, lastShown_));
    shownRun().recording.reach(recording().current().id, shownRun().step);
    update(stopRule, from);
}

void Document::moveTo(Step step, const std::optional<StopRule>& stopRule) {
    carryChangesBackTo(std::max<Step>(0, step));
    seek(step, stopRule);
}

// This amends the edit that made the changes, so it is nothing to undo by itself.
void Document::carryChangesBackTo(Step step) {
    // A bookmark means that the changes belong to this step.
    const auto marksThisStep = [this](const Bookmark& each) {
        return isInShownRun(each) && each.branch == recording().current().id &&
               each.step == run().step;
    };
    if (step >= run().step || unfeltChanges(run()).empty() ||
        std::ranges::any_of(bookmarks(), marksThisStep)) {
        return;
    }
    Run moved = run();
    carryChangesBack(moved, step);
    if (showsOwnRun()) {
        state_.contents.put(std::move(moved));
        state_.version = ++newestVersion_;
    } else {
        shownRun() = std::move(moved);
    }
    emit edited();
}

void Document::cancelSeek() {
    if (seekIsLong_) {
        const Step shown = frame() ? frame()->now.step : 0;
        if (!frame() || run().saved) {
            replayedUpTo_ = std::max(shown, replayedUpTo_.value_or(0));
        }
        seek(shown);
    }
}

// A run that is left keeps its saved step if it has not shown any other yet.
void Document::stopLongSeek() {
    if (seekIsLong_ && frame()) {
        seek(frame()->now.step);
    }
}

void Document::switchTo(simcore::BranchId branch, Step step) {
    endGesture();
    stopLongSeek();
    // Switching to the branch compared with swaps the two.
    if (shownRun().viewState.compared == branch) {
        shownRun().viewState.compared = recording().current().id;
    }
    shownRun().recording.select(branch);
    shownRun().followScenario();
    seek(step);
}

void Document::goTo(const Bookmark& bookmark) {
    open(*bookmark.scenario);
    endGesture();
    stopLongSeek();
    lastShown_ = simcore::maxStep;
    standAt(bookmark, shownRun());
    shownRun().pins = pinsAt(bookmark, run(), bookmarks());
    seek(bookmark.step);
}

void Document::holdAt(Step last) {
    if (std::exchange(lastShown_, last) != last) {
        seek(step());
    }
}

void Document::changeViewState(const std::function<void(ViewState&)>& change) {
    change(shownRun().viewState);
    if (viewState().selected == simcore::noEntity && viewState().plot.against &&
        viewState().plot.against->ofEntity) {
        shownRun().viewState.plot.against.reset();
    }
    update(frames_.lastRequest().stopRule, frames_.lastRequest().stopFrom);
}

void Document::changeNeeds(const std::function<void(PanelNeeds&)>& change) {
    change(needs_);
    update(frames_.lastRequest().stopRule, frames_.lastRequest().stopFrom);
}

Request Document::requestNow() const {
    const Step computed = std::max(step(), replayedUpTo_.value_or(simcore::maxStep));
    // Only an open question is worth a copy of the run.
    Request request = lastShown_ < simcore::maxStep
                          ? requestFor(runAsShown(), needs_, std::min(lastShown_, computed))
                          : requestFor(run(), needs_, computed);
    request.checksSaved = !replayedUpTo_;
    return request;
}

void Document::update(const std::optional<StopRule>& stopRule, Step stopFrom) {
    if (hasChangedVersion()) {
        enter(place_);
        return;
    }
    Request request = requestNow();
    if (stopRule && stopFrom < request.step) {
        request.stopRule = stopRule;
        request.stopFrom = stopFrom;
    }
    frames_.ask(std::move(request));
    emit changed();
}

void Document::checkReplay(const SavedStatePtr& saved, std::uint64_t hash) {
    for (auto& [id, each] : state_.contents.runs) {
        if (each.saved == saved) {
            each.saved.reset();
        }
    }
    update();
    if (const Text doubt = saved->replayWarning(hash); !doubt.empty()) {
        notices_.post(doubt);
    }
}

// The worker may have stopped before the step that was asked for, or have found a body bouncing.
void Document::followFrame() {
    const FramePtr shown = frame();
    seekIsLong_ = false;
    if (replayedUpTo_) {
        replayedUpTo_ = std::max(*replayedUpTo_, shown->now.step);
    }
    if (replayedUpTo_ >= recording().current().length && !shown->awaitsReplay) {
        replayedUpTo_.reset();
    }
    if (shown->now.step != step()) {
        shownRun().step = shown->now.step;
        shownRun().recording.endAt(
            shown->stop == Frame::Stop::notFinite ? step() : std::max(lengthBeforeSeek_, step()));
        frames_.acceptAsAnswerTo(requestNow());
        emit changed();
    }
    if (shown->now.ofSelected.empty() && viewState().selected != simcore::noEntity) {
        changeViewState([](ViewState& viewState) { viewState.selected = simcore::noEntity; });
    }
    if (shown->other && shownRun().other() != nullptr) {
        shownRun().recording.reach(shownRun().other()->id, shown->other->step);
    }
    if (shown->bouncer) {
        // The player must see this frame before the selection asks for another.
        emit frameArrived();
        changeViewState([&](ViewState& viewState) { viewState.selected = *shown->bouncer; });
    }
}

Run Document::runAsShown() const { return heldAt(run(), lastShown_); }

} // namespace ui
