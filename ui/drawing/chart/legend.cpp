#include "chart/legend.h"

#include <QLineF>

#include <algorithm>
#include <array>

namespace ui {
namespace {

// The width reserved for a curve's value in the legend. It doesn't depend on the digits, so that
// the plot doesn't shift as they change. A measurement's RMS has a line of its own.
double readingWidth(const Curve& curve) {
    return curve.reading.isEmpty() || curve.measured ? 0
                                                     : 70 + (curve.reading.contains('e') ? 20 : 0);
}

/// Writes the findings into a box, in smaller letters if that is what it takes.
void paintFindings(Canvas& canvas, const Chart& chart, const QRectF& box) {
    for (const double size : {11.5, 10.5, 9.5, 8.5}) {
        std::vector<Caption> lines;
        for (const QString& finding : chart.findings) {
            std::ranges::copy(
                Caption{finding, chart.palette->ink, size * chart.magnification}.inLines(
                    box.width(), 6),
                std::back_inserter(lines));
        }
        const double lineHeight = 1.3 * size * chart.magnification;
        if (lineHeight * static_cast<double>(lines.size()) <= box.height() || size < 9) {
            QPointF row = box.topLeft();
            for (const Caption& line : lines) {
                canvas.write(line, row, Qt::AlignLeft | Qt::AlignTop);
                row.ry() += lineHeight;
            }
            return;
        }
    }
}

} // namespace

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

bool showsMarkers(const Chart& chart) {
    return chart.curves.size() != 2 || !chart.curves.back().measured;
}

void paintRing(Canvas& canvas, const Curve& curve, QPointF at, const Chart& chart) {
    const double size = chart.magnification;
    canvas.disc(at, 3 * size, withOpacity(chart.palette->paper, 0.5), {curve.colour, 1.3 * size});
}

double legendWidth(const Chart& chart, const QRectF& whole) {
    double width = 0;
    for (const Curve& curve : chart.curves) {
        if (!curve.name.isEmpty()) {
            width = std::max(width,
                             Caption{curve.name, {}, 11.5 * chart.magnification}.extent().width() +
                                 (29 + readingWidth(curve)) * chart.magnification);
            width = std::max(width, curve.measured ? 150 * chart.magnification : 0);
        }
    }
    // The width grows in jumps, so that the plot doesn't shift with every digit.
    for (const QString& finding : chart.findings) {
        const double needed = Caption{finding, {}, 11.5}.extent().width();
        width = std::max(width, std::min(std::ceil(needed / 20) * 20 * chart.magnification,
                                         whole.width() * 0.35));
    }
    return std::min(width, whole.width() * 0.5);
}

void paintLegend(Canvas& canvas, const Chart& chart, const QRectF& box) {
    const double size = chart.magnification;
    const double lineHeight = 13 * size;
    const auto readings = std::ranges::count_if(chart.curves, &Curve::measured);
    const double share = (box.height() - static_cast<double>(readings) * (lineHeight + size)) /
                         static_cast<double>(std::max<std::size_t>(1, chart.curves.size()));
    QPointF row = box.topLeft();
    for (const Curve& curve : chart.curves) {
        const Caption whole{curve.name, chart.palette->ink, 11.5 * size};
        if (curve.name.isEmpty() || row.y() + whole.extent().height() > box.bottom() + 4) {
            continue;
        }
        const std::vector<Caption> name = whole.inLines(
            box.width() - (28 + readingWidth(curve)) * size, share >= 2 * lineHeight ? 2 : 1);
        const QPointF sample = row + QPointF(13, 8) * size;
        if (chart.isDense(curve)) {
            canvas.fill({sample - QPointF(13, 4) * size, QSizeF(26, 8) * size},
                        bandColourOf(curve));
        } else if (curve.measured) {
            paintRing(canvas, curve, sample, chart);
        } else {
            canvas.segment(sample - QPointF(13 * size, 0), sample + QPointF(13 * size, 0),
                           {curve.colour, 2 * size, curve.dashed});
            if (showsMarkers(chart)) {
                paintMarker(canvas, curve, sample, 3.5 * size);
            }
        }
        canvas.writeLines(name, row + QPointF(28 * size, 0), Qt::AlignLeft);
        const Caption reading{curve.reading, curve.colour, 11.5 * size, true};
        const double nameHeight = lineHeight * static_cast<double>(name.size());
        if (curve.measured) {
            canvas.write(reading, row + QPointF(28 * size, nameHeight + size),
                         Qt::AlignLeft | Qt::AlignTop);
            row.ry() += lineHeight + size;
        } else {
            canvas.write(reading, {box.right(), row.y()}, Qt::AlignRight | Qt::AlignTop);
        }
        row.ry() += std::clamp(share, nameHeight, nameHeight + 7 * size);
    }
    paintFindings(canvas, chart, {row, box.bottomRight()});
}

} // namespace ui
