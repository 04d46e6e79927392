#include "chart/measured.h"

#include "chart/legend.h"

#include <QSet>

#include <algorithm>

namespace ui {
namespace {

/// The band from the lowest to the highest point of each column of pixels. A gap in the data is a
/// gap in the band.
void paintEnvelope(Canvas& canvas, const QPolygonF& places, const QColor& colour, double size) {
    const QPointF rim(0, 2.5 * size);
    QPolygonF top;
    QPolygonF bottom;
    const auto close = [&] {
        top.prepend(top.first() - QPointF(size, 0));
        bottom.prepend(bottom.first() - QPointF(size, 0));
        top << top.last() + QPointF(size, 0);
        bottom << bottom.last() + QPointF(size, 0);
        std::ranges::reverse(bottom);
        canvas.polygon(std::exchange(top, {}) + std::exchange(bottom, {}), colour);
    };
    for (const QPointF& at : places) {
        if (!top.isEmpty() && at.x() - top.last().x() > 12 * size) {
            close();
        }
        if (top.isEmpty() || at.x() - top.last().x() >= 1.5 * size) {
            top << at - rim;
            bottom << at + rim;
        }
        top.last().setY(std::min(top.last().y(), at.y() - rim.y()));
        bottom.last().setY(std::max(bottom.last().y(), at.y() + rim.y()));
    }
    if (!top.isEmpty()) {
        close();
    }
}

} // namespace

bool Chart::isDense(const Curve& curve) const {
    constexpr qsizetype mostRings = 200;
    const auto isInSight = [this](QPointF point) {
        return !x || (point.x() >= x->min && point.x() <= x->max);
    };
    return curve.measured && std::ranges::count_if(curve.points, isInSight) > mostRings;
}

void paintMeasured(Canvas& canvas, const Curve& curve, const Axes& axes, const Chart& chart) {
    QPolygonF places;
    for (const QPointF& point : curve.points) {
        const QPointF at = axes.toScreen(point);
        if (std::isfinite(at.x() + at.y()) && axes.area.adjusted(-1, -1, 1, 1).contains(at)) {
            places << at;
        }
    }
    const bool isDense = chart.isDense(curve);
    if (isDense && std::ranges::is_sorted(places, {}, &QPointF::x)) {
        paintEnvelope(canvas, places, bandColourOf(curve), chart.magnification);
        return;
    }
    // One mark for every few pixels is enough: more wouldn't be visible.
    QSet<QPoint> taken;
    for (const QPointF& at : std::as_const(places)) {
        if (taken.contains((at / 3).toPoint())) {
            continue;
        }
        taken.insert((at / 3).toPoint());
        if (isDense) {
            canvas.disc(at, 2 * chart.magnification, bandColourOf(curve), {});
        } else {
            paintRing(canvas, curve, at, chart);
        }
    }
}

} // namespace ui
