#include "chart/chart.h"

#include "canvas/ticks.h"
#include "text/wording.h"

#include <QLineF>
#include <QSet>

#include <algorithm>

namespace ui {
namespace {

using simcore::Range;

Range extremesOf(std::span<const Curve> curves, qreal (QPointF::*part)() const) {
    double low = qQNaN();
    double high = qQNaN();
    for (const Curve& curve : curves) {
        for (const QPointF& point : curve.points) {
            low = std::fmin(low, (point.*part)());
            high = std::fmax(high, (point.*part)());
        }
    }
    return {low, high};
}

Range heightsIn(const Chart& chart) {
    Range all = extremesOf(chart.curves, &QPointF::y);
    for (const Band& band : chart.bands) {
        for (const double edge : {band.min.value_or(qQNaN()), band.max.value_or(qQNaN())}) {
            all = {std::fmin(all.min, edge), std::fmax(all.max, edge)};
        }
    }
    // With nothing but a band to show, the axis starts at zero, as the curve most likely will.
    const bool onlyBands = std::isnan(extremesOf(chart.curves, &QPointF::y).min);
    return onlyBands && !chart.bands.empty() ? Range{std::min(0.0, all.min), std::max(0.0, all.max)}
                                             : all;
}

Range axisAround(Range extremes, double padding) {
    const auto [low, high] = extremes;
    if (std::isnan(low)) {
        return {0, 1};
    }
    // A conserved quantity should look flat, not like magnified rounding noise.
    const double size = std::max(std::abs(low), std::abs(high));
    if (high - low <= size * 1e-9) {
        return size == 0 ? Range{0, 1} : Range{std::min(0.0, low * 1.2), std::max(0.0, high * 1.2)};
    }
    return {low - (high - low) * padding, high + (high - low) * padding};
}

Caption smallText(const QString& text, const Chart& chart) {
    return {text, chart.palette->muted, 11.5 * chart.magnification};
}

QString tickText(double value, Range range) {
    const double spread =
        std::max(std::abs(range.min), std::abs(range.max)) / (range.max - range.min);
    return sayNumber(value, std::clamp(static_cast<int>(std::log10(spread)) + 4, 6, 15));
}

void paintMarker(Canvas& canvas, const Curve& curve, QPointF at, double radius) {
    if (curve.marker % 5 == 0) {
        canvas.disc(at, radius, curve.colour, {});
        return;
    }
    // A square, a triangle, a diamond, and a triangle that points down.
    constexpr std::array<std::pair<int, int>, 4> shapes{{{4, 45}, {3, 90}, {4, 0}, {3, 270}}};
    const int corners = shapes.at(curve.marker % 5 - 1).first;
    const int turn = shapes.at(curve.marker % 5 - 1).second;
    const auto corner = [&](int i) {
        return at + QLineF::fromPolar(radius * 1.3, turn + 360.0 * i / corners).p2();
    };
    for (int i = 0; i < corners; ++i) {
        canvas.triangle(corner(i), corner(i + 1), corner(i + 2), curve.colour);
    }
}

void paintRing(Canvas& canvas, const Curve& curve, QPointF at, const Chart& chart) {
    const double size = chart.magnification;
    canvas.disc(at, 3 * size, withOpacity(chart.palette->paper, 0.5), {curve.colour, 1.3 * size});
}

void paintMeasured(Canvas& canvas, const Curve& curve, const Axes& axes, const Chart& chart) {
    // Where points are dense, draw only one ring for every few pixels: more wouldn't be visible.
    QSet<QPoint> taken;
    for (const QPointF& point : curve.points) {
        const QPointF at = axes.toScreen(point);
        if (axes.area.adjusted(-1, -1, 1, 1).contains(at) && !taken.contains((at / 3).toPoint())) {
            taken.insert((at / 3).toPoint());
            paintRing(canvas, curve, at, chart);
        }
    }
}

void paintCurve(Canvas& canvas, const Curve& curve, const Axes& axes, const Chart& chart) {
    const double size = chart.magnification;
    const Pen pen{curve.colour, 2 * size * chart.palette->lineWeight, curve.dashed};
    QPolygonF piece;
    for (const QPointF& point : curve.points) {
        if (std::isnan(point.x()) || std::isnan(point.y())) {
            canvas.line(std::exchange(piece, {}), pen);
        } else {
            piece << axes.toScreen(point);
        }
    }
    canvas.line(piece, pen);
    constexpr qsizetype markers = 4;
    for (qsizetype i = 0; i < markers && !curve.name.isEmpty() && curve.points.size() > 20; ++i) {
        const auto fifth = static_cast<qsizetype>(curve.marker % 5);
        const QPointF point =
            curve.points[(i * 6 + fifth + 1) * curve.points.size() / (markers * 6)];
        if (!std::isnan(point.x() + point.y())) {
            paintMarker(canvas, curve, axes.toScreen(point), 3.2 * size);
        }
    }
}

QRectF boxOf(const Band& band, const Axes& axes, double size) {
    return QRectF(axes.toScreen({band.x.min, band.max.value_or(axes.y.max)}),
                  axes.toScreen({band.x.max, band.min.value_or(axes.y.min)})) +
           QMarginsF(4, 1, 4, 1) * size;
}

void paintBand(Canvas& canvas, const Band& band, const Axes& axes, const Chart& chart) {
    const QRectF box = boxOf(band, axes, chart.magnification);
    canvas.fill({axes.area.left(), box.top(), axes.area.width(), box.height()},
                withOpacity(band.colour, 0.2));
    canvas.frame(box, {band.colour, 1.5 * chart.magnification});
}

/// Writes the names beside their bands, and after each other where they would meet.
void nameBands(Canvas& canvas, const Axes& axes, const Chart& chart) {
    const double size = chart.magnification;
    QRectF last;
    for (const Band& band : chart.bands) {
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

// The width reserved for a curve's value in the legend. It doesn't depend on the digits, so that
// the plot doesn't shift as they change.
double readingWidth(const Curve& curve) {
    if (curve.measured) {
        return 130;
    }
    return curve.reading.isEmpty() ? 0 : 70 + (curve.reading.contains('e') ? 20 : 0);
}

double legendWidth(const Chart& chart, const QRectF& whole) {
    double width = 0;
    for (const Curve& curve : chart.curves) {
        if (!curve.name.isEmpty()) {
            width = std::max(width, smallText(curve.name, chart).extent().width() +
                                        (29 + readingWidth(curve)) * chart.magnification);
        }
    }
    return std::min(width, whole.width() * 0.5);
}

void paintLegend(Canvas& canvas, const Chart& chart, const QRectF& box) {
    const double size = chart.magnification;
    const double share =
        box.height() / static_cast<double>(std::max<std::size_t>(1, chart.curves.size()));
    const double lineHeight = 13 * size;
    QPointF row = box.topLeft();
    for (const Curve& curve : chart.curves) {
        if (curve.name.isEmpty()) {
            continue;
        }
        const std::vector<Caption> name =
            Caption{curve.name, chart.palette->ink, 11.5 * size}.inLines(
                box.width() - (28 + readingWidth(curve)) * size, share >= 2 * lineHeight ? 2 : 1);
        const QPointF sample = row + QPointF(13, 8) * size;
        if (curve.measured) {
            paintRing(canvas, curve, sample, chart);
        } else {
            canvas.segment(sample - QPointF(13 * size, 0), sample + QPointF(13 * size, 0),
                           {curve.colour, 2 * size, curve.dashed});
            paintMarker(canvas, curve, sample, 3.5 * size);
        }
        canvas.writeLines(name, row + QPointF(28 * size, 0), Qt::AlignLeft);
        canvas.write({curve.reading, curve.colour, 11.5 * size, true}, {box.right(), row.y()},
                     Qt::AlignRight | Qt::AlignTop);
        row.ry() += std::min(share, lineHeight * static_cast<double>(name.size()) + 7 * size);
    }
}

void paintAxes(Canvas& canvas, const Chart& chart, const Axes& axes) {
    const double size = chart.magnification;
    const QRectF& area = axes.area;
    for (const double y : ticksBetween(axes.y.min, axes.y.max,
                                       (axes.y.max - axes.y.min) * 20 * size / area.height())) {
        const double row = axes.toScreen({0, y}).y();
        canvas.segment({area.left(), row}, {area.right(), row},
                       {y == 0 ? chart.palette->muted : chart.palette->grid, 1});
        canvas.write(smallText(tickText(y, axes.y), chart), {area.left() - 2, row}, Qt::AlignRight);
    }
    const QRectF label =
        canvas.write(smallText(chart.xLabel, chart), area.bottomRight() + QPointF(6, 2),
                     Qt::AlignRight | Qt::AlignTop);
    const bool named = !chart.categories.isEmpty();
    for (const double x :
         ticksBetween(axes.x.min, axes.x.max,
                      named ? 1 : (axes.x.max - axes.x.min) * 55 * size / area.width())) {
        const double column = axes.toScreen({x, 0}).x();
        canvas.segment({column, area.top()}, {column, area.bottom()}, {chart.palette->grid, 1});
        const Caption text =
            smallText(named ? chart.categories.value(qRound(x)) : tickText(x, axes.x), chart);
        if (column + text.extent().width() / 2 < label.left()) {
            canvas.write(text, {column, area.bottom() + 2}, Qt::AlignTop);
        }
    }
    canvas.write(smallText(chart.yLabel, chart), area.topLeft(), Qt::AlignLeft | Qt::AlignBottom);
    canvas.write({chart.remark, chart.palette->ink, 12 * size, true, false, chart.palette->paper},
                 area.topRight(), Qt::AlignRight | Qt::AlignBottom);
}

} // namespace

QPointF Axes::toScreen(QPointF value) const {
    return {area.left() + (value.x() - x.min) / (x.max - x.min) * area.width(),
            area.bottom() - (value.y() - y.min) / (y.max - y.min) * area.height()};
}

QPointF Axes::toValue(QPointF point) const {
    return {x.min + (point.x() - area.left()) / area.width() * (x.max - x.min),
            y.min + (area.bottom() - point.y()) / area.height() * (y.max - y.min)};
}

Axes Chart::axesIn(const QRectF& whole) const {
    const double size = magnification;
    const Range heights = axisAround(heightsIn(*this), 0.06);
    double left = 44 * size;
    for (const double y : ticksBetween(heights.min, heights.max, (heights.max - heights.min) / 8)) {
        left = std::max(left, smallText(tickText(y, heights), *this).extent().width() + 6);
    }
    QRectF area = whole - QMarginsF(left, (yLabel.isEmpty() ? 8 : 20) * size,
                                    legendWidth(*this, whole) + 16 * size, 21 * size);
    area.setSize(area.size().expandedTo({1, 1}));
    const Range categoryRange{-0.5, static_cast<double>(categories.size())};
    return {area,
            categories.isEmpty()
                ? x.value_or(axisAround(extremesOf(curves, &QPointF::x), padded ? 0.04 : 0))
                : categoryRange,
            heights};
}

QString Chart::description() const {
    QStringList sentences;
    for (const Curve& curve : curves) {
        const auto [low, high] = extremesOf(std::span(&curve, 1), &QPointF::y);
        sentences << say(TR("description", "%1 against %2: between %3 and %4, now %5.")
                             .with(curve.name.toStdString(), xLabel.toStdString(), low, high,
                                   curve.reading.toStdString()));
    }
    std::ranges::transform(bands, std::back_inserter(sentences), &Band::name);
    return sentences.join(' ');
}

void Chart::paint(Canvas& canvas, const QRectF& whole) const {
    const double size = magnification;
    const Axes axes = axesIn(whole);
    canvas.clip(whole);
    canvas.fill(whole, palette->paper);
    paintAxes(canvas, *this, axes);
    paintLegend(canvas, *this,
                QRectF(whole.right() - legendWidth(*this, whole) - 4, whole.top() + 4,
                       legendWidth(*this, whole), whole.height() - 8));

    canvas.clip(axes.area + QMarginsF(6, 4, 6, 4) * size);
    for (const Band& band : bands) {
        paintBand(canvas, band, axes, *this);
    }
    for (const Curve& curve : curves) {
        (curve.measured ? paintMeasured : paintCurve)(canvas, curve, axes, *this);
    }
    for (const auto& [place, pen] : {std::pair{cursor, Pen{palette->ink, 1.3 * size}},
                                     {pointer, Pen{palette->muted, 1, true}}}) {
        if (place && *place >= axes.x.min && *place <= axes.x.max) {
            canvas.segment(axes.toScreen({*place, axes.y.min}), axes.toScreen({*place, axes.y.max}),
                           pen);
        }
    }
    for (const Curve& curve : curves) {
        if (curve.cursor && !std::isnan(curve.cursor->x() + curve.cursor->y())) {
            paintMarker(canvas, curve, axes.toScreen(*curve.cursor), 4.5 * size);
        }
    }
    nameBands(canvas, axes, *this);
    for (const auto& [point, colour, radius] : dots) {
        if (!std::isnan(point.y())) {
            canvas.disc(axes.toScreen(point), radius * size, colour, {});
        }
    }
    canvas.clip(whole);
}

} // namespace ui
