#pragma once

#include "frames/frame.h"

namespace ui {

struct FoundLine {
    Step step = 0;
    std::size_t line = 0; ///< Among those that ran in the step.
};

/// Carries out a request's search. Gives nothing if there is no such line, or if the watcher ends
/// it.
[[nodiscard]] std::optional<FoundLine> searchLines(const Request& request,
                                                   simcore::Playhead& playhead,
                                                   const simcore::Playhead::Watcher& watcher);

} // namespace ui
