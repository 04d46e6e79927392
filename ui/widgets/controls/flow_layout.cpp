#include "controls/flow_layout.h"

namespace ui {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
    QLayout::setSpacing(4);
}

QList<QRect> FlowLayout::placesIn(const QRect& rect) const {
    const QRect inner = rect - contentsMargins();
    const int rowHeight = sizeHint().shrunkBy(contentsMargins()).height();
    QList<QRect> places;
    QPoint next = inner.topLeft();
    for (const QLayoutItem* item : items_) {
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        int width =
            std::min(inner.width(), (expands ? item->minimumSize() : item->sizeHint()).width());
        if (width > 0 && next.x() > inner.left() && next.x() + width > inner.right() + 1) {
            next = {inner.left(), next.y() + rowHeight + spacing()};
        }
        width = expands ? inner.right() + 1 - next.x() : width;
        places << QRect(next, QSize(width, rowHeight));
        next.rx() += width > 0 ? width + spacing() : 0;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    const QList<QRect> places = placesIn({0, 0, width, 0});
    return places.isEmpty() ? 0 : places.last().bottom() + 1 + contentsMargins().bottom();
}

QSize FlowLayout::sizeHint() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_) {
        largest = largest.expandedTo(item->sizeHint());
    }
    return largest.grownBy(contentsMargins());
}

QSize FlowLayout::minimumSize() const {
    int widest = 0;
    for (const QLayoutItem* item : items_) {
        widest = std::max(widest, item->minimumSize().width());
    }
    return {widest + contentsMargins().left() + contentsMargins().right(), sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesIn(rect);
    for (qsizetype i = 0; i < items_.size(); ++i) {
        items_[i]->setGeometry(places[i]);
    }
}

} // namespace ui
