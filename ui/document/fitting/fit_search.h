#pragma once

#include "fitting/fit_model.h"

namespace ui {

/// The values with the least sum of squares. Going downhill only finds the nearest minimum, and an
/// oscillation has one for every cycle by which it is out. So this tries several starts, until one
/// leaves nothing but noise.
[[nodiscard]] Numbers searchBestValues(FitModel& model);

} // namespace ui
