#include "composing/run_chart.h"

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
    [[nodiscard]] const Samples* samplesOf(Channel channel) const {
        return frame->find(Purpose::plot, channel.probe(0).kind, ofOther);
    }
    [[nodiscard]] double present(Channel channel) const {
        const simcore::Values& values =
            channel.ofEntity ? snapshot().ofSelected : snapshot().quantities;
        return channel.index < values.size() ? values[channel.index] : qQNaN();
    }
};

QPolygonF pointsOf(const Source& source, Channel channel, std::optional<Channel> against) {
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

QString readingAt(const Source& source, Channel channel, Step step) {
    const Samples* samples = source.samplesOf(channel);
    if (samples == nullptr || samples->steps.empty() || step > samples->steps.back()) {
        return sayNumber(qQNaN());
    }
    const auto row = static_cast<std::size_t>(std::ranges::lower_bound(samples->steps, step) -
                                              samples->steps.begin());
    return (samples->exact ? "" : "≈") +
           sayNumber(samples->at(row, channel.index), samples->exact ? 5 : 3);
}

Curve curveOf(const Source& source, Channel channel, const Run& run,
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
std::optional<std::size_t> measurementOf(const Frame& frame, Channel channel) {
    const std::vector<MeasurementPtr>& all = frame.measurements;
    const auto found = std::ranges::find_if(all, [&](const MeasurementPtr& each) {
        return each->probe == channel.probe(frame.selected) && each->column == channel.index;
    });
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

/// The values of two measurements at the times that they share.
QPolygonF pairedUp(const QPolygonF& xs, const QPolygonF& ys) {
    QPolygonF pairs;
    for (const QPointF& y : ys) {
        const auto x = std::ranges::lower_bound(xs, y.x(), {}, &QPointF::x);
        if (x != xs.end() && x->x() == y.x()) {
            pairs << QPointF(x->y(), y.y());
        }
    }
    return pairs;
}

void addMeasured(Chart& chart, const Frame& frame, Channel channel,
                 std::optional<Channel> against) {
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
    const QString counted = fit && fit->count < measurement.points.size()
                                ? QString(" (%1/%2)").arg(fit->count).arg(measurement.points.size())
                                : QString();
    chart.curves.push_back(
        {.name =
             (measurement.name.size() > 20 ? measurement.name.left(19) + u'…' : measurement.name) +
             counted,
         .reading = say(TR("measurements", "RMS %1").with(rms.toStdString())),
         .colour = chart.curves.size() > 1 ? chart.curves.back().colour : chart.palette->ink,
         .measured = true,
         .points = against ? pairedUp(frame.measurements[*across]->points, measurement.points)
                           : measurement.points});
}

// In a comparison the branches' own colours are left out, so that no colour means two things.
QColor colourOfCurve(std::size_t index, const Run& run, const Palette& palette) {
    for (std::size_t place = 0;; ++place) {
        const QColor colour = palette.series(place);
        const bool taken =
            run.other() != nullptr && (colour == colourOf(*run.other(), palette) ||
                                       colour == colourOf(run.recording.current(), palette));
        if (!taken && index-- == 0) {
            return colour;
        }
    }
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

} // namespace

StepRange plottedSteps(const Run& run, const Frame* frame) {
    Step extent = extentOf(run, frame);
    for (const Target& target : run.viewState.exercise.targets) {
        extent = std::max(extent, target.steps.to);
    }
    return run.viewState.plot.zoom.value_or(StepRange{0, roundedAxisLength(extent)});
}

Chart chartOf(const Frame& frame, const Run& run, const Palette& palette,
              std::optional<Step> pointedAt) {
    const PlotSetup& plot = run.viewState.plot;
    const double timeStep = frame.now.timeStep;
    Chart chart{.palette = &palette};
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
            // A single quantity takes its branch's colour, as the ghost and the lanes do.
            const bool byBranch = plot.curves.size() == 1 && run.other() != nullptr;
            curve.colour = byBranch
                               ? colourOf(ofOther ? *run.other() : run.recording.current(), palette)
                               : colourOfCurve(i, run, palette);
        }
        addMeasured(chart, frame, plot.curves[i], plot.against);
    }
    for (const Target& target : run.viewState.exercise.targets) {
        if (!plot.against && std::ranges::count(plot.curves, target.channel) > 0) {
            chart.bands.push_back(bandOf(target, frame, palette));
        }
    }
    return chart;
}

} // namespace ui
