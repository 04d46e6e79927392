#include "plots/run_chart.h"

#include "document/branch_names.h"
#include "document/request.h"
#include "files/step_table.h"
#include "text/wording.h"
#include "theme/theme.h"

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
    const std::optional<Channel>& against = run.desk.plot.against;
    const double time = static_cast<double>(source.snapshot().step) * source.snapshot().timeStep;
    Curve curve{
        .name = sayWithUnit(nameOf(channel, run), channel.in(source.frame->scenario()).unit),
        .reading = pointedAt ? readingAt(source, channel, *pointedAt)
                             : sayNumber(source.present(channel), 5),
        .dashed = source.ofOther,
        .points = pointsOf(source, channel, against),
        .cursor = QPointF(against ? source.present(*against) : time, source.present(channel))};
    if (source.frame->other && run.other() != nullptr) {
        curve.name.prepend(letterOf(source.ofOther ? *run.other() : run.recording.current()) +
                           "  ");
    }
    return curve;
}

// In a comparison the branches' own colours are left out, so that no colour means two things.
QColor colourOfCurve(std::size_t index, const Run& run) {
    for (std::size_t place = 0;; ++place) {
        const QColor colour = theme::seriesColour(place);
        const bool taken = run.other() != nullptr && (colour == colourOf(*run.other()) ||
                                                      colour == colourOf(run.recording.current()));
        if (!taken && index-- == 0) {
            return colour;
        }
    }
}

} // namespace

StepRange plottedSteps(const Run& run) {
    return run.desk.plot.zoom.value_or(StepRange{0, roomFor(extentOf(run))});
}

Chart chartOf(const Frame& frame, const Run& run, std::optional<Step> pointedAt) {
    const PlotSetup& plot = run.desk.plot;
    const double timeStep = frame.now.timeStep;
    Chart chart;
    if (plot.against) {
        chart.xLabel =
            sayWithUnit(nameOf(*plot.against, run), plot.against->in(frame.scenario()).unit);
        chart.padded = true;
    } else {
        const simcore::Quantity time = timeIn(frame.scenario());
        const auto [from, to] = plottedSteps(run);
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
                (plot.curves[i].ofEntity && run.desk.selected == simcore::noEntity);
            if (missing) {
                continue;
            }
            Curve& curve = chart.curves.emplace_back(
                curveOf({&frame, ofOther}, plot.curves[i], run, pointedAt));
            curve.marker = i;
            // A single quantity takes its branch's colour, as the ghost and the lanes do.
            const bool byBranch = plot.curves.size() == 1 && run.other() != nullptr;
            curve.colour = byBranch ? colourOf(ofOther ? *run.other() : run.recording.current())
                                    : colourOfCurve(i, run);
        }
    }
    return chart;
}

} // namespace ui
