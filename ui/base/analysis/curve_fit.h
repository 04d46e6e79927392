#pragma once

#include "analysis/curve_analysis.h"

namespace ui {

/// Fits a line, a power, an exponential or a damped sine. Throws BadInput if the points don't allow
/// it.
[[nodiscard]] Finding fitCurve(const Analysis& analysis, Points points);

/// Sorts points by x. Throws BadInput if there are fewer than needed, or all have the same x.
void sortAndRequire(Points& points, qsizetype needed);

} // namespace ui
