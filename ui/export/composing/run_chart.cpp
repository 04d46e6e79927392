#include "composing/run_chart.h"

#include "composing/finding_chart.h"
#include "fitting/fit.h"
#include "frames/request.h"
#include "run/branch_names.h"
#include "storage/step_table.h"
#include "text/wording.h"

#include <algorithm>

namespace ui {
namespace {

/// One branch's numbers in a frame.
struct Source {
    const Frame* frame;
    bool ofOther;

    [[nodiscard]] const Snapshot& snapshot() const { return ofOther ? *frame->other : frame->now; }
    [[nodiscard]] const Samples* samplesOf(const Channel& channel) const {
        // The frame may be from before a change of the derived quantities.
        const bool isOutdated = !channel.derived.empty() && channel.derived != frame->derived;
        return isOutdated ? nullptr : frame->find(Purpose::plot, channel.probe(0).kind, ofOther);
    }
    [[nodiscard]] double present(const Channel& channel) const {
        const simcore::Values& own =
            channel.ofEntity ? snapshot().ofSelected : snapshot().quantities;
        const simcore::Values& values = channel.derived.empty() ? own : snapshot().derived;
        return channel.index < values.size() ? values[channel.index] : qQNaN();
    }
};

QPolygonF pointsOf(const Source& source, const Channel& channel,
                   const std::optional<Channel>& against) {
    const Samples* ys = source.samplesOf(channel);
    const Samples* xs = against ? source.samplesOf(*against) : ys;
    QPolygonF points;
    for (std::size_t row = 0;
         xs != nullptr && ys != nullptr && row < std::min(xs->steps.size(), ys->steps.size());
         ++row) {
        const double time = static_cast<double>(ys->steps[row]) * source.snapshot().timeStep;
        points << QPointF(against ? xs->at(row, against->index) : time, ys->at(row, channel.index));
    }
    return points;
}

QString readingAt(const Source& source, const Channel& channel, Step step) {
    const Samples* samples = source.samplesOf(channel);
    if (samples == nullptr || samples->steps.empty() || step > samples->steps.back()) {
        return sayNumber(qQNaN());
    }
    const auto row = static_cast<std::size_t>(std::ranges::lower_bound(samples->steps, step) -
                                              samples->steps.begin());
    return (samples->exact ? "" : "≈") +
           sayNumber(samples->at(row, channel.index), samples->exact ? 5 : 3);
}

Curve curveOf(const Source& source, const Channel& channel, const Run& run,
              std::optional<Step> pointedAt) {
    const std::optional<Channel>& against = run.viewState.plot.against;
    const double time = static_cast<double>(source.snapshot().step) * source.snapshot().timeStep;
    Curve curve{.name = sayWithUnit(nameOf(channel, run), channel.in(*source.frame->scenario).unit),
                .reading = pointedAt ? readingAt(source, channel, *pointedAt)
                                     : sayNumber(source.present(channel), 5),
                .dashed = source.ofOther,
                .points = pointsOf(source, channel, against),
                .cursor =
                    QPointF(against ? source.present(*against) : time, source.present(channel))};
    if (source.frame->other && run.other() != nullptr) {
        curve.name.prepend(letterOf(source.ofOther ? *run.other() : run.recording.current()) +
                           "  ");
    }
    return curve;
}

/// The place among a frame's measurements of the one that belongs to a channel.
std::optional<std::size_t> measurementOf(const Frame& frame, const Channel& channel) {
    const std::vector<MeasurementPtr>& all = frame.measurements;
    const auto found = std::ranges::find_if(all, [&](const MeasurementPtr& each) {
        return each->probe == channel.probe(frame.selected) && each->column == channel.index;
    });
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

void addMeasured(Chart& chart, const Frame& frame, const Channel& channel, const PlotSetup& plot) {
    const std::optional<Channel>& against = plot.against;
    const std::optional<std::size_t> index = measurementOf(frame, channel);
    const std::optional<std::size_t> across = against ? measurementOf(frame, *against) : index;
    if (!index || !across) {
        return;
    }
    const Measurement& measurement = *frame.measurements[*index];
    const std::optional<Agreement> fit =
        *index < frame.fits.size() ? frame.fits[*index] : std::nullopt;
    const QString rms = fit ? sayAmount(fit->rms(), channel.in(*frame.scenario).unit, 3) : "…";
    // The count says so if the run has no value at some of the measured times.
    const QString counted =
        fit && fit->count < std::ssize(measurement.rowsInUse())
            ? QString(" (%1/%2)").arg(fit->count).arg(measurement.rowsInUse().size())
            : QString();
    chart.curves.push_back(
        {.name =
             (measurement.name.size() > 20 ? measurement.name.left(19) + u'…' : measurement.name) +
             counted,
         .reading = say(TR("measurements", "RMS %1").with(rms.toStdString())),
         .colour = chart.curves.size() > 1 ? chart.curves.back().colour : chart.palette->ink,
         .axis = chart.curves.empty() ? 0 : chart.curves.back().axis,
         .measured = true,
         .points = against ? pairedUp(*frame.measurements[*across], measurement)
                           : measurement.linedUp()});
    if (plot.showsResiduals && !against) {
        // Residuals of several units would need an axis each, so only the first unit's are shown.
        const Curve& measured = chart.curves.back();
        if (chart.residuals.empty()) {
            chart.residualsLabel =
                sayWithUnit(say(TR("fit", "Residuals")), channel.in(*frame.scenario).unit);
        }
        if (chart.residuals.empty() || chart.residuals.front().axis == measured.axis) {
            chart.residuals.push_back({.colour = measured.colour,
                                       .axis = measured.axis,
                                       .measured = true,
                                       .points = fit ? fit->residuals : QPolygonF()});
        }
    }
}

void addFittedValues(Chart& chart, const Channel& channel, const Run& run) {
    const MeasurementPtr measurement = measurementOf(channel, run);
    if (measurement && currentFitOf(*measurement, run) != nullptr) {
        chart.findings << sayFittedValues(*measurement, run.scenario());
    }
}

/// The axis for a quantity's unit, which is added if there is none yet.
std::size_t axisFor(const Channel& channel, const Run& run, const Frame& frame, Chart& chart) {
    const QString name = nameOf(channel, run);
    const QString unit = say(channel.in(*frame.scenario).unit);
    const auto found = std::ranges::find(chart.yAxes, unit, &ValueAxis::unit);
    if (found == chart.yAxes.end()) {
        chart.yAxes.push_back({name, unit});
        return chart.yAxes.size() - 1;
    }
    found->name = found->name == name ? name : QString();
    return static_cast<std::size_t>(found - chart.yAxes.begin());
}

Band bandOf(const Target& target, const Frame& frame, const Palette& palette) {
    const auto amount = [&](const std::optional<double>& edge) {
        return sayAmount(edge.value_or(0), target.channel.in(*frame.scenario).unit).toStdString();
    };
    const Text oneSided = target.min ? TR("plots", "Goal: at least %1").with(amount(target.min))
                                     : TR("plots", "Goal: at most %1").with(amount(target.max));
    return {say(target.min && target.max
                    ? TR("plots", "Goal: %1 to %2").with(*target.min, amount(target.max))
                    : oneSided),
            palette.third,
            {static_cast<double>(target.steps.from) * frame.now.timeStep,
             static_cast<double>(target.steps.to) * frame.now.timeStep},
            target.min,
            target.max};
}

void addCurves(Chart& chart, const Frame& frame, const Run& run, std::optional<Step> pointedAt) {
    const PlotSetup& plot = run.viewState.plot;
    const Palette& palette = *chart.palette;
    for (std::size_t i = 0; i < plot.curves.size(); ++i) {
        for (const bool ofOther : {false, true}) {
            const bool missing =
                (ofOther && (!frame.other || run.other() == nullptr)) ||
                (plot.curves[i].ofEntity && run.viewState.selected == simcore::noEntity);
            if (missing) {
                continue;
            }
            Curve& curve = chart.curves.emplace_back(
                curveOf({&frame, ofOther}, plot.curves[i], run, pointedAt));
            curve.marker = i;
            curve.axis = axisFor(plot.curves[i], run, frame, chart);
            // In a comparison the colour tells the branch, and the marker alone the quantity.
            curve.colour = run.other() != nullptr
                               ? colourOf(ofOther ? *run.other() : run.recording.current(), palette)
                               : palette.series(i);
        }
        addMeasured(chart, frame, plot.curves[i], plot);
        if (plot.analysis.tool == CurveTool::none) {
            addFittedValues(chart, plot.curves[i], run);
        }
    }
}

void addGoals(Chart& chart, const Frame& frame, const Run& run) {
    const PlotSetup& plot = run.viewState.plot;
    const Palette& palette = *chart.palette;
    for (const Target& target : run.viewState.exercise.targets) {
        // The student may have added derived quantities to those of the lesson.
        const std::optional<Channel> channel =
            target.channel.derived.empty()
                ? target.channel
                : findDerived(run.derived, target.channel.in(*frame.scenario).name);
        if (!plot.against && std::ranges::count(plot.curves, channel) > 0) {
            chart.bands.push_back(bandOf(target, frame, palette));
            chart.bands.back().axis = axisFor(target.channel, run, frame, chart);
        }
    }
    if (std::ranges::any_of(plot.curves,
                            [&run](const Channel& each) { return isWithheld(each, run); })) {
        chart.remark = say(TR("plots", "What the exercise asks for is hidden until it is solved."));
    }
}

} // namespace

AxisName nameInEquations(const simcore::Quantity& quantity) {
    return {quantity.name.c_str(), say(quantity.unit)};
}

AxisName horizontalNameOf(const Run& run) {
    const std::optional<Channel>& against = run.viewState.plot.against;
    return against ? nameInEquations(against->in(run.scenario()))
                   : AxisName{"t", say(timeIn(run.scenario()).unit)};
}

StepRange plottedSteps(const Run& run, const Frame* frame) {
    Step extent = extentOf(run, frame);
    for (const Target& target : run.viewState.exercise.targets) {
        extent = std::max(extent, target.steps.to);
    }
    return run.viewState.plot.zoom.value_or(
        StepRange{0, roundedAxisLength(extent, run.scenario())});
}

Chart chartOf(const Frame& frame, const Run& run, const Palette& palette,
              std::optional<Step> pointedAt) {
    const PlotSetup& plot = run.viewState.plot;
    const double timeStep = frame.now.timeStep;
    Chart chart{.yAxes = {}, .palette = &palette};
    if (plot.against) {
        chart.xLabel =
            sayWithUnit(nameOf(*plot.against, run), plot.against->in(*frame.scenario).unit);
        chart.padded = true;
    } else {
        const simcore::Quantity time = timeIn(*frame.scenario);
        const auto [from, to] = plottedSteps(run, &frame);
        chart.xLabel = sayWithUnit(say(time.label), time.unit);
        chart.x = {static_cast<double>(from) * timeStep, static_cast<double>(to) * timeStep};
        chart.cursor = frame.time();
        chart.pointer =
            pointedAt ? std::optional(static_cast<double>(*pointedAt) * timeStep) : std::nullopt;
    }
    addCurves(chart, frame, run, pointedAt);
    addGoals(chart, frame, run);
    const std::optional<Channel> analysed = analysedChannel(run);
    AnalysedCurve curve{horizontalNameOf(run)};
    if (analysed) {
        curve.y = nameInEquations(analysed->in(run.scenario()));
        curve.axis = axisFor(*analysed, run, frame, chart);
    }
    chart.yAxes.resize(std::max<std::size_t>(1, chart.yAxes.size()));
    if (plot.analysis.tool != CurveTool::none && analysed && measurementOf(*analysed, run)) {
        chart.findings << say(analysesMeasurement(run) ? TR("analysis", "From the measurement:")
                                                       : TR("analysis", "From the simulation:"));
    }
    showAnalysis(chart, plot.analysis, analysed ? frame.finding.get() : nullptr, curve);
    return chart;
}

} // namespace ui
