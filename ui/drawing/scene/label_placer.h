#pragma once

#include "canvas/canvas.h"

#include <functional>

namespace ui {

/// Writes words into a pane, each inside it and clear of those written before.
class LabelPlacer {
public:
    LabelPlacer(Canvas& canvas, const QRectF& pane, double magnification)
        : canvas_(&canvas), pane_(pane), size_(magnification) {}

    /// At the top of the pane, in up to three lines.
    void heading(const Caption& words, QPointF top, Qt::Alignment side);
    /// As little above or below a point as it takes to find room.
    void writeNear(const Caption& words, QPointF centre);
    /// Near the tip of an arrow, where it covers least of what is to be avoided.
    void writeBeside(const Caption& words, QLineF shaft);
    /// Keeps a place free for what is going to lie over the scene.
    void reserve(const QRectF& place) { reserved_.push_back(place); }
    /// All within a distance of a line, which for a disc has no length.
    void avoid(QLineF line, double reach) { obstacles_.emplace_back(line, reach); }
    /// There or nowhere.
    void writeIfFree(const Caption& words, QPointF centre);

private:
    /// A centre for some words, and how much worse it is than the best, in pixels.
    struct Spot {
        QPointF centre;
        double cost = 0;
    };
    using Spots = std::function<std::vector<Spot>(QSizeF size)>;

    void writeAtBest(const Caption& words, const Spots& spotsFor, bool avoids);
    /// Zero if it is free.
    [[nodiscard]] double costOf(const QRectF& place) const;

    Canvas* canvas_;
    QRectF pane_;
    double size_;
    std::vector<QRectF> taken_;
    std::vector<QRectF> reserved_;
    std::vector<std::pair<QLineF, double>> obstacles_;
};

} // namespace ui
