#include "frames/analyst.h"

namespace ui {
namespace {

/// The steps that an analysis needs.
StepRange stepsToAnalyse(const AnalysisQuery& query, const Frame& frame) {
    const Step end = std::min(query.lastShown, std::max(query.played, frame.measuredEnd));
    if (query.analysis.tool == CurveTool::slope) {
        return {std::max<Step>(0, frame.now.step - 2), std::min(end, frame.now.step + 2)};
    }
    if (!query.analysis.stretch || query.across) {
        return {0, end};
    }
    const auto within = [end](double step) {
        return std::llround(std::clamp(step, 0.0, static_cast<double>(end)));
    };
    return {within(std::floor(query.analysis.stretch->first / frame.now.timeStep)),
            within(std::ceil(query.analysis.stretch->second / frame.now.timeStep))};
}

Finding findInMeasured(const AnalysisQuery& query, double time) {
    const QPolygonF inTime = query.measured->linedUp();
    const auto cursor = std::ranges::min_element(
        inTime, {}, [time](QPointF point) { return std::abs(point.x() - time); });
    return analyse(query.analysis,
                   query.measuredAcross ? pairedUp(*query.measuredAcross, *query.measured) : inTime,
                   cursor - inTime.begin());
}

} // namespace

void Analyst::answer(Frame& frame, const Request& request, const std::function<bool()>& mayGoOn) {
    recordersBefore_ = std::exchange(recorders_, {});
    if (std::exchange(script_, request.script->fingerprint()) != request.script->fingerprint()) {
        agreements_.clear();
        analysed_.reset();
    }
    compare(frame, request, mayGoOn);
    if (!request.analysis) {
        return;
    }
    // While the run plays, its curve grows with every frame. The fit then waits for the pause.
    const bool followsCursor = request.analysis->analysis.tool == CurveTool::slope;
    const bool isKnown =
        analysed_ == request.analysis ||
        (request.playing && analysed_ && analysed_->analysis == request.analysis->analysis &&
         analysed_->upwards == request.analysis->upwards);
    if (followsCursor || !isKnown || frame.measuredEnd != measuredEnd_) {
        std::optional<Finding> found = find(frame, request, mayGoOn);
        frame.complete = frame.complete && found;
        analysed_ = found ? request.analysis : std::nullopt;
        measuredEnd_ = frame.measuredEnd;
        finding_ = found ? std::make_shared<const Finding>(std::move(*found)) : nullptr;
    }
    frame.finding = finding_;
}

const Series* Analyst::seriesOf(const ScriptPtr& script, const Gauge& gauge, StepRange steps,
                                const std::function<bool()>& mayGoOn) {
    constexpr Step shortWay = 1000;
    const auto known = std::ranges::find_if(recordersBefore_, [&](const auto& recorder) {
        const Series& series = recorder->series();
        return recorder->records(*script, gauge) && series.first <= steps.from &&
               steps.from <= series.end() + shortWay && steps.to - series.first <= furthestCompared;
    });
    SeriesRecorder& recorder = *recorders_.emplace_back(
        known != recordersBefore_.end()
            ? *known
            : std::make_shared<SeriesRecorder>(history_, script, gauge, steps.from));
    return recorder.recordTo(steps.to, mayGoOn) ? &recorder.series() : nullptr;
}

void Analyst::compare(Frame& frame, const Request& request, const std::function<bool()>& mayGoOn) {
    std::map<MeasurementPtr, Agreement> earlier = std::exchange(agreements_, {});
    frame.fits.clear();
    for (const MeasurementPtr& each : request.measurements) {
        const Series* series = seriesOf(request.script, each->gauge(),
                                        {0, lastStepOf(*each, frame.now.timeStep)}, mayGoOn);
        if (series != nullptr) {
            agreements_[each] =
                earlier.contains(each) ? earlier[each] : agreementOf(*series, *each);
        }
        frame.fits.push_back(series != nullptr ? std::optional(agreements_[each]) : std::nullopt);
        frame.complete = frame.complete && series != nullptr;
    }
}

std::optional<Finding> Analyst::find(const Frame& frame, const Request& request,
                                     const std::function<bool()>& mayGoOn) {
    const AnalysisQuery& query = *request.analysis;
    if (query.measured) {
        return findInMeasured(query, frame.time());
    }
    const StepRange steps = stepsToAnalyse(query, frame);
    if (steps.to - steps.from > mostAnalysedPoints + 1) {
        return Finding{
            query.analysis.tool,
            TR("analysis", "Choose a stretch of at most %1 points.").with(mostAnalysedPoints)};
    }
    const Series* ys = seriesOf(request.script, query.upwards, steps, mayGoOn);
    const Series* xs = query.across ? seriesOf(request.script, *query.across, steps, mayGoOn) : ys;
    if (xs == nullptr || ys == nullptr) {
        return {};
    }
    const auto valueIn = [](const Series* series, Step step) {
        return series->values[static_cast<std::size_t>(step - series->first)];
    };
    Points points;
    for (Step step = steps.from; step <= steps.to && step < std::min(xs->end(), ys->end());
         ++step) {
        points << QPointF(query.across ? valueIn(xs, step)
                                       : static_cast<double>(step) * ys->timeStep,
                          valueIn(ys, step));
    }
    return analyse(query.analysis, points, frame.now.step - steps.from);
}

} // namespace ui
