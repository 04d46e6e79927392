#pragma once

#include "document/frame.h"

namespace ui {

/// Turns requests into frames. It owns all the history, and belongs to one thread.
class FrameMaker {
public:
    /// Is told the step reached so far, and returns false to give up.
    using Progress = std::function<bool(Step)>;

    explicit FrameMaker(std::size_t budget = simcore::History::defaultBudget);

    /// A frame whose queries are still unanswered, or nothing if it was given up.
    [[nodiscard]] std::optional<Frame> make(const Request& request, const Progress& progress);
    /// Answers the frame's queries as far as mayGoOn allows.
    void answer(Frame& frame, const std::function<bool()>& mayGoOn);

private:
    simcore::History history_;
    // One playhead for each job, so that in playback each has only a few steps to go.
    simcore::Playhead main_;
    simcore::Playhead other_;
    simcore::Playhead aside_;
    simcore::Playhead ahead_;
    Series series_;
    Step lastStep_ = 0;
};

} // namespace ui
