#pragma once

#include "chart/chart.h"

namespace ui {

/// Draws measured points: as rings, or where they are dense as a faint band.
void paintMeasured(Canvas& canvas, const Curve& curve, const Axes& axes, const Chart& chart);

} // namespace ui
