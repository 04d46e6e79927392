#pragma once

#include "chart/chart.h"

// Chooses the ranges of a chart's axes, makes room for them, and draws them.
namespace ui {

/// Where the parts of a chart go.
struct ChartLayout {
    std::vector<Axes> axes; ///< One for each of Chart::yAxes. They share their area and their x.
    /// For each of them, the strip that holds its numbers, with its title above.
    std::vector<QRectF> strips;
    QRectF legend;
    bool noteHasRow = false; ///< Whether the magnification note stands above the titles.
    std::optional<Axes> residuals;
};

[[nodiscard]] ChartLayout layOut(const Chart& chart, const QRectF& whole);
void paintAxes(Canvas& canvas, const Chart& chart, const ChartLayout& layout);
/// Writes the chart's remark and its magnification note above the curves.
void paintNotes(Canvas& canvas, const Chart& chart, const ChartLayout& layout);

/// The least and the greatest x or y. Both are NaN if there is no point.
[[nodiscard]] simcore::Range extremesOf(const Curve& curve, qreal (QPointF::*part)() const,
                                        bool onlyPositive = false);

} // namespace ui
