#pragma once

#include <QLineF>
#include <QRectF>

#include <algorithm>
#include <optional>

namespace ui {

/// The part of a segment inside a rectangle, if there is one.
inline std::optional<QLineF> partWithin(const QRectF& rect, const QLineF& segment) {
    double first = 0;
    double last = 1;
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change == 0) {
            last = start < low || start > high ? -1 : last;
        } else {
            first = std::max(first, std::min((low - start) / change, (high - start) / change));
            last = std::min(last, std::max((low - start) / change, (high - start) / change));
        }
    };
    narrow(segment.x1(), segment.dx(), rect.left(), rect.right());
    narrow(segment.y1(), segment.dy(), rect.top(), rect.bottom());
    return first <= last ? std::optional(QLineF(segment.pointAt(first), segment.pointAt(last)))
                         : std::nullopt;
}

} // namespace ui
