#include "render/typesetter.h"

#include <algorithm>

namespace ui {

bool Typesetter::isFree(const QRectF& place) const {
    return pane_.contains(place) && std::ranges::none_of(taken_, [&](const QRectF& other) {
               return other.intersects(place);
           });
}

void Typesetter::writeNear(const Caption& words, QPointF centre) {
    const std::vector<Caption> lines = words.inLines(pane_.width() - 2, 2);
    QRectF place({}, lines.front().extent().expandedTo(lines.back().extent()));
    place.setHeight(place.height() * static_cast<double>(lines.size()));
    const QPointF half(place.width() / 2 + 0.5, place.height() / 2 + 0.5);
    const QPointF inside(
        std::max(pane_.left() + half.x(), std::min(centre.x(), pane_.right() - half.x())),
        std::max(pane_.top() + half.y(), std::min(centre.y(), pane_.bottom() - half.y())));
    const double pitch = place.height() / 2 * (inside.y() > pane_.center().y() ? -1 : 1);
    for (const int rows : {0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8, 10, 12}) {
        place.moveCenter(inside + QPointF(0, rows * pitch));
        if (const QRectF letters = place - QMarginsF(1, 2, 1, 2) * size_; isFree(letters)) {
            canvas_->writeLines(lines, {place.center().x(), place.top()}, Qt::AlignHCenter);
            taken_.push_back(letters);
            return;
        }
    }
}

void Typesetter::heading(const Caption& words, QPointF top, Qt::Alignment side) {
    const double room = side == Qt::AlignLeft ? pane_.right() - top.x() : pane_.width();
    taken_.push_back(canvas_->writeLines(words.inLines(room - 6, 3), top, side));
}

void Typesetter::writeIfFree(const Caption& words, QPointF centre) {
    QRectF place({}, words.extent() - QSizeF(4, 6) * size_);
    place.moveCenter(centre);
    if (isFree(place)) {
        canvas_->write(words, centre);
        taken_.push_back(place);
    }
}

} // namespace ui
