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
    std::size_t axis = 0; ///< Its index in Chart::yAxes.
    bool dashed = false;
    bool measured = false; ///< If so, it is drawn as a ring at each point, or as a band.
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
    std::size_t axis = 0;
};

/// A vertical axis. Curves share one only if they have the same unit.
struct ValueAxis {
    QString name; ///< Empty if its curves show different quantities.
    QString unit;
};

/// What an analysis draws over a curve. It has no say in the ranges of the axes.
struct Overlay {
    enum class Kind : std::uint8_t { curve, tangent, area };
    Kind kind = Kind::curve;
    QPolygonF points; ///< A tangent touches at the first, and points to the second.
    std::size_t axis = 0;
};

/// Maps values onto the plotting area.
struct Axes {
    QRectF area;
    simcore::Range x;
    simcore::Range y;
    bool logX = false;
    bool logY = false;

    /// NaN for a value that a logarithmic axis can't show.
    [[nodiscard]] QPointF toScreen(QPointF value) const;
    [[nodiscard]] QPointF toValue(QPointF point) const;
};

/// A plot as plain data, and how to draw it.
struct Chart {
    QString xLabel;
    std::vector<ValueAxis> yAxes{{}}; ///< The first is on the left, and the others on the right.
    QString remark;
    QStringList categories; ///< Names for x = 0, 1, 2, …
    std::vector<Curve> curves;
    std::vector<Dot> dots;
    std::vector<Band> bands;
    std::optional<simcore::Range> x; ///< If empty, the range fits the curves.
    std::vector<simcore::Range> y;   ///< One for each vertical axis, or else none.
    bool logX = false;
    bool logY = false;
    std::optional<simcore::Range> stretch; ///< A part of the horizontal axis to highlight.
    std::optional<Overlay> overlay;
    QStringList findings; ///< Lines to write under the legend.
    /// Measured minus simulated values, for a plot of their own under the main one.
    std::vector<Curve> residuals;
    QString residualsLabel;
    std::optional<double> cursor;
    std::optional<double> pointer;
    bool padded = false; ///< Whether there is room left and right of the outermost points.
    const Palette* palette = &exportPalette();
    double magnification = 1;

    [[nodiscard]] Axes axesIn(const QRectF& whole, std::size_t axis = 0) const;
    /// Whether a measured curve has so many points in sight that rings would hide everything.
    [[nodiscard]] bool isDense(const Curve& curve) const;
    /// Says which axes magnify a value that hardly changes. Empty if none does.
    [[nodiscard]] QString magnificationNote() const;
    void paint(Canvas& canvas, const QRectF& whole) const;
    /// The range and the reading of each curve, in words.
    [[nodiscard]] QString description() const;
};

} // namespace ui
