#pragma once

#include "run/run.h"

namespace ui {

/// What the visible panels need beyond the picture.
struct PanelNeeds {
    int plotViews = 0;
    int stepViews = 0;
    std::optional<StepRange> tableRows;
    bool preview = false;
    bool playing = false; ///< Too fast for anyone to read a step's numbers.
};

/// The steps that the plot covers, unless it is zoomed: all that has been played,
/// and with a frame all that has been measured too.
[[nodiscard]] Step extentOf(const Run& run, const Frame* frame = nullptr);

/// A round number of steps that holds these, so that an axis grows in jumps and doesn't creep.
[[nodiscard]] Step roomFor(Step steps);

/// No query looks beyond the last step that may be shown.
[[nodiscard]] Request requestFor(const Run& run, const PanelNeeds& needs, Step lastShown);

} // namespace ui
