#pragma once

#include "chart/chart.h"
#include "run/run.h"

namespace ui {

/// The plot that a run's view state asks for, from the samples in a frame. The legend reads
/// the values at the playhead, or at the step under the pointer if there is one.
[[nodiscard]] Chart chartOf(const Frame& frame, const Run& run, const Palette& palette,
                            std::optional<Step> pointedAt = {});

[[nodiscard]] AxisName nameInEquations(const simcore::Quantity& quantity);
[[nodiscard]] AxisName horizontalNameOf(const Run& run);

/// The steps along the time axis: the zoomed ones, or a round number beyond all that was played.
[[nodiscard]] StepRange plottedSteps(const Run& run, const Frame* frame);

} // namespace ui
