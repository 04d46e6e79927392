#pragma once

#include "run/run.h"

namespace ui {

/// What the visible panels need beyond the picture.
struct PanelNeeds {
    int plotViews = 0;
    int stepViews = 0;
    std::optional<StepRange> tableRows;
    std::size_t line = 0;
    std::optional<LineSearch> search;
    bool preview = false;
    bool playing = false; ///< During playback nobody can read a step's numbers.
};

/// The steps that the plot covers, unless it is zoomed: all that has been played,
/// and with a frame all that has been measured too.
[[nodiscard]] Step extentOf(const Run& run, const Frame* frame = nullptr);

/// Rounds a number of steps up, so that an axis grows in jumps and not with every step.
[[nodiscard]] Step roundedAxisLength(Step steps, const simcore::Scenario& scenario);

/// The curve that the plot's analysis is about. Nothing if it can't be shown.
[[nodiscard]] std::optional<Channel> analysedChannel(const Run& run);
/// Whether the analysis is about the measurement that lies over that curve.
[[nodiscard]] bool analysesMeasurement(const Run& run);

/// A run as it may be shown while a lecture's question at that step is open, if there is one.
[[nodiscard]] Run heldAt(Run run, Step lastShown);

/// The request for a run's present step. None of its queries reaches beyond lastShown.
[[nodiscard]] Request requestFor(const Run& run, const PanelNeeds& needs, Step lastShown);

} // namespace ui
