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
    for (const Channel& channel : channelsOf(run)) {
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
    for (const Probe& probe : probes) {
        request.queries.push_back(
            {Purpose::plot, ofOther, probe, steps, plot.against ? longestOrbit : plotRows,
             std::min(lastShown, plot.against ? steps.from + longestOrbit - 1
                                              : plot.zoom.value_or(StepRange{0, lastShown}).to)});
    }
}

Query trailQuery(const Run& run, bool ofOther) {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    const simcore::Entity selected = run.viewState.selected;
    // Where trails are part of the picture, selecting a body doesn't take away those of the others.
    const bool keepsAll =
        scenario.trail > 0 && selected < Probe::mostFollowed && run.other() == nullptr;
    const Step length = scenario.trail > 0 ? scenario.trail : trailLength;
    return {Purpose::trail,
            ofOther,
            {Probe::Kind::positions, keepsAll ? simcore::noEntity : selected},
            {std::max<Step>(0, run.step - length), run.step}};
}

std::optional<AnalysisQuery> analysisQueryOf(const Run& run, Step lastShown) {
    const PlotSetup& plot = run.viewState.plot;
    const std::optional<Channel> channel = analysedChannel(run);
    const auto isKeptBack = [&run](const Channel& each) {
        return isWithheld(each, run) ||
               (run.viewState.exercise.withholdsTheory && each.in(run.scenario()).isTheory());
    };
    if (plot.analysis.tool == CurveTool::none || !channel || isKeptBack(*channel) ||
        (plot.against && isKeptBack(*plot.against))) {
        return {};
    }
    const Entity selected = run.viewState.selected;
    AnalysisQuery query{.analysis = plot.analysis,
                        .upwards = channel->gauge(selected),
                        .played = std::max(run.recording.current().length, run.step),
                        .lastShown = lastShown};
    if (plot.against) {
        query.across = plot.against->gauge(selected);
    }
    if (analysesMeasurement(run)) {
        query.measured = measurementOf(*channel, run);
        query.measuredAcross = plot.against ? measurementOf(*plot.against, run) : nullptr;
    }
    return query;
}

} // namespace

std::optional<Channel> analysedChannel(const Run& run) {
    const PlotSetup& plot = run.viewState.plot;
    if (plot.curves.empty()) {
        return {};
    }
    const Channel& channel = plot.curves[plot.analysed < plot.curves.size() ? plot.analysed : 0];
    return std::ranges::count(channelsOf(run), channel) > 0 ? std::optional(channel) : std::nullopt;
}

bool analysesMeasurement(const Run& run) {
    const PlotSetup& plot = run.viewState.plot;
    const std::optional<Channel> channel = analysedChannel(run);
    return plot.analysesMeasured && channel && measurementOf(*channel, run) &&
           (!plot.against || measurementOf(*plot.against, run));
}

Step extentOf(const Run& run, const Frame* frame) {
    // A compared branch with another time step is shown only up to the present time.
    const bool sameSteps =
        frame == nullptr || !frame->other || frame->other->timeStep == frame->now.timeStep;
    return std::max({run.recording.current().length,
                     run.other() != nullptr && sameSteps ? run.other()->length : 0,
                     frame != nullptr ? frame->measuredEnd : 0});
}

Step roundedAxisLength(Step steps, const simcore::Scenario& scenario) {
    const bool takesFewSteps = scenario.stepsPerSecond && *scenario.stepsPerSecond < 5;
    for (Step power = takesFewSteps ? 1 : 10;; power *= 10) {
        for (const Step factor : {10, 15, 20, 30, 50, 70}) {
            if (power * factor >= steps) {
                return power * factor;
            }
        }
    }
}

Run heldAt(Run run, Step lastShown) {
    run.viewState.exercise.withholdsTheory |= lastShown < simcore::maxStep;
    run.viewState.exercise.lastShown = lastShown;
    return run;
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
                    .derived = shownDerived(run),
                    .saved = run.saved,
                    .hidden = run.hidden(),
                    .hiddenInOther = run.other() != nullptr ? run.other()->hidden : ""};
    request.withholdsTheory = viewState.exercise.withholdsTheory;
    if (needs.plotViews > 0) {
        std::ranges::copy_if(
            run.measurements, std::back_inserter(request.measurements),
            [&run](const MeasurementPtr& each) { return !isWithheld(channelOf(*each), run); });
        request.analysis = analysisQueryOf(run, lastShown);
    }
    request.withholdsWarning = viewState.exercise.withholdsWarning;
    for (const Channel& channel : withheldIn(run)) {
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
            request.queries.push_back(trailQuery(run, ofOther));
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
        if (!request.derived.empty()) {
            request.queries.push_back(
                {Purpose::table, false,
                 Channel{.derived = request.derived}.probe(viewState.selected), rows});
        }
        if (viewState.selected != simcore::noEntity) {
            request.queries.push_back(
                {Purpose::table, false, {Probe::Kind::entityQuantities, viewState.selected}, rows});
        }
    }
    return request;
}

} // namespace ui
