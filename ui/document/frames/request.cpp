#include "frames/request.h"

#include <algorithm>

namespace ui {
namespace {

constexpr Step trailLength = 150;
constexpr Step previewLength = 150;
constexpr Step plotRows = 2000;
/// The most steps in a plot of one quantity against another. Such a plot can't be thinned to
/// extremes, because those of two quantities fall on different steps.
constexpr Step longestOrbit = 5000;

void addPlotQueries(Request& request, const Run& run, bool ofOther, Step end, Step lastShown) {
    const PlotSetup& plot = run.viewState.plot;
    std::set<Probe> probes;
    for (const Channel channel : channelsOf(run)) {
        if (channel == plot.against ||
            std::ranges::find(plot.curves, channel) != plot.curves.end()) {
            probes.insert(channel.probe(run.viewState.selected));
        }
    }
    StepRange steps = plot.zoom.value_or(StepRange{0, end});
    if (plot.against) {
        steps.from =
            std::max(steps.from, std::min(end, run.step + longestOrbit / 2) - longestOrbit + 1);
        steps.to = std::min(steps.to, steps.from + longestOrbit - 1);
    }
    steps.to = std::min(steps.to, end);
    for (const Probe probe : probes) {
        request.queries.push_back(
            {Purpose::plot, ofOther, probe, steps, plot.against ? longestOrbit : plotRows,
             std::min(lastShown, plot.against ? steps.from + longestOrbit - 1
                                              : plot.zoom.value_or(StepRange{0, lastShown}).to)});
    }
}

} // namespace

Step extentOf(const Run& run, const Frame* frame) {
    // A compared branch with another time step is shown only up to the present time.
    const bool sameSteps =
        frame == nullptr || !frame->other || frame->other->timeStep == frame->now.timeStep;
    return std::max({run.recording.current().length,
                     run.other() != nullptr && sameSteps ? run.other()->length : 0,
                     frame != nullptr ? frame->measuredEnd : 0});
}

Step roundedAxisLength(Step steps) {
    for (Step power = 10;; power *= 10) {
        for (const Step factor : {10, 15, 20, 30, 50, 70}) {
            if (power * factor >= steps) {
                return power * factor;
            }
        }
    }
}

Request requestFor(const Run& run, const PanelNeeds& needs, Step lastShown) {
    const ViewState& viewState = run.viewState;
    Request request{.script = run.recording.current().script,
                    .other = run.other() != nullptr ? run.other()->script : nullptr,
                    .step = run.step,
                    .selected = viewState.selected,
                    .explain = needs.stepViews > 0 && !needs.playing,
                    .line = needs.line,
                    .search = needs.search,
                    .playing = needs.playing,
                    .measurements =
                        needs.plotViews > 0 ? run.measurements : std::vector<MeasurementPtr>(),
                    .saved = run.saved,
                    .hidden = run.hidden(),
                    .hiddenInOther = run.other() != nullptr ? run.other()->hidden : ""};
    request.withholdsWarning = viewState.exercise.withholdsWarning;
    for (const Channel channel : viewState.exercise.withheld) {
        request.withheld.emplace_back(channel.probe(0).kind, channel.index);
    }
    const Probe positions{Probe::Kind::positions, viewState.selected};
    if (needs.preview) {
        request.queries.push_back({Purpose::preview,
                                   false,
                                   positions,
                                   {run.step, std::min(lastShown, run.step + previewLength)}});
    }
    for (const simcore::Branch* branch : {&run.recording.current(), run.other()}) {
        const bool ofOther = branch == run.other();
        if (branch != nullptr && (viewState.display.trails || viewState.display.strobe)) {
            request.queries.push_back(
                {Purpose::trail,
                 ofOther,
                 positions,
                 {std::max<Step>(
                      0, run.step - std::max<Step>(trailLength, request.script->scenario().trail)),
                  run.step}});
        }
        if (branch != nullptr && needs.plotViews > 0) {
            addPlotQueries(request, run, ofOther,
                           std::min(lastShown, std::max(branch->length, run.step)), lastShown);
        }
    }
    if (needs.tableRows) {
        const StepRange rows{
            needs.tableRows->from,
            std::min({needs.tableRows->to, run.recording.current().length, lastShown})};
        request.queries.push_back({Purpose::table, false, {}, rows});
        if (viewState.selected != simcore::noEntity) {
            request.queries.push_back(
                {Purpose::table, false, {Probe::Kind::entityQuantities, viewState.selected}, rows});
        }
    }
    return request;
}

} // namespace ui
