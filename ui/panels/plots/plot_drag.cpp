#include "plots/plot_drag.h"

#include <QApplication>

namespace ui {
namespace {

/// Without the digits that a pixel can't tell.
double roundedToPixel(double value, double pixel) {
    const double unit = std::pow(10, std::floor(std::log10(std::abs(pixel))));
    return unit > 0 ? QString::number(std::round(value / unit) * unit, 'g', 14).toDouble() : value;
}

} // namespace

bool PlotDrag::moveTo(QPointF point) {
    hasMoved = hasMoved || (point - start).manhattanLength() >= QApplication::startDragDistance();
    return hasMoved;
}

std::pair<double, double> PlotDrag::stretchTo(QPointF point) const {
    const auto valueAt = [this](QPointF at) {
        const double x = axes.toValue(at).x();
        return roundedToPixel(x, axes.toValue(at + QPointF(1, 0)).x() - x);
    };
    return std::minmax({valueAt(start), valueAt(point)});
}

Alignment PlotDrag::alignmentAt(QPointF point, const Measurement& measurement,
                                Fitter::Dragging dragging) const {
    Alignment alignment = measurement.alignment;
    const QPointF from = axes.toValue(start);
    const QPointF to = axes.toValue(point);
    const QPointF pixel = axes.toValue(point + QPointF(1, -1)) - to;
    if (dragging == Fitter::Dragging::shift) {
        // A hand that means to go straight up strays a little to the side.
        const QPointF way = point - start;
        if (std::abs(way.x()) > std::abs(way.y()) / 8) {
            alignment.delay = roundedToPixel(alignment.delay - (to - from).x(), pixel.x());
        }
        if (std::abs(way.y()) > std::abs(way.x()) / 8) {
            alignment.offset = roundedToPixel(alignment.offset - (to - from).y() * alignment.scale,
                                              pixel.y() * alignment.scale);
        }
    } else if (dragging == Fitter::Dragging::scale) {
        if (std::min(std::abs(from.y()), std::abs(to.y())) > pixel.y()) {
            alignment.scale =
                QString::number(alignment.scale * from.y() / to.y(), 'g', 3).toDouble();
        }
    } else {
        const auto [left, right] = stretchTo(point);
        const QPolygonF& rows = measurement.points;
        const auto first = std::ranges::lower_bound(rows, left + alignment.delay, {}, &QPointF::x);
        const auto end = std::ranges::upper_bound(rows, right + alignment.delay, {}, &QPointF::x);
        if (first != end) {
            alignment.skippedFirst = first - rows.begin();
            alignment.skippedLast = rows.end() - end;
        }
    }
    return alignment;
}

} // namespace ui
