#pragma once

#include "canvas/canvas.h"

#include <functional>

namespace ui {

/// Places labels so that each lies inside the pane and doesn't overlap those placed before.
class LabelPlacer {
public:
    LabelPlacer(Canvas& canvas, const QRectF& pane, double magnification)
        : canvas_(&canvas), pane_(pane), size_(magnification) {}

    /// Writes a heading at the top of the pane, in up to three lines. Returns its place.
    QRectF heading(const Caption& words, QPointF top, Qt::Alignment side);
    /// Writes at a point, moved up or down as little as it takes to find room.
    void writeNear(const Caption& words, QPointF centre);
    /// Writes near the tip of an arrow, where the label covers the fewest obstacles.
    void writeBeside(const Caption& words, QLineF shaft);
    /// Keeps labels out of a rectangle that an overlay, such as the legend, will cover.
    void reserve(const QRectF& place) { reserved_.push_back(place); }
    /// Adds an obstacle: everything within a distance of a line. For a disc, the
    /// line has no length.
    void avoid(QLineF line, double reach) { obstacles_.emplace_back(line, reach); }
    /// Writes exactly at a point, or not at all if that place is taken.
    void writeIfFree(const Caption& words, QPointF centre);

private:
    /// A candidate centre for a label, and how much worse it is than the ideal one, in pixels.
    struct Spot {
        QPointF centre;
        double cost = 0;
    };
    using Spots = std::function<std::vector<Spot>(QSizeF size)>;

    /// Returns the place that it has chosen.
    QRectF writeAtBest(const Caption& words, const Spots& spotsFor, bool avoids);
    /// The penalty for putting a label in a rectangle; zero if that is free.
    [[nodiscard]] double costOf(const QRectF& place) const;

    Canvas* canvas_;
    QRectF pane_;
    double size_;
    std::vector<QRectF> taken_;
    std::vector<QRectF> reserved_;
    std::vector<std::pair<QLineF, double>> obstacles_;
};

} // namespace ui
