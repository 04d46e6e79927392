#pragma once

#include "chart/chart.h"
#include "controllers/fitter.h"

namespace ui {

/// A press of the button in a plot, with the axes as they were then.
struct PlotDrag {
    Axes axes;
    QPointF start;
    bool hasMoved = false;

    /// Returns whether the pointer has gone further than it does in a click.
    bool moveTo(QPointF point);
    /// The values of the horizontal axis between the press and a point, to the pixel.
    [[nodiscard]] std::pair<double, double> stretchTo(QPointF point) const;
    /// The alignment with which the measurement, as it was at the press, follows the pointer.
    [[nodiscard]] Alignment alignmentAt(QPointF point, const Measurement& measurement,
                                        Fitter::Dragging dragging) const;
};

} // namespace ui
