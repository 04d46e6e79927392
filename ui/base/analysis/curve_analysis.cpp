#include "analysis/curve_analysis.h"

#include "analysis/curve_fit.h"
#include "analysis/spectrum.h"
#include "text/wording.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace ui {
namespace {

bool hasValue(QPointF point) { return std::isfinite(point.x()) && std::isfinite(point.y()); }

/// The slope of the parabola through a point and its neighbours. On logarithmic axes it is the
/// slope that the plot shows: the exponent of a power, or the rate of an exponential.
Finding slopeAt(const Analysis& analysis, const Points& points, qsizetype cursor) {
    const auto asShown = [&](qsizetype i) {
        const QPointF point = points.value(i, {qQNaN(), qQNaN()});
        return QPointF(analysis.logX ? std::log(point.x()) : point.x(),
                       analysis.logY ? std::log(point.y()) : point.y());
    };
    const QPointF here = asShown(cursor);
    Points others;
    for (const qsizetype away : {-1, 1, -2, 2}) {
        const QPointF way = asShown(cursor + away) - here;
        if (hasValue(way) && way.x() != 0 && others.size() < 2) {
            others << way;
        }
    }
    if (others.isEmpty()) {
        throw simcore::BadInput(TR("analysis", "The curve has no slope at the cursor."));
    }
    const QPointF a = others.first();
    const QPointF b = others.last();
    const double slope = a.x() == b.x()
                             ? a.y() / a.x()
                             : (a.y() / a.x() * b.x() - b.y() / b.x() * a.x()) / (b.x() - a.x());
    const auto tangentAt = [&](double way) {
        const QPointF point = here + QPointF(way, slope * way);
        return QPointF(analysis.logX ? std::exp(point.x()) : point.x(),
                       analysis.logY ? std::exp(point.y()) : point.y());
    };
    return {.tool = CurveTool::slope,
            .coefficients = {{"slope", "", {slope}, analysis.logY ? 0 : 1, analysis.logX ? 0 : -1}},
            .curve = {tangentAt(0), tangentAt(std::abs(a.x()))},
            .count = others.size() + 1};
}

/// Trapezoids along the curve, each cut off at the ends of the stretch. Where the curve runs to the
/// left they count as negative, so a closed loop gives the area inside it.
Finding areaUnder(const Analysis& analysis, const Points& points) {
    const auto [from, to] = analysis.stretch.value_or(std::pair(-qInf(), qInf()));
    Finding finding{.tool = CurveTool::area};
    double area = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF start = points[i - 1];
        const QPointF way = points[i] - start;
        const double left = std::clamp(start.x(), from, to);
        const double right = std::clamp(points[i].x(), from, to);
        if (hasValue(way) && left != right) {
            const QPointF first = start + way * ((left - start.x()) / way.x());
            const QPointF second = start + way * ((right - start.x()) / way.x());
            area += (first.y() + second.y()) / 2 * (right - left);
            if (finding.curve.isEmpty() || finding.curve.last() != first) {
                finding.curve << first;
            }
            finding.curve << second;
        }
    }
    if (finding.curve.isEmpty()) {
        throw simcore::BadInput(
            TR("analysis", "This needs at least %1 points in the stretch.").with(2));
    }
    finding.coefficients = {{"area", "", {area}, 1, 1}};
    finding.count = finding.curve.size();
    return finding;
}

Finding spectrumAndPeak(Points points) {
    sortAndRequire(points, 8);
    const Spectrum spectrum = spectrumOf(points);
    if (spectrum.peak.x() == 0) {
        throw simcore::BadInput(TR("analysis", "The curve is constant, so it has no spectrum."));
    }
    return {.tool = CurveTool::spectrum,
            .coefficients = {{"frequency", "f", {spectrum.peak.x()}, 0, -1},
                             {"period", "T", {1 / spectrum.peak.x()}, 0, 1},
                             {"amplitude", "A", {spectrum.peak.y()}, 1, 0},
                             {"resolution", "Δf", {spectrum.resolution}, 0, -1}},
            .curve = spectrum.amplitudes,
            .count = points.size()};
}

QString bracketed(const QString& term) {
    static const QRegularExpression compound("[ /·]");
    return term.contains(compound) ? '(' + term + ')' : term;
}

QString quotientOf(const QString& above, const QString& below) {
    if (below.isEmpty() || above == below) {
        return below.isEmpty() ? above : QString();
    }
    if (above.endsWith('/' + below)) {
        return above + u'²';
    }
    if (above.endsWith('/' + below + u'²')) {
        return above.chopped(1) + u'³';
    }
    return (above.isEmpty() ? "1" : above) + '/' + bracketed(below);
}

QString productOf(const QString& first, const QString& second) {
    if (first.isEmpty() || second.isEmpty()) {
        return first + second;
    }
    if (first.endsWith('/' + second)) {
        return first.chopped(second.size() + 1);
    }
    if (first.endsWith('/' + second + u'²')) {
        return first.chopped(1);
    }
    return first == second ? bracketed(first) + u'²' : bracketed(first) + u'·' + bracketed(second);
}

QString equationOf(const Finding& finding, const AxisName& x, const AxisName& y) {
    const QString plain = bracketed(x.symbol);
    const QString shifted = finding.origin == 0 ? plain : '(' + x.symbol + " − " + x.symbol + "₀)";
    switch (finding.tool) {
    case CurveTool::line:
        return y.symbol + " = a·" + plain + " + b";
    case CurveTool::power:
        // Dividing by the unit lets A keep the unit of y, whatever the exponent.
        return y.symbol + " = A·" +
               (x.unit.isEmpty() ? plain : '(' + x.symbol + " / " + bracketed(x.unit) + ')') + u'ⁿ';
    case CurveTool::exponential:
        return y.symbol + " = A·exp(k·" + shifted + ')';
    default:
        return y.symbol + " = A·exp(−γ·" + shifted + ")·sin(ω·" + shifted + " + φ) + C";
    }
}

} // namespace

const QStringList& curveToolNames() {
    static const QStringList names{"none",  "slope",       "area",        "line",
                                   "power", "exponential", "damped_sine", "spectrum"};
    return names;
}

Text labelOf(CurveTool tool) {
    const std::array labels{TR("analysis", "No analysis"),
                            TR("analysis", "Slope at the cursor"),
                            TR("analysis", "Area"),
                            TR("analysis", "Fit a line"),
                            TR("analysis", "Fit a power"),
                            TR("analysis", "Fit an exponential"),
                            TR("analysis", "Fit a damped sine"),
                            TR("analysis", "Spectrum")};
    return labels.at(static_cast<std::size_t>(tool));
}

Finding analyse(const Analysis& analysis, const Points& points, qsizetype cursor) try {
    if (!analysis.takesStretch()) {
        return analysis.tool == CurveTool::slope ? slopeAt(analysis, points, cursor) : Finding();
    }
    const auto [from, to] = analysis.stretch.value_or(std::pair(-qInf(), qInf()));
    // A step's time may be a rounding error away from the time that was typed for it.
    const double slack = analysis.stretch ? (to - from) * 1e-9 : 0;
    Points inside = points;
    inside.removeIf([low = from - slack, high = to + slack](QPointF point) {
        return !hasValue(point) || point.x() < low || point.x() > high;
    });
    if (inside.size() > mostAnalysedPoints) {
        throw simcore::BadInput(
            TR("analysis", "Choose a stretch of at most %1 points.").with(mostAnalysedPoints));
    }
    if (analysis.tool == CurveTool::area) {
        return areaUnder(analysis, points);
    }
    return analysis.tool == CurveTool::spectrum ? spectrumAndPeak(inside)
                                                : fitCurve(analysis, inside);
} catch (const simcore::BadInput& error) {
    return {.tool = analysis.tool, .problem = error.message()};
}

QString unitOf(const Coefficient& coefficient, const AxisName& x, const AxisName& y) {
    const std::string_view name = coefficient.name;
    if (name == "phase" || name == "angular_frequency") {
        return quotientOf("rad", name == "phase" ? QString() : x.unit);
    }
    if ((name == "frequency" || name == "resolution") && x.unit == "s") {
        return "Hz";
    }
    QString above = coefficient.powerOfY > 0 ? y.unit : QString();
    if (coefficient.powerOfX == 0) {
        return above;
    }
    return coefficient.powerOfX > 0 ? productOf(above, x.unit) : quotientOf(above, x.unit);
}

QStringList sayFinding(const Finding& finding, const AxisName& x, const AxisName& y) {
    if (finding.coefficients.empty()) {
        return finding.problem.empty() ? QStringList() : QStringList{say(finding.problem)};
    }
    const auto amount = [&](const Coefficient& each) {
        // A simulated curve has no noise, and would fill the line with digits.
        const auto [value, error] = each.estimate;
        return sayEstimate({value, std::max(error, 1e-6 * std::abs(value))}, unitOf(each, x, y));
    };
    const Coefficient& first = finding.coefficients.front();
    if (finding.tool == CurveTool::slope) {
        const auto differential = [](const AxisName& axis, int power) {
            return (power == 0 ? "d ln " : "d") + bracketed(axis.symbol);
        };
        return {differential(y, first.powerOfY) + " / " + differential(x, first.powerOfX) + " = " +
                amount(first)};
    }
    if (finding.tool == CurveTool::area) {
        return {"∫ " + y.symbol + " d" + bracketed(x.symbol) + " = " + amount(first)};
    }
    QStringList lines{finding.tool == CurveTool::spectrum ? say(TR("analysis", "Highest peak"))
                                                          : equationOf(finding, x, y)};
    for (const Coefficient& each : finding.coefficients) {
        lines << each.symbol + (" = " + amount(each));
    }
    if (finding.origin != 0) {
        lines << x.symbol + "₀ = " + sayEstimate({finding.origin}, x.unit);
    }
    return lines;
}

} // namespace ui
