#pragma once

#include "render/canvas.h"

namespace ui {

/// Writes words into a pane, each inside it and clear of those written before.
class Typesetter {
public:
    Typesetter(Canvas& canvas, const QRectF& pane, double magnification)
        : canvas_(&canvas), pane_(pane), size_(magnification) {}

    /// At the top of the pane, in up to three lines.
    void heading(const Caption& words, QPointF top, Qt::Alignment side);
    /// As little above or below a point as it takes to find room.
    void writeNear(const Caption& words, QPointF centre);
    /// There or nowhere.
    void writeIfFree(const Caption& words, QPointF centre);

private:
    [[nodiscard]] bool isFree(const QRectF& place) const;

    Canvas* canvas_;
    QRectF pane_;
    double size_;
    std::vector<QRectF> taken_;
};

} // namespace ui
