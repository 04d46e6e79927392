#pragma once

#include "editing/notices.h"
#include "editing/undo_history.h"
#include "frames/frame_source.h"
#include "frames/request.h"
#include "run/contents.h"

namespace ui {

using simcore::Text;

/// The file that a document came from or went to, as it was then.
struct Origin {
    QString path;
    QByteArray digest; ///< Of its bytes. Another digest means that somebody else has saved it.
    Contents contents;
};

/// The run that a lesson or an exercise has set up. It is no part of the user's document.
struct LessonRun {
    Run run;
    QString purpose; ///< What it was set up for, so that an exercise can recognise its own.
};

/// The user's work, and the one object through which the interface changes it. One run is shown
/// at a time: the document's, the lesson's, or one that the user is only looking at, which joins
/// the document with its first edit. A change takes effect here at once, and the worker's frame for
/// it follows. Panels observe this and never each other.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(const simcore::Scenario& scenario);

    [[nodiscard]] const Run& run() const;
    [[nodiscard]] const ViewState& viewState() const { return run().viewState; }
    [[nodiscard]] const simcore::Recording& recording() const { return run().recording; }
    [[nodiscard]] const simcore::Scenario& scenario() const { return *place_.scenario; }
    [[nodiscard]] Step step() const { return run().step; }
    /// The newest frame of the run that is shown; null until its first has been made.
    [[nodiscard]] const FramePtr& frame() const { return frames_.frame(); }
    /// Whether the frame shows the last change.
    [[nodiscard]] bool isSettled() const { return frames_.isSettled(); }
    [[nodiscard]] FrameSource& frames() { return frames_; }
    [[nodiscard]] UndoHistory& undoHistory() { return history_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    // The document as a whole, in document.cpp.
    [[nodiscard]] const Contents& contents() const { return state_.contents; }
    [[nodiscard]] const std::vector<Bookmark>& bookmarks() const { return contents().bookmarks; }
    /// The run that is shown, with its bookmarks.
    [[nodiscard]] Contents shownContents() const {
        return showsOwnRun() ? contents().only(scenario()) : Contents(run());
    }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] bool isModified() const { return state_.version != savedVersion_; }
    /// Another number after each edit of the contents, and the old one again after Undo.
    [[nodiscard]] std::uint64_t version() const { return state_.version; }
    /// The version is the one that was written. A fit may have made another during the writing.
    void markSaved(Origin origin, std::uint64_t written);
    /// Starts again with other contents and an empty undo history. They count as saved if the
    /// origin has them.
    void replace(const Contents& contents, Origin origin, bool isSaved);

    /// Shows the user's run of a scenario, as it was left.
    void open(const simcore::Scenario& scenario) { show({&scenario, false}); }
    /// The same, but a scenario that the user hasn't touched yet is shown as this run.
    void openUntouchedAs(const Run& start);
    /// Whether the run that is shown is one of the document's.
    [[nodiscard]] bool showsOwnRun() const {
        return !place_.inLesson && contents().has(scenario());
    }
    [[nodiscard]] bool isInShownRun(const Bookmark& bookmark) const {
        return showsOwnRun() && bookmark.shows(scenario());
    }
    [[nodiscard]] bool showsLessonRun() const { return place_.inLesson; }
    [[nodiscard]] const std::optional<LessonRun>& lessonRun() const { return state_.lessonRun; }
    /// There must be one.
    void showLessonRun() { show({&lessonRun()->run.scenario(), true}); }

    // Edits, in document.cpp. Each can be undone, and one that throws BadInput has changed nothing.
    /// Changes the run that is shown.
    void edit(const Text& description, const std::function<void(Run&)>& change);
    /// Changes the bookmarks, or several runs.
    void editContents(const Text& description, const std::function<void(Contents&)>& change);
    /// Adds other contents, and shows their open run.
    void insert(const Contents& other, const Text& description);
    /// Makes the run that is shown part of the document. The lesson's is copied into it.
    void keepRun();
    /// Takes the run that is shown out of the document, with its bookmarks, and starts it afresh.
    void reset(const Text& description);
    /// Puts a run in the place of the lesson's, and shows it.
    void setUpLesson(LessonRun lessonRun);
    /// All the edits between these two are undone together.
    void beginGesture();
    void endGesture() { history_.endGesture(); }

    /// Keeps the text of a program as it is being typed. The editor has its own Undo for that.
    void setDraft(const QString& text);

    // Edits of the parameters, in parameter_edits.cpp.
    /// Throws BadInput for a lower limit above its upper one.
    void setParameters(simcore::Changes changes);
    /// Goes to step 0 of a branch that starts with the values of the present step.
    void startAgain();
    void startWith(const simcore::Settings& settings);
    void setSeed(simcore::Seed seed);
    /// Back to the values and the seed of a script.
    void resetParameters(const simcore::Script& to);
    /// Only posts a notice on a refusal: in a run that is blowing up, the pointer can be anywhere.
    void act(const simcore::Action& action, const Text& description);

    // Moving in simulated time and looking, in playhead.cpp. None of this is an edit.
    void seek(Step step, const std::optional<StopRule>& stopRule = {});
    /// A seek by the user. Going back takes along the changes that no step has felt yet.
    void moveTo(Step step, const std::optional<StopRule>& stopRule = {});
    /// Gives up a long seek or the replay of a file, and stays at the step that is shown.
    void cancelSeek();
    void switchTo(simcore::BranchId branch, Step step);
    /// Shows what a bookmark of the document showed, with its pins.
    void goTo(const Bookmark& bookmark);
    /// Keeps the playhead, and all that looks ahead, at or before a step. Theory looks ahead too.
    void holdAt(Step last);
    [[nodiscard]] Step lastShown() const { return lastShown_; }
    /// The run for an export, which withholds theory while the playhead is held.
    [[nodiscard]] Run runAsShown() const;
    void changeViewState(const std::function<void(ViewState&)>& change);
    [[nodiscard]] const PanelNeeds& needs() const { return needs_; }
    void changeNeeds(const std::function<void(PanelNeeds&)>& change);

signals:
    /// Another run is shown, or another version of its program.
    void opened();
    /// The whole document is another one. The signal opened has come just before.
    void replaced();
    /// The branches, the step, the bookmarks or the view have changed.
    void changed();
    void frameArrived();
    void edited();
    /// A program's text was typed in. The run is as it was.
    void drafted();
    /// Measurements have been laid over the plot.
    void measured();
    /// What can be undone has changed, or the file, or whether the document is modified.
    void historyChanged();

private:
    /// Which run is shown.
    struct Place {
        const simcore::Scenario* scenario = nullptr;
        bool inLesson = false;

        bool operator==(const Place& other) const {
            return inLesson == other.inLesson && shareRun(scenario, other.scenario);
        }
    };

    /// All that Undo brings back.
    struct State {
        Contents contents;
        std::map<std::string, Run> lookedAt; ///< Runs that are in no document, by scenario.
        std::optional<LessonRun> lessonRun;
        std::uint64_t version = 0; ///< A new number with every edit of the contents.

        [[nodiscard]] Run* find(Place place);
    };

    /// What undoing a change does to the run that the change was made in.
    enum class Undoing : std::uint8_t {
        leavesPlayhead, ///< Nothing, unless the change reached into it.
        keepsView,      ///< It is shown again at the step of the change.
        restoresView,   ///< The same, with the view that it had.
    };

    [[nodiscard]] Run& shownRun() { return *state_.find(place_); }
    void show(Place place);
    void enter(Place place);
    /// Whether the current branch has another version of the program than the one that is shown.
    [[nodiscard]] bool hasChangedVersion() const { return &run().scenario() != place_.scenario; }
    void commit(State after, Place place, const Text& description, Undoing undoing);
    void exchange(State& stored, Place place, Undoing undoing);
    void restart(const Text& description,
                 const std::function<void(simcore::Settings&, simcore::Seed&)>& change);
    void carryChangesBackTo(Step step);
    void stopLongSeek();
    [[nodiscard]] Request requestNow() const;
    void update(const std::optional<StopRule>& stopRule = {}, Step stopFrom = 0);
    void followFrame();
    void checkReplay(const SavedStatePtr& saved, std::uint64_t hash);

    State state_;
    Place place_;
    Origin origin_;
    std::uint64_t newestVersion_ = 0;
    std::uint64_t savedVersion_ = 0;
    std::optional<simcore::Recording> beforeGesture_;

    PanelNeeds needs_;
    Step lastShown_ = simcore::maxStep;
    /// The branch's length before the seek under way, and whether that seek is a long one.
    Step lengthBeforeSeek_ = 0;
    bool seekIsLong_ = false;
    /// After the replay of a file was cancelled, the furthest step that has been shown. Nothing is
    /// computed beyond it unasked.
    std::optional<Step> replayedUpTo_;

    Notices notices_;
    UndoHistory history_;
    FrameSource frames_;
};

} // namespace ui
