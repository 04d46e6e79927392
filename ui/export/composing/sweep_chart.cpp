#include "composing/sweep_chart.h"

#include "composing/finding_chart.h"
#include "text/wording.h"

namespace ui {

QString sayOutcome(const Sweeper& sweeper, std::size_t run) {
    const SweptRun& swept = *sweeper.runs()[run];
    return sayValue(*sweeper.parameter(), swept.value) + " → " +
           (swept.finite ? sayNumber(sweeper.pointOf(run).y()) : say(TR("sweep", "not finite")));
}

Chart chartOf(const Sweeper& sweeper, const Palette& palette) {
    const simcore::Parameter& parameter = *sweeper.parameter();
    const simcore::Quantity outcome = sweeper.outcomeAsQuantity();
    Chart chart{.xLabel = sayWithUnit(say(parameter.label), parameter.unit),
                .yAxes = {{say(outcome.label), say(outcome.unit)}},
                .padded = true,
                .palette = &palette};
    for (const simcore::Choice& choice : parameter.choices) {
        chart.categories << say(choice.label);
    }
    Curve curve{.colour = palette.muted};
    for (std::size_t i = 0; i < sweeper.runs().size(); ++i) {
        curve.points << sweeper.pointOf(i);
        chart.dots.push_back({sweeper.pointOf(i), sweeper.colourOf(i, palette),
                              sweeper.highlighted() == i ? 7.0 : 4.0});
    }
    chart.curves.push_back(curve);
    if (const auto run = sweeper.highlighted(); run && sweeper.runs()[*run]) {
        chart.remark = sayOutcome(sweeper, *run);
    }
    if (!sweeper.hasOutcome()) {
        chart.remark = say(TR("sweep", "Start the sweep again to get this outcome."));
    }
    // Choices have no distances, so there is nothing to fit.
    const Analysis analysis =
        parameter.choices.empty() ? sweeper.analysis() : Analysis{.logY = sweeper.analysis().logY};
    const std::size_t cursor = sweeper.highlighted().value_or(sweeper.runs().size() / 2);
    const Finding finding = analyse(analysis, curve.points, static_cast<qsizetype>(cursor));
    showAnalysis(
        chart, analysis, sweeper.isRunning() ? nullptr : &finding,
        {{parameter.name.c_str(), say(parameter.unit)}, {outcome.name.c_str(), say(outcome.unit)}});
    return chart;
}

} // namespace ui
