#include "chart/chart.h"

#include "chart/axes.h"
#include "chart/legend.h"
#include "chart/measured.h"
#include "text/wording.h"

#include <QLineF>

#include <algorithm>

namespace ui {
namespace {

bool isDrawable(QPointF place) { return std::isfinite(place.x() + place.y()); }

void paintLine(Canvas& canvas, const QPolygonF& points, const Axes& axes, const Pen& pen) {
    QPolygonF piece;
    for (const QPointF& point : points) {
        if (const QPointF at = axes.toScreen(point); isDrawable(at)) {
            piece << at;
        } else {
            canvas.line(std::exchange(piece, {}), pen);
        }
    }
    canvas.line(piece, pen);
}

void paintOverlay(Canvas& canvas, const Overlay& overlay, const Axes& axes, const Chart& chart) {
    const double size = chart.magnification;
    const Pen pen{chart.palette->force, 1.6 * size * chart.palette->lineWeight, true};
    if (overlay.kind == Overlay::Kind::curve) {
        paintLine(canvas, overlay.points, axes, pen);
    } else if (overlay.kind == Overlay::Kind::tangent) {
        QLineF half(axes.toScreen(overlay.points.first()), axes.toScreen(overlay.points.last()));
        half.setLength(70 * size);
        if (isDrawable(half.p2())) {
            canvas.segment(2 * half.p1() - half.p2(), half.p2(), {pen.colour, pen.width});
        }
    } else {
        const double zero = axes.logY ? axes.area.bottom() : axes.toScreen({0, 0}).y();
        QPolygonF edge;
        for (const QPointF& point : overlay.points) {
            const QPointF at = axes.toScreen(point);
            if (isDrawable(at) && (edge.isEmpty() || (at - edge.last()).manhattanLength() >= 1)) {
                edge << at;
            }
        }
        if (!edge.isEmpty()) {
            edge << QPointF(edge.last().x(), zero) << QPointF(edge.first().x(), zero);
            canvas.polygon(edge, withOpacity(pen.colour, 0.25));
        }
    }
}

void paintStretch(Canvas& canvas, simcore::Range stretch, const Axes& axes, const Chart& chart) {
    const auto columnOf = [&axes](double x) {
        return axes.toScreen({std::clamp(x, axes.x.min, axes.x.max), 0}).x();
    };
    canvas.fill({QPointF(columnOf(stretch.min), axes.area.top()),
                 QPointF(columnOf(stretch.max), axes.area.bottom())},
                withOpacity(chart.palette->accent, 0.1));
}

void paintCurve(Canvas& canvas, const Curve& curve, const Axes& axes, const Chart& chart) {
    const double size = chart.magnification;
    paintLine(canvas, curve.points, axes,
              {curve.colour, 2 * size * chart.palette->lineWeight, curve.dashed});
    const qsizetype markers = showsMarkers(chart) ? 4 : 0;
    for (qsizetype i = 0; i < markers && !curve.name.isEmpty() && curve.points.size() > 20; ++i) {
        const auto fifth = static_cast<qsizetype>(curve.marker % 5);
        const QPointF point =
            curve.points[(i * 6 + fifth + 1) * curve.points.size() / (markers * 6)];
        if (isDrawable(axes.toScreen(point))) {
            paintMarker(canvas, curve, axes.toScreen(point), 3.2 * size);
        }
    }
}

QRectF boxOf(const Band& band, const Axes& axes, double size) {
    // A logarithmic axis has no place for 0.
    const auto placeOf = [&axes](double x, double y) {
        return axes.toScreen({axes.logX ? std::max(x, axes.x.min) : x, std::max(y, axes.y.min)});
    };
    return QRectF(placeOf(band.x.min, band.max.value_or(axes.y.max)),
                  placeOf(band.x.max, band.min.value_or(axes.y.min))) +
           QMarginsF(4, 1, 4, 1) * size;
}

void paintBand(Canvas& canvas, const Band& band, const Axes& axes, const Chart& chart) {
    const QRectF box = boxOf(band, axes, chart.magnification);
    canvas.fill({axes.area.left(), box.top(), axes.area.width(), box.height()},
                withOpacity(band.colour, 0.2));
    canvas.frame(box, {band.colour, 1.5 * chart.magnification});
}

/// Writes the names beside their bands, and after each other where they would meet.
void nameBands(Canvas& canvas, const ChartLayout& layout, const Chart& chart) {
    const double size = chart.magnification;
    QRectF last;
    for (const Band& band : chart.bands) {
        const Axes& axes = layout.axes.at(band.axis);
        const Caption name{band.name, band.colour, 11.5 * size,
                           true,      false,       withOpacity(chart.palette->paper, 0.85)};
        const QRectF box = boxOf(band, axes, size);
        const double above = box.top() - name.extent().height();
        QRectF place({axes.area.left() + 4, above >= axes.area.top()
                                                ? above
                                                : std::min(box.bottom(), box.top() + 16 * size)},
                     name.extent());
        if (place.intersects(last)) {
            place.moveLeft(last.right() + 6);
        }
        if (place.right() <= axes.area.right()) {
            last = canvas.write(name, place.topLeft(), Qt::AlignLeft | Qt::AlignTop);
        }
    }
}

} // namespace

QString Chart::description() const {
    QStringList sentences;
    for (const Curve& curve : curves) {
        const auto [low, high] = extremesOf(curve, &QPointF::y);
        sentences << say(TR("description", "%1 against %2: between %3 and %4, now %5.")
                             .with(curve.name.toStdString(), xLabel.toStdString(), low, high,
                                   curve.reading.toStdString()));
    }
    std::ranges::transform(bands, std::back_inserter(sentences), &Band::name);
    return (sentences << magnificationNote() << findings.join("; ")).join(' ').trimmed();
}

void Chart::paint(Canvas& canvas, const QRectF& whole) const {
    const double size = magnification;
    const ChartLayout layout = layOut(*this, whole);
    const Axes& axes = layout.axes.front();
    canvas.clip(whole);
    canvas.fill(whole, palette->paper);
    paintAxes(canvas, *this, layout);
    paintLegend(canvas, *this, layout.legend);

    canvas.clip(axes.area + QMarginsF(6, 4, 6, 4) * size);
    for (const Band& band : bands) {
        paintBand(canvas, band, layout.axes.at(band.axis), *this);
    }
    if (stretch) {
        paintStretch(canvas, *stretch, axes, *this);
    }
    for (const bool measured : {true, false}) {
        for (const Curve& curve : curves) {
            if (curve.measured == measured) {
                (measured ? paintMeasured : paintCurve)(canvas, curve, layout.axes.at(curve.axis),
                                                        *this);
            }
        }
    }
    if (overlay) {
        paintOverlay(canvas, *overlay, layout.axes.at(overlay->axis), *this);
    }
    for (const auto& [place, pen] : {std::pair{cursor, Pen{palette->ink, 1.3 * size}},
                                     {pointer, Pen{palette->muted, 1, true}}}) {
        if (place && *place >= axes.x.min && *place <= axes.x.max) {
            canvas.segment(axes.toScreen({*place, axes.y.min}), axes.toScreen({*place, axes.y.max}),
                           pen);
        }
    }
    for (const Curve& curve : curves) {
        if (curve.cursor && isDrawable(axes.toScreen(*curve.cursor))) {
            paintMarker(canvas, curve, layout.axes.at(curve.axis).toScreen(*curve.cursor),
                        4.5 * size);
        }
    }
    nameBands(canvas, layout, *this);
    for (const auto& [point, colour, radius] : dots) {
        if (isDrawable(axes.toScreen(point))) {
            canvas.disc(axes.toScreen(point), radius * size, colour, {});
        }
    }
    canvas.clip(whole);
    for (const Curve& curve : residuals) {
        paintMeasured(canvas, curve, layout.residuals.value_or(axes), *this);
    }
    paintNotes(canvas, *this, layout);
}

} // namespace ui
