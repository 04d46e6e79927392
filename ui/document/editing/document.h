#pragma once

#include "editing/notices.h"
#include "editing/undo_history.h"
#include "frames/frame_source.h"
#include "frames/request.h"

#include <map>

namespace ui {

using simcore::Text;

/// The one object through which the interface changes a run. A change takes effect here at
/// once, and the worker's frame for it follows. Panels observe this and never each other.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(const simcore::Scenario& scenario);

    /// Switches scenario. One that was open before is found as it was left.
    void open(const simcore::Scenario& scenario);

    [[nodiscard]] const Run& run() const { return *run_; }
    [[nodiscard]] const ViewState& viewState() const { return run_->viewState; }
    [[nodiscard]] const simcore::Recording& recording() const { return run_->recording; }
    [[nodiscard]] const simcore::Scenario& scenario() const {
        return recording().script().scenario();
    }
    [[nodiscard]] Step step() const { return run_->step; }
    /// The newest frame of this scenario; null until its first has been made.
    [[nodiscard]] const FramePtr& frame() const { return frames_.frame(); }
    /// Whether the frame shows the last change.
    [[nodiscard]] bool isSettled() const { return frames_.isSettled(); }
    [[nodiscard]] FrameSource& frames() { return frames_; }
    [[nodiscard]] UndoHistory& undoHistory() { return *history_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    // Moving in simulated time. None of this enters the undo stack.
    void seek(Step step, const std::optional<StopRule>& stopRule = {});
    /// Gives up a long seek, and stays at the step that is shown.
    void cancelSeek();
    void switchTo(simcore::BranchId branch, Step step);
    /// Keeps the playhead, and all that looks ahead, at or before a step.
    void holdAt(Step last);
    [[nodiscard]] Step lastShown() const { return lastShown_; }

    void changeViewState(const std::function<void(ViewState&)>& change);
    void changeNeeds(const std::function<void(PanelNeeds&)>& change);

    // Edits. Each can be undone, and one that throws BadInput has changed nothing.
    void setParameters(simcore::Changes changes);
    void startWith(const simcore::Settings& settings);
    void setSeed(simcore::Seed seed);
    void resetParameters();
    /// Only remarks on a refusal: in a run that is blowing up, the pointer can be anywhere.
    void act(const simcore::Action& action, const Text& description);
    /// Makes the run what it is after a fresh start.
    void reset();
    /// Opens the scenario of a saved run, and puts the run in the place of its own.
    void load(const Run& saved);
    /// The same for a run that is in no file of the user's, and so still needs saving.
    void recover(const Run& run);
    /// Puts another run of this scenario in its place. Doesn't mark it as modified.
    void stage(const Run& run, const Text& description);
    void edit(const Text& description, const std::function<void(Run&)>& change);

    /// A copy of the state at the current step, once the worker has got there.
    [[nodiscard]] std::shared_future<simcore::Simulation> stateNow() {
        return frames_.fetch(recording().current().script, step());
    }
    void markSaved(const QString& path);
    /// The runs with edits that are in no file. Playing and looking are no edits.
    [[nodiscard]] std::vector<Run> unsaved() const;
    [[nodiscard]] bool isModified(const Run& run) const;

    /// All the edits between these two are one entry of the undo stack.
    void beginGesture();
    void endGesture() { history_->endGesture(); }

signals:
    void opened();
    /// The branches, the step, the bookmarks or the desk have changed.
    void changed();
    void framed();
    void edited();
    /// Measurements have been laid over the plot.
    void measured();
    /// What can be undone has changed, or whether the run is modified.
    void historyChanged();

private:
    /// Undoing an edit leaves the view as it is. The others bring back the view too.
    enum class Extent : std::uint8_t { edit, whole, staging };

    void replace(const Run& run, const Text& description, Extent extent = Extent::whole);
    void commit(Run before, const Text& description, Extent extent);
    void restore(Run& stored, bool withViewState);
    void restart(const Text& description,
                 const std::function<void(simcore::Settings&, simcore::Seed&)>& change);
    void update(const std::optional<StopRule>& stopRule = {}, Step stopFrom = 0);
    void followFrame();
    void forgetSavedState(const SavedStatePtr& saved);

    std::map<std::string, Run> runs_;
    std::map<std::string, UndoHistory> histories_;
    Run* run_ = nullptr;
    UndoHistory* history_ = nullptr;
    std::optional<simcore::Recording> beforeGesture_;
    PanelNeeds needs_;
    Step lastShown_ = simcore::maxStep;

    /// The branch's length before the seek under way, and whether that seek is a long one.
    Step lengthBeforeSeek_ = 0;
    bool seekIsLong_ = false;
    Notices notices_;
    FrameSource frames_;
};

} // namespace ui
