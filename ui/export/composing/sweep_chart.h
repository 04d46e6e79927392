#pragma once

#include "chart/chart.h"
#include "controllers/sweeper.h"

namespace ui {

/// The chosen outcome against the swept parameter, with a dot for each run. There must be a sweep.
[[nodiscard]] Chart chartOf(const Sweeper& sweeper, const Palette& palette);

/// "0.5 → 1.23", for a run that is finished.
[[nodiscard]] QString sayOutcome(const Sweeper& sweeper, std::size_t run);

} // namespace ui
