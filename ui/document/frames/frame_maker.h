#pragma once

#include "frames/analyst.h"

namespace ui {

/// Turns requests into frames. It owns all the history, and belongs to one thread.
class FrameMaker {
public:
    /// A progress callback. It gets the step reached so far, and returns false to cancel.
    using Progress = std::function<bool(Step)>;

    explicit FrameMaker(std::size_t budget = simcore::History::defaultBudget);
    /// Shares a history that this thread has filled already.
    FrameMaker(simcore::History history, std::size_t plotBudget);

    /// A frame whose queries are still unanswered, or nothing if it was cancelled.
    [[nodiscard]] std::optional<Frame> make(const Request& request, const Progress& progress);
    /// Answers the frame's queries as far as mayGoOn allows.
    void answer(Frame& frame, const Request& request, const std::function<bool()>& mayGoOn);

    [[nodiscard]] std::size_t bytesUsed() const {
        return history_.bytesUsed() + plotCache_.bytesUsed();
    }
    /// Gives nothing if it was given up.
    [[nodiscard]] std::optional<simcore::Simulation>
    stateAt(const simcore::Script& script, Step step, const std::function<bool()>& mayGoOn);

    /// Takes a file's state as a short cut, and starts the replay that will check it. The replay of
    /// any other is given up.
    void loadSavedState(const SavedStatePtr& saved);
    /// Whether the replay of a file has yet to get to the step where it was saved.
    [[nodiscard]] bool isChecking() const { return stateBeingChecked_ != nullptr; }
    /// Whether the history may hold states that come from another file's unchecked state.
    [[nodiscard]] bool trustsOtherThan(const SavedStatePtr& saved) const {
        return cached_ && stateBeingChecked_ != saved;
    }
    struct Replayed {
        SavedStatePtr saved;
        std::uint64_t hash = 0;
        bool savedStateWasWrong = false; ///< If so, discard all that came from it.
    };
    /// Continues that replay, and returns its outcome once it has reached the saved step.
    [[nodiscard]] std::optional<Replayed> checkSavedState(const std::function<bool()>& mayGoOn);
    /// Makes sure that this saved state is never loaded again.
    void forget(const SavedStatePtr& saved) { statesSeen_.emplace_back(saved); }

private:
    /// Puts the main playhead on the file's state, if that lies on the way to a step.
    bool startFromCache(const simcore::Script& script, Step step);
    [[nodiscard]] std::optional<Frame> makeAfterSearch(Request request, const Progress& progress);
    // These two return false if they were cancelled.
    bool addOther(Frame& frame, const Request& request, const simcore::Playhead::Watcher& watcher);
    bool addExplanation(Frame& frame, const Request& request,
                        const simcore::Playhead::Watcher& watcher);

    simcore::History history_;
    // One playhead for each job, so that in playback each has only a few steps to go.
    simcore::Playhead main_;
    simcore::Playhead other_;
    simcore::Playhead previousStep_;
    simcore::Playhead previewPlayhead_;
    simcore::Playhead checkingPlayhead_;
    SavedStatePtr stateBeingChecked_;
    std::optional<simcore::Simulation> cached_; ///< The state that it holds, if that can be read.
    bool standsOnCache_ = false;
    std::vector<std::weak_ptr<const SavedState>> statesSeen_;
    Analyst analyst_{history_};
    PlotCache plotCache_;
    Step lastStep_ = 0;
    std::optional<simcore::Fingerprint> otherStart_;
};

} // namespace ui
