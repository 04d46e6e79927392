#include "chart/axes.h"

#include "canvas/ticks.h"
#include "chart/legend.h"
#include "text/wording.h"

#include <algorithm>

namespace ui {
namespace {

using simcore::Range;

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();
/// A value that changes by less than this share of itself differs only by rounding.
constexpr double roundingNoise = 1e-9;
constexpr double markerRoom = 12;

Range joined(Range a, Range b) { return {std::fmin(a.min, b.min), std::fmax(a.max, b.max)}; }

/// How much a value changes, as a share of its size.
double variationOf(Range range) {
    return (range.max - range.min) / std::max(std::abs(range.min), std::abs(range.max));
}

Range heightsOn(const Chart& chart, std::size_t axis) {
    Range solid{noValue, noValue};
    Range dashed{noValue, noValue};
    for (const Curve& curve : chart.curves) {
        if (curve.axis == axis) {
            Range& range = curve.dashed ? dashed : solid;
            range = joined(range, extremesOf(curve, &QPointF::y, chart.logY));
        }
    }
    // A compared run that has blown up leaves the plot, or it would flatten the run that is shown.
    const double height = solid.max - solid.min;
    const bool hasBlownUp =
        !chart.logY && variationOf(solid) > 0.01 && dashed.max - dashed.min > 1e4 * height;
    const Range ofCurves = hasBlownUp ? solid : joined(solid, dashed);
    Range all = ofCurves;
    for (const Band& band : chart.bands) {
        for (const double edge : {band.min.value_or(noValue), band.max.value_or(noValue)}) {
            all = band.axis == axis && (edge > 0 || !chart.logY) ? joined(all, {edge, edge}) : all;
        }
    }
    // With nothing but a band to show, the axis starts at zero, as the curve most likely will.
    return std::isnan(ofCurves.min) && !std::isnan(all.min) && !chart.logY ? joined(all, {0, 0})
                                                                           : all;
}

Range axisAround(Range extremes, double padding) {
    const auto [low, high] = extremes;
    if (std::isnan(low) || (low == 0 && high == 0)) {
        return {0, 1};
    }
    // A conserved quantity should look flat, not like magnified rounding noise.
    if (variationOf(extremes) <= roundingNoise) {
        return joined({low * 1.2, high * 1.2}, {0, 0});
    }
    return {low - (high - low) * padding, high + (high - low) * padding};
}

Range logAxisAround(Range extremes, double padding) {
    if (std::isnan(extremes.min)) {
        return {1, 10};
    }
    const double room = variationOf(extremes) <= roundingNoise
                            ? 2
                            : std::exp((std::log(extremes.max) - std::log(extremes.min)) * padding);
    return {std::max(extremes.min / room, 1e-307), std::min(extremes.max * room, 1e308)};
}

/// Round values along an axis, at least this share of its length apart.
std::vector<double> ticksOn(Range range, bool logarithmic, double leastShare) {
    const double decades = logarithmic ? std::log10(range.max) - std::log10(range.min) : 0;
    if (decades < 0.8) {
        const double crowding = logarithmic ? std::sqrt(range.max / range.min) : 1;
        return ticksBetween(range.min, range.max, (range.max - range.min) * leastShare * crowding);
    }
    const double apart = decades * leastShare;
    const std::vector<double> factors = apart < 0.3 ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
    std::vector<double> ticks;
    for (const double power : ticksBetween(std::floor(std::log10(range.min)), std::log10(range.max),
                                           std::max(1.0, apart))) {
        for (const double factor : factors) {
            const double tick = factor * std::pow(10, power);
            if (tick >= range.min * (1 - roundingNoise) &&
                tick <= range.max * (1 + roundingNoise)) {
                ticks.push_back(tick);
            }
        }
    }
    return ticks;
}

/// How far along an axis a value lies, from 0 to 1.
double shareAlong(Range range, bool logarithmic, double value) {
    if (!logarithmic) {
        return (value - range.min) / (range.max - range.min);
    }
    return value > 0 ? (std::log(value) - std::log(range.min)) /
                           (std::log(range.max) - std::log(range.min))
                     : noValue;
}

double valueAlong(Range range, bool logarithmic, double share) {
    return logarithmic ? std::exp(std::lerp(std::log(range.min), std::log(range.max), share))
                       : std::lerp(range.min, range.max, share);
}

Range widthsIn(const Chart& chart) {
    if (!chart.categories.isEmpty()) {
        return {-0.5, static_cast<double>(chart.categories.size())};
    }
    Range all{noValue, noValue};
    for (const Curve& curve : chart.curves) {
        all = joined(all, extremesOf(curve, &QPointF::x, chart.logX));
    }
    if (chart.logX) {
        const double left = chart.x && chart.x->min > 0 ? chart.x->min : all.min;
        return chart.x && left < chart.x->max ? Range{left, chart.x->max}
                                              : logAxisAround(all, chart.padded ? 0.04 : 0);
    }
    return chart.x.value_or(axisAround(all, chart.padded ? 0.04 : 0));
}

/// Widens the ranges that hold zero until it is at one height in all, so that one line marks it.
void alignZeros(std::vector<Range>& ranges) {
    const auto holdsZero = [](Range range) { return range.min <= 0 && range.max >= 0; };
    Range shares{noValue, noValue}; // Of the height, below zero.
    for (const Range range : ranges) {
        const double share = holdsZero(range) ? -range.min / (range.max - range.min) : noValue;
        shares = joined(shares, {share, share});
    }
    const double below = (shares.min + shares.max) / 2;
    for (Range& range : ranges) {
        if (holdsZero(range) && shares.min < shares.max) {
            const double height = std::max(-range.min / below, range.max / (1 - below));
            range = {-below * height, (1 - below) * height};
        }
    }
}

Caption smallText(const QString& text, const Chart& chart) {
    return {text, chart.palette->muted, 11.5 * chart.magnification};
}

QString tickText(double value, Range range) {
    const int leadingDigits = static_cast<int>(-std::log10(variationOf(range)));
    return sayNumber(value, std::clamp(leadingDigits + 4, 6, 15));
}

/// The curves whose markers stand before the title of an axis, to show which axis is whose.
std::vector<const Curve*> ownersOf(const Chart& chart, std::size_t axis) {
    std::vector<const Curve*> owners;
    for (const Curve& curve : chart.curves) {
        if (chart.yAxes.size() > 1 && curve.axis == axis && !curve.dashed && !curve.measured &&
            !curve.name.isEmpty()) {
            owners.push_back(&curve);
        }
    }
    return owners;
}

/// Several axes on the right have no room for more than their units. The legend has the names.
Caption titleOf(const Chart& chart, std::size_t axis, double width) {
    const auto& [name, unit] = chart.yAxes.at(axis);
    const bool isShort = name.isEmpty() || (axis > 0 && chart.yAxes.size() > 2);
    const QString full = unit.isEmpty() ? name : name + " (" + unit + ')';
    return smallText(isShort ? unit : full, chart).inLines(width, 1).front();
}

/// The title starts above the axis on the left, and ends above one on the right.
QRectF titlePlace(const Chart& chart, const ChartLayout& layout, std::size_t axis) {
    const QRectF& strip = layout.strips.at(axis);
    const double room = layout.axes.front().area.width() / (chart.yAxes.size() > 1 ? 2 : 1);
    const QSizeF size =
        titleOf(chart, axis, room).extent() +
        QSizeF(static_cast<double>(ownersOf(chart, axis).size()) * markerRoom * chart.magnification,
               0);
    return {{axis == 0 ? strip.left() + 4 : strip.right() - size.width(),
             strip.top() - size.height() - 4 * chart.magnification},
            size};
}

void paintTitle(Canvas& canvas, const Chart& chart, const ChartLayout& layout, std::size_t axis) {
    const double size = chart.magnification;
    const QRectF place = titlePlace(chart, layout, axis);
    QPointF at(place.left(), place.center().y());
    for (const Curve* owner : ownersOf(chart, axis)) {
        paintMarker(canvas, *owner, at + QPointF(markerRoom / 2 * size, 0), 3.5 * size);
        at.rx() += markerRoom * size;
    }
    canvas.write(titleOf(chart, axis, place.right() - at.x() + 1), at, Qt::AlignLeft);
}

/// Only the first axis rules the grid. The others get a line with ticks.
void paintValueAxis(Canvas& canvas, const Chart& chart, const ChartLayout& layout,
                    std::size_t axis) {
    const double size = chart.magnification;
    const auto& [area, x, y, logX, logY] = layout.axes.at(axis);
    const QRectF& strip = layout.strips.at(axis);
    const Pen plain{chart.palette->muted, 1};
    if (axis > 0) {
        canvas.segment(strip.topLeft(), strip.bottomLeft(), plain);
    }
    // One number alone gives no scale, so on a low plot they may stand closer.
    const std::vector<double> spacious = ticksOn(y, logY, 20 * size / area.height());
    for (const double tick :
         spacious.size() > 1 ? spacious : ticksOn(y, logY, 12 * size / area.height())) {
        const double row = layout.axes.at(axis).toScreen({0, tick}).y();
        const Caption number = smallText(tickText(tick, y), chart);
        if (axis == 0) {
            canvas.segment({area.left(), row}, {area.right(), row},
                           tick == 0 ? plain : Pen{chart.palette->grid, 1});
            canvas.write(number, {area.left() - 2, row}, Qt::AlignRight);
        } else {
            canvas.segment({strip.left(), row}, {strip.left() + 3 * size, row}, plain);
            canvas.write(number, {strip.left() + 3 * size, row}, Qt::AlignLeft);
        }
    }
    paintTitle(canvas, chart, layout, axis);
}

double residualTick(Range heights) { return heights.max / 1.1; }

/// As far above zero as below, and a little beyond a round number.
Range residualHeights(const Chart& chart) {
    double largest = 0;
    for (const Curve& curve : chart.residuals) {
        const auto [low, high] = extremesOf(curve, &QPointF::y);
        largest = std::fmax(largest, std::fmax(-low, high));
    }
    const double reach = 1.1 * (largest > 0 ? roundInterval(largest / 1.05) : 1);
    return {-reach, reach};
}

void paintResidualAxis(Canvas& canvas, const Chart& chart, const Axes& axes) {
    const QRectF& area = axes.area;
    for (const double tick : {-residualTick(axes.y), 0.0, residualTick(axes.y)}) {
        const double row = axes.toScreen({0, tick}).y();
        canvas.segment({area.left(), row}, {area.right(), row},
                       {tick == 0 ? chart.palette->muted : chart.palette->grid, 1});
        canvas.write(smallText(sayNumber(tick), chart), {area.left() - 2, row}, Qt::AlignRight);
    }
    canvas.write(smallText(chart.residualsLabel, chart), area.topLeft(),
                 Qt::AlignLeft | Qt::AlignBottom);
}

void paintBottomAxis(Canvas& canvas, const Chart& chart, const ChartLayout& layout) {
    const Axes axes = layout.residuals.value_or(layout.axes.front());
    const QRectF& area = axes.area;
    // A long title would hide many of the numbers, so it goes under the legend if it fits there.
    const Caption title = smallText(chart.xLabel, chart);
    const bool standsAside = title.extent().width() > area.width() / 4 &&
                             title.extent().width() < layout.legend.width() - 10 &&
                             static_cast<double>(chart.curves.size() + chart.findings.size()) * 33 *
                                     chart.magnification <
                                 area.bottom() - layout.legend.top();
    const QRectF label = standsAside
                             ? canvas.write(title, {layout.legend.left() + 10, area.bottom() + 2},
                                            Qt::AlignLeft | Qt::AlignTop)
                             : canvas.write(title, area.bottomRight() + QPointF(6, 2),
                                            Qt::AlignRight | Qt::AlignTop);
    const bool named = !chart.categories.isEmpty();
    for (const double x :
         named ? ticksBetween(axes.x.min, axes.x.max, 1)
               : ticksOn(axes.x, axes.logX, 55 * chart.magnification / area.width())) {
        const double column = axes.toScreen({x, 0}).x();
        for (const QRectF& each : {area, layout.axes.front().area}) {
            canvas.segment({column, each.top()}, {column, each.bottom()}, {chart.palette->grid, 1});
        }
        const Caption text =
            smallText(named ? chart.categories.value(qRound(x)) : tickText(x, axes.x), chart);
        if (column + text.extent().width() / 2 < label.left()) {
            canvas.write(text, {column, area.bottom() + 2}, Qt::AlignTop);
        }
    }
}

Caption noteOf(const Chart& chart) {
    return {chart.magnificationNote(), chart.palette->ink, 11.5 * chart.magnification, false, false,
            chart.palette->marker};
}

double stripWidth(const Chart& chart, std::size_t axis, Range heights) {
    const double size = chart.magnification;
    double width = 44 * size;
    for (const double y : ticksOn(heights, chart.logY, 1.0 / 8)) {
        width = std::max(width, smallText(tickText(y, heights), chart).extent().width() + 6 * size);
    }
    if (axis == 0 && !chart.residuals.empty()) {
        const QString lowest = sayNumber(-residualTick(residualHeights(chart)));
        width = std::max(width, smallText(lowest, chart).extent().width() + 6 * size);
    }
    const double markers = static_cast<double>(ownersOf(chart, axis).size()) * markerRoom * size;
    const double title = titleOf(chart, axis, 100 * size).extent().width() + markers + 4 * size;
    return axis > 0 && chart.yAxes.size() > 2 ? std::max(width, title) : width;
}

} // namespace

Range extremesOf(const Curve& curve, qreal (QPointF::*part)() const, bool onlyPositive) {
    Range extremes{noValue, noValue};
    for (const QPointF& point : curve.points) {
        const double value = (point.*part)();
        extremes = value > 0 || !onlyPositive ? joined(extremes, {value, value}) : extremes;
    }
    return extremes;
}

QPointF Axes::toScreen(QPointF value) const {
    return {area.left() + shareAlong(x, logX, value.x()) * area.width(),
            area.bottom() - shareAlong(y, logY, value.y()) * area.height()};
}

QPointF Axes::toValue(QPointF point) const {
    return {valueAlong(x, logX, (point.x() - area.left()) / area.width()),
            valueAlong(y, logY, (area.bottom() - point.y()) / area.height())};
}

Axes Chart::axesIn(const QRectF& whole, std::size_t axis) const {
    return layOut(*this, whole).axes.at(axis);
}

QString Chart::magnificationNote() const {
    constexpr double nearlyConstant = 0.05;
    QStringList magnified;
    double largest = 0;
    for (std::size_t axis = 0; axis < yAxes.size(); ++axis) {
        const double variation = variationOf(heightsOn(*this, axis));
        // An axis that closes in on a goal says nothing about how much the curve varies.
        const bool showsGoal = std::ranges::count(bands, axis, &Band::axis) > 0;
        if (!showsGoal && variation > roundingNoise && variation < nearlyConstant) {
            const auto& [name, unit] = yAxes[axis];
            magnified << (unit.isEmpty() ? name : unit);
            largest = std::max(largest, variation);
        }
    }
    if (magnified.isEmpty()) {
        return {};
    }
    const std::string percent = sayNumber(100 * largest, 2).toStdString();
    return say(magnified.size() == std::ssize(yAxes)
                   ? TR("plots", "Magnified: the values vary by only %1 %.").with(percent)
                   : TR("plots", "Magnified (%1): the values vary by only %2 %.")
                         .with(magnified.join(", ").toStdString(), percent));
}

ChartLayout layOut(const Chart& chart, const QRectF& whole) {
    const double size = chart.magnification;
    std::vector<Range> heights;
    heights.reserve(chart.yAxes.size());
    for (std::size_t axis = 0; axis < chart.yAxes.size(); ++axis) {
        heights.push_back((chart.logY ? logAxisAround : axisAround)(heightsOn(chart, axis), 0.06));
    }
    alignZeros(heights);
    heights = chart.y.size() == heights.size() ? chart.y : heights;

    const double legend = legendWidth(chart, whole);
    ChartLayout layout{
        .strips = std::vector<QRectF>(heights.size()),
        .legend = {whole.right() - legend - 4, whole.top() + 4, legend, whole.height() - 8}};
    const Caption note = noteOf(chart);
    const double title = titleOf(chart, 0, whole.width()).extent().width();
    layout.noteHasRow = !note.text.isEmpty() &&
                        (heights.size() > 1 || !chart.remark.isEmpty() ||
                         note.extent().width() + title + legend + 30 * size > whole.width());
    const double forNote = layout.noteHasRow ? 18 * size : 0;
    if (note.extent().width() + legend + 8 > whole.width()) {
        layout.legend.setTop(layout.legend.top() + forNote);
    }
    // Each axis takes a strip from the side of the area, the outermost first.
    QRectF area = whole - QMarginsF(0, 22 * size + forNote, legend + 12 * size, 21 * size);
    const double forResiduals = chart.residuals.empty() ? 0 : 0.27 * area.height() + 14 * size;
    area.setHeight(area.height() - forResiduals);
    for (std::size_t axis = heights.size(); axis-- > 0;) {
        const double width = stripWidth(chart, axis, heights[axis]);
        const double left = axis == 0 ? area.left() : area.right() - width;
        layout.strips[axis] = {left, area.top(), width, area.height()};
        area -= axis == 0 ? QMarginsF(width, 0, 0, 0) : QMarginsF(0, 0, width, 0);
    }
    area.setSize(area.size().expandedTo({1, 1}));
    const Range widths = widthsIn(chart);
    for (const Range range : heights) {
        layout.axes.push_back({area, widths, range, chart.logX, chart.logY});
    }
    if (!chart.residuals.empty()) {
        const double gap = 20 * size;
        layout.residuals = {
            {area.left(), area.bottom() + gap, area.width(), std::max(1.0, forResiduals - gap)},
            widths,
            residualHeights(chart),
            chart.logX};
    }
    return layout;
}

void paintAxes(Canvas& canvas, const Chart& chart, const ChartLayout& layout) {
    paintBottomAxis(canvas, chart, layout);
    if (layout.residuals) {
        paintResidualAxis(canvas, chart, *layout.residuals);
    }
    for (std::size_t axis = 0; axis < layout.axes.size(); ++axis) {
        paintValueAxis(canvas, chart, layout, axis);
    }
}

void paintNotes(Canvas& canvas, const Chart& chart, const ChartLayout& layout) {
    const QRectF& area = layout.axes.front().area;
    const QRectF first = titlePlace(chart, layout, 0);
    const double right =
        layout.axes.size() > 1 ? titlePlace(chart, layout, 1).left() - 6 : area.right();
    Caption note = noteOf(chart);
    if (layout.noteHasRow) {
        canvas.write(note.inLines(layout.legend.right() - first.left(), 1).front(), first.topLeft(),
                     Qt::AlignLeft | Qt::AlignBottom);
        note.text.clear();
    }
    if (!chart.remark.isEmpty()) {
        note = {chart.remark, chart.palette->ink, note.size, true, false, chart.palette->paper};
    }
    if (note.text.isEmpty()) {
        return;
    }
    if (note.extent().width() >= right - first.right() - 6) {
        canvas.writeLines(note.inLines(area.width(), 3), area.topRight(), Qt::AlignRight);
    } else {
        canvas.write(note, {right, first.center().y()}, Qt::AlignRight);
    }
}

} // namespace ui
