#include "analysis/curve_fit.h"

#include "analysis/spectrum.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ui {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// A family of curves, with the members from which to start the search.
struct CurveFamily {
    std::function<double(const Numbers&, double)> valueAt;
    std::vector<Coefficient> coefficients;
    std::vector<Unknown> unknowns;
    std::vector<Numbers> starts;
};

double spanOf(const Points& points) { return points.last().x() - points.first().x(); }

QPointF furthestFromZero(const Points& points) {
    return *std::ranges::max_element(points, {}, [](QPointF point) { return std::abs(point.y()); });
}

double heightOf(const Points& points) {
    return std::max(1e-300, std::abs(furthestFromZero(points).y()));
}

CurveFamily straightLines(const Points& points) {
    const Line line = lineThrough(points);
    return {[](const Numbers& c, double x) { return c[0] * x + c[1]; },
            {{"slope", "a", {}, 1, -1}, {"intercept", "b", {}, 1, 0}},
            {{heightOf(points) / spanOf(points)}, {heightOf(points)}},
            {{line.slope, line.intercept}}};
}

/// A · exp(k · u(x)). With u = ln x that is a power.
CurveFamily growthCurves(const Points& points, const std::function<double(double)>& u,
                         std::vector<Coefficient> coefficients) {
    const double largest = furthestFromZero(points).y();
    const double sign = largest < 0 ? -1 : 1;
    const double reach = u(points.last().x()) - u(points.first().x());
    CurveFamily family{[u](const Numbers& c, double x) { return c[0] * std::exp(c[1] * u(x)); },
                       std::move(coefficients),
                       {{1e-300}, {1 / reach}}};
    // Noise rules the logarithms of small values, so a second start leaves those out.
    for (const double least : {0.0, 0.1}) {
        Points logarithms;
        for (const QPointF& point : points) {
            if (sign * point.y() > least * std::abs(largest)) {
                logarithms << QPointF(u(point.x()), std::log(sign * point.y()));
            }
        }
        const Line line = lineThrough(logarithms);
        family.starts.push_back({sign * std::exp(line.intercept), line.slope});
    }
    return family;
}

CurveFamily dampedSines(const Points& points, double origin) {
    const double span = spanOf(points);
    CurveFamily family{[origin](const Numbers& c, double x) {
                           const double t = x - origin;
                           return c[0] * std::exp(-c[1] * t) * std::sin(c[2] * t + c[3]) + c[4];
                       },
                       {{"amplitude", "A", {}, 1, 0},
                        {"damping", "γ", {}, 0, -1},
                        {"angular_frequency", "ω", {}, 0, -1},
                        {"phase", "φ", {}, 0, 0},
                        {"offset", "C", {}, 1, 0}},
                       {{heightOf(points)},
                        {1 / span},
                        {1 / span, {-1e300, 1e300}, true},
                        {1, {-1e300, 1e300}, true},
                        {heightOf(points)}}};
    // An oscillation that dies early shows best in the first part of the record.
    for (const qsizetype part : {1, 3, 9}) {
        const Points early = points.first(points.size() / part);
        if (part > 1 && (early.size() < 12 || spanOf(early) <= 0)) {
            break;
        }
        const double omega = fullTurn * spectrumOf(early).peak.x();
        const Line trend = lineThrough(early);
        const double level = trend.intercept + trend.slope * (origin + spanOf(early) / 2);
        double sine = 0;
        double cosine = 0;
        for (const QPointF& point : early) {
            sine += (point.y() - level) * std::sin(omega * (point.x() - origin));
            cosine += (point.y() - level) * std::cos(omega * (point.x() - origin));
        }
        family.starts.push_back({2 * std::hypot(sine, cosine) / static_cast<double>(early.size()),
                                 part > 1 ? 1 / spanOf(early) : 0, omega, std::atan2(cosine, sine),
                                 level});
    }
    return family;
}

/// The same damped sine with A > 0, ω > 0 and φ between −π and π.
void normaliseSine(Numbers& c) {
    if (c[2] < 0) {
        c = {-c[0], c[1], -c[2], -c[3], c[4]};
    }
    c[3] = std::remainder(c[3] + (c[0] < 0 ? std::numbers::pi : 0), fullTurn);
    c[0] = std::abs(c[0]);
}

CurveFamily familyFor(CurveTool tool, const Points& points, double origin) {
    switch (tool) {
    case CurveTool::power:
        return growthCurves(points, [](double x) { return std::log(x); },
                            {{"factor", "A", {}, 1, 0}, {"exponent", "n", {}, 0, 0}});
    case CurveTool::exponential:
        return growthCurves(points, [origin](double x) { return x - origin; },
                            {{"factor", "A", {}, 1, 0}, {"rate", "k", {}, 0, -1}});
    case CurveTool::dampedSine:
        return dampedSines(points, origin);
    default:
        return straightLines(points);
    }
}

/// Enough points for a smooth line, evenly spaced as the axis shows them.
Points tracedCurve(const std::function<double(double)>& valueAt, const Points& points, bool logX) {
    const qsizetype count = std::clamp<qsizetype>(points.size(), 400, 4000);
    const double from = points.first().x();
    const double to = points.last().x();
    Points curve;
    for (qsizetype i = 0; i <= count; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(count);
        const double x =
            logX && from > 0 ? from * std::pow(to / from, share) : std::lerp(from, to, share);
        curve << QPointF(x, valueAt(x));
    }
    return curve;
}

} // namespace

void sortAndRequire(Points& points, qsizetype needed) {
    std::ranges::stable_sort(points, {}, &QPointF::x);
    if (points.size() < needed || spanOf(points) <= 0) {
        throw simcore::BadInput(
            TR("analysis", "This needs at least %1 points in the stretch.").with(needed));
    }
}

Finding fitCurve(const Analysis& analysis, Points points) {
    const CurveTool tool = analysis.tool;
    const bool inLogarithms =
        analysis.logY && (tool == CurveTool::power || tool == CurveTool::exponential);
    points.removeIf([&](QPointF point) {
        return (tool == CurveTool::power && point.x() <= 0) || (inLogarithms && point.y() <= 0);
    });
    sortAndRequire(points, tool == CurveTool::dampedSine ? 8 : 3);
    const bool hasOrigin = tool == CurveTool::exponential || tool == CurveTool::dampedSine;
    const double origin = hasOrigin ? points.first().x() : 0;
    const CurveFamily family = familyFor(tool, points, origin);

    const auto residualsOf = [&](const Numbers& c, bool logarithmic) {
        Numbers residuals;
        residuals.reserve(static_cast<std::size_t>(points.size()));
        for (const QPointF& point : points) {
            const double value = family.valueAt(c, point.x());
            const double off = logarithmic ? std::log(point.y() / value) : point.y() - value;
            residuals.push_back(std::abs(off) < 1e100 ? off : 1e100);
        }
        return residuals;
    };
    const LeastSquares problem{family.unknowns,
                               [&](const Numbers& c) { return residualsOf(c, inLogarithms); }};
    Numbers best;
    double least = qInf();
    for (const Numbers& start : family.starts) {
        const Numbers reached = minimise(problem, start);
        const Numbers residuals = problem.residuals(reached);
        if (sumOfSquares(residuals) < least * 0.999) {
            least = sumOfSquares(residuals);
            best = reached;
        }
    }
    if (tool == CurveTool::dampedSine) {
        normaliseSine(best);
    }

    Finding finding{.tool = tool,
                    .coefficients = family.coefficients,
                    .curve = tracedCurve([&](double x) { return family.valueAt(best, x); }, points,
                                         analysis.logX),
                    .origin = origin,
                    .rms = std::sqrt(sumOfSquares(residualsOf(best, false)) /
                                     static_cast<double>(points.size())),
                    .count = points.size()};
    const std::vector<Solved> solved = errorsAt(problem, best);
    for (std::size_t i = 0; i < solved.size(); ++i) {
        finding.coefficients[i].estimate = solved[i].estimate;
    }
    if (tool == CurveTool::dampedSine) {
        const auto [omega, error] = solved[2].estimate;
        finding.coefficients.push_back(
            {"period", "T", {fullTurn / omega, fullTurn * error / (omega * omega)}, 0, 1});
    }
    return finding;
}

} // namespace ui
