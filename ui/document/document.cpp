#include "document/document.h"

#include "text/language.h"
#include "text/wording.h"

#include <algorithm>

namespace ui {

/// The one undo command. It holds the run as it is on the other side of the change, and
/// undo and redo both swap that with the present one. Scripts are shared, so this is small.
class Document::Change final : public QUndoCommand {
public:
    Change(Document& document, Run before, const Text& description, Extent extent)
        : document_(&document), stored_(std::move(before)), extent_(extent) {
        onLanguage(&lifetime_, [this, description] { setText(say(description)); });
    }

    [[nodiscard]] bool isWork() const { return extent_ != Extent::staging; }
    void undo() override { document_->restore(stored_, extent_ != Extent::edit); }
    void redo() override {
        // QUndoStack calls this once on push, when the change has been made already.
        if (std::exchange(pushed_, true)) {
            undo();
        }
    }

private:
    Document* document_;
    Run stored_;
    Extent extent_;
    bool pushed_ = false;
    QObject lifetime_;
};

Document::Document(const simcore::Scenario& scenario) {
    connect(&worker_, &Worker::made, this, &Document::take, Qt::QueuedConnection);
    connect(&worker_, &Worker::replayed, this, &Document::takeReplay, Qt::QueuedConnection);
    connect(&worker_, &Worker::failed, this, &Document::failed, Qt::QueuedConnection);
    connect(
        &worker_, &Worker::progressed, this,
        [this](std::uint64_t serial, Step reached) {
            if (serial == serial_ && !isSettled()) {
                seekIsLong_ = true;
                emit progressed(static_cast<double>(reached) /
                                static_cast<double>(std::max<Step>(1, step())));
            }
        },
        Qt::QueuedConnection);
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
    const auto [stack, isNew] = undoStacks_.try_emplace(scenario.id);
    if (isNew) {
        stack->second.setUndoLimit(500); // Or a long day's edits would fill the memory.
        undoGroup_.addStack(&stack->second);
    }
    undoGroup_.setActiveStack(&stack->second);
    frame_.reset();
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
    if (seekIsLong_ && frame_) {
        seek(frame_->now.step);
    }
}

void Document::switchTo(simcore::BranchId branch, Step step) {
    endGesture();
    cancelSeek();
    // Switching to the branch compared with swaps the two.
    if (run_->desk.compared == branch) {
        run_->desk.compared = recording().current().id;
    }
    run_->recording.select(branch);
    seek(step);
}

void Document::holdAt(Step last) {
    if (std::exchange(lastShown_, last) != last) {
        seek(step());
    }
}

void Document::changeDesk(const std::function<void(Desk&)>& change) {
    change(run_->desk);
    if (desk().selected == simcore::noEntity && desk().plot.against &&
        desk().plot.against->ofEntity) {
        run_->desk.plot.against.reset();
    }
    update(request_.stopRule, request_.stopFrom);
}

void Document::changeNeeds(const std::function<void(Needs&)>& change) {
    change(needs_);
    update(request_.stopRule, request_.stopFrom);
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
        if (gesture_ && gesture_->description) {
            run.recording = gesture_->before.recording;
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
        emit remarked(error.message());
    }
}

void Document::reset() { replace(Run(scenario()), TR("undo", "Reset")); }

void Document::load(const Run& saved) {
    recover(saved);
    undoGroup_.activeStack()->setClean();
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
    undoGroup_.activeStack()->push(
        new Change(*this, std::exchange(*run_, run), description, extent));
    lengthBeforeSeek_ = recording().current().length;
    emit edited();
    update();
}

void Document::markSaved(const QString& path) {
    undoGroup_.activeStack()->setClean();
    changeDesk([&path](Desk& desk) { desk.path = path; });
}

bool Document::isModified(const Run& run) const {
    const QUndoStack& stack = undoStacks_.at(run.recording.script().scenario().id);
    bool modified = stack.cleanIndex() < 0 || (&run == run_ && gesture_ && gesture_->description);
    for (int i = std::min(stack.index(), stack.cleanIndex());
         !modified && i < std::max(stack.index(), stack.cleanIndex()); ++i) {
        modified = dynamic_cast<const Change&>(*stack.command(i)).isWork();
    }
    return modified;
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
    Run before = std::exchange(*run_, std::move(after));
    if (!gesture_) {
        undoGroup_.activeStack()->push(
            new Change(*this, std::move(before), description, Extent::edit));
    } else if (!gesture_->description) {
        gesture_ = {std::move(before), description};
    }
    lengthBeforeSeek_ = recording().current().length;
    emit edited();
    update();
}

void Document::beginGesture() {
    endGesture();
    gesture_ = {*run_, {}};
}

void Document::endGesture() {
    if (const auto ended = std::exchange(gesture_, {}); ended && ended->description) {
        undoGroup_.activeStack()->push(
            new Change(*this, ended->before, *ended->description, Extent::edit));
    }
}

void Document::restore(Run& stored, bool withDesk) {
    // The stack is in the middle of a move, so an unfinished gesture can't be pushed onto it.
    gesture_.reset();
    std::swap(*run_, stored);
    if (!withDesk) {
        run_->desk = stored.desk;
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
    if (request != request_ || !frame_) {
        request_ = std::move(request);
        serial_ = worker_.submit(request_);
    }
    emit changed();
}

void Document::takeReplay(const SavedStatePtr& saved, std::uint64_t hash) {
    for (auto& [id, run] : runs_) {
        if (run.saved == saved) {
            run.saved.reset();
        }
    }
    request_ = {}; // What is shown may have come from the file's state.
    update();
    emit replayed(saved, hash);
}

void Document::take(const FramePtr& frame) {
    if (&frame->scenario() != &scenario()) {
        return;
    }
    const bool isNews = !isSettled();
    frame_ = frame;
    if (isSettled() && isNews) {
        seekIsLong_ = false;
        request_.stopRule.reset();
        request_.stopFrom = 0;
        if (frame->now.step != step()) {
            run_->step = frame->now.step;
            run_->recording.endAt(frame->stop == Frame::Stop::notFinite
                                      ? step()
                                      : std::max(lengthBeforeSeek_, step()));
            request_ = requestFor(*run_, needs_, lastShown_);
            emit changed();
        }
        if (frame->now.ofSelected.empty() && desk().selected != simcore::noEntity) {
            changeDesk([](Desk& desk) { desk.selected = simcore::noEntity; });
        }
        if (frame->other && run_->other() != nullptr) {
            run_->recording.reach(run_->other()->id, frame->other->step);
        }
        if (frame->bouncer) {
            emit framed();
            changeDesk([&](Desk& desk) { desk.selected = *frame->bouncer; });
        }
    }
    emit framed();
}

} // namespace ui
