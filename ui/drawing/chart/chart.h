#pragma once

#include "canvas/canvas.h"
#include "canvas/palette.h"

#include <simcore/parameters.h>

#include <QStringList>

namespace ui {

/// A curve has a colour, and a marker shape as well for those who can't tell the colours apart.
struct Curve {
    QString name; ///< One without a name stays out of the legend and has no markers.
    QString reading;
    QColor colour;
    std::size_t marker = 0;
    bool dashed = false;
    bool measured = false; ///< If so, it is drawn as a ring at each point, without a line.
    QPolygonF points;      ///< A NaN breaks the line.
    std::optional<QPointF> cursor;
};

struct Dot {
    QPointF point;
    QColor colour;
    double radius = 4;
};

/// A range of values to reach, across the whole plot. It is boxed in where it counts.
struct Band {
    QString name;
    QColor colour;
    simcore::Range x;
    std::optional<double> min;
    std::optional<double> max;
};

/// Maps values onto the plotting area.
struct Axes {
    QRectF area;
    simcore::Range x;
    simcore::Range y;

    [[nodiscard]] QPointF toScreen(QPointF value) const;
    [[nodiscard]] QPointF toValue(QPointF point) const;
};

/// A plot as plain data, and how to draw it.
struct Chart {
    QString xLabel;
    QString yLabel;
    QString remark;
    QStringList categories; ///< Names for x = 0, 1, 2, …
    std::vector<Curve> curves;
    std::vector<Dot> dots;
    std::vector<Band> bands;
    std::optional<simcore::Range> x; ///< If empty, the range fits the curves.
    std::optional<double> cursor;
    std::optional<double> pointer;
    bool padded = false; ///< Whether there is room left and right of the outermost points.
    const Palette* palette = &exportPalette();
    double magnification = 1;

    [[nodiscard]] Axes axesIn(const QRectF& whole) const;
    void paint(Canvas& canvas, const QRectF& whole) const;
    /// The range and the reading of each curve, in words.
    [[nodiscard]] QString description() const;
};

} // namespace ui
