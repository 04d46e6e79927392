#include "composing/finding_chart.h"

#include "text/wording.h"

namespace ui {
namespace {

Chart spectrumChartOf(const Chart& plain, const Finding& spectrum, const AnalysedCurve& curve) {
    const Coefficient& frequency = spectrum.coefficients.at(0);
    const QPointF peak(frequency.estimate.value, spectrum.coefficients.at(2).estimate.value);
    // Most of a spectrum is empty, so it ends soon after the last frequency that shows.
    double end = 3 * peak.x();
    for (const QPointF& point : spectrum.curve) {
        end = point.y() > peak.y() / 50 || plain.logY ? std::max(end, 1.3 * point.x()) : end;
    }
    QPolygonF shown;
    for (const QPointF& point : spectrum.curve) {
        if (point.x() <= end) {
            shown << point;
        }
    }
    const QString unit = unitOf(frequency, curve.x, curve.y);
    const QString label = say(TR("analysis", "Frequency"));
    return {.xLabel = unit.isEmpty() ? label : label + " (" + unit + ')',
            .yAxes = {{say(TR("analysis", "Amplitude of %1").with(curve.y.symbol.toStdString())),
                       curve.y.unit}},
            .curves = {{.colour = plain.palette->accent, .points = shown}},
            .dots = {{peak, plain.palette->force}},
            .logX = plain.logX,
            .logY = plain.logY,
            .findings = plain.findings + sayFinding(spectrum, curve.x, curve.y),
            .palette = plain.palette,
            .magnification = plain.magnification};
}

} // namespace

void showAnalysis(Chart& chart, const Analysis& analysis, const Finding* finding,
                  const AnalysedCurve& curve) {
    chart.logX = analysis.logX && chart.categories.isEmpty();
    chart.logY = analysis.logY;
    if (analysis.takesStretch() && analysis.stretch) {
        chart.stretch = {analysis.stretch->first, analysis.stretch->second};
    }
    if (finding == nullptr || finding->tool != analysis.tool) {
        return;
    }
    if (finding->tool == CurveTool::spectrum && finding->problem.empty()) {
        chart = spectrumChartOf(chart, *finding, curve);
        return;
    }
    chart.findings << sayFinding(*finding, curve.x, curve.y);
    if (!finding->curve.isEmpty()) {
        const auto ofOthers =
            finding->tool == CurveTool::area ? Overlay::Kind::area : Overlay::Kind::curve;
        chart.overlay = {finding->tool == CurveTool::slope ? Overlay::Kind::tangent : ofOthers,
                         finding->curve, curve.axis};
    }
}

} // namespace ui
