#pragma once

#include "chart/chart.h"

// How a chart's curves are told apart: their markers, and the legend that names them.
namespace ui {

void paintMarker(Canvas& canvas, const Curve& curve, QPointF at, double radius);
/// A single curve among measured points needs none, and they would look like more points.
[[nodiscard]] bool showsMarkers(const Chart& chart);
/// The marker of a measured point.
void paintRing(Canvas& canvas, const Curve& curve, QPointF at, const Chart& chart);
/// The colour of dense measured points.
[[nodiscard]] inline QColor bandColourOf(const Curve& curve) {
    return withOpacity(curve.colour, 0.3);
}

[[nodiscard]] double legendWidth(const Chart& chart, const QRectF& whole);
void paintLegend(Canvas& canvas, const Chart& chart, const QRectF& box);

} // namespace ui
