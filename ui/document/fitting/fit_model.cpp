#include "fitting/fit_model.h"

#include "fitting/alignment_values.h"
#include "run/variation.h"
#include "task/progress.h"

#include <numeric>

namespace ui {

using simcore::BadInput;

FitModel::FitModel(simcore::Script script, Measurement measurement,
                   const std::vector<std::string>& free, std::function<bool()> mayGoOn)
    : script_(std::move(script)), measurement_(std::move(measurement)),
      mayGoOn_(std::move(mayGoOn)), timeStep_(timeStepOf(script_)),
      delayIsFree_(std::ranges::count(free, alignmentValues.back().name) > 0) {
    constexpr std::size_t mostFree = 12;
    if (free.empty() || free.size() > mostFree) {
        throw BadInput(TR("fit", "A fit needs 1 to %1 free values.").with(mostFree));
    }
    for (const std::string& name : free) {
        if (std::ranges::count(free, name) > 1) {
            throw BadInput(TR("errors", "%1 is varied twice.").with(name));
        }
        if (std::ranges::count(alignmentValues, name, &AlignmentValue::name) == 0) {
            addParameter(name);
        }
    }
    choosePoints();
    if (points_.size() <= std::ssize(free)) {
        throw BadInput(TR("fit", "The fit needs more points than free values. Points at whose time "
                                 "the run has a value: %1.")
                           .with(points_.size()));
    }
    if (span() <= 0) {
        throw BadInput(TR("fit", "All the measured points have the same time."));
    }
    const double mean = (std::accumulate(points_.begin(), points_.end(), QPointF()) /
                         static_cast<double>(points_.size()))
                            .y();
    for (const QPointF& point : std::as_const(points_)) {
        variation_ += (point.y() - mean) * (point.y() - mean);
    }
    addAlignment(free);
}

void FitModel::addParameter(const std::string& name) {
    const simcore::Parameter& parameter = script_.start().parameter(name);
    if (!canBeFitted(parameter)) {
        throw BadInput(TR("fit", "%1 can't be fitted. A fit varies numbers that needn't be whole, "
                                 "and not the time step.")
                           .with(name));
    }
    const auto [low, high] = parameter.slider.value_or(parameter.range);
    names_.push_back(name);
    parameters_.push_back(&parameter);
    unknowns_.push_back(
        {parameter.range.min > 0 ? parameter.range.min : (high - low) / 100, parameter.range});
    start_.push_back(script_.settingsAt(simcore::maxStep).real(name));
}

// With a free delay every row counts: before its start, the run waits in its first state.
void FitModel::choosePoints() {
    const std::span<const QPointF> rows = measurement_.rowsInUse();
    points_ = Points(rows.begin(), rows.end());
    if (rows.empty()) {
        return;
    }
    double& delay = measurement_.alignment.delay;
    // An instrument's clock may have been running for hours.
    if (delayIsFree_ && (rows.front().x() - delay > 5 * span() || delay >= rows.back().x())) {
        delay = rows.front().x();
    }
    const double last = rows.back().x() - delay;
    if (last / timeStep_ > furthestCompared) {
        throw BadInput(
            TR("fit",
               "The measurement ends after step %1. Choose a longer time step or fewer rows, "
               "or say at which time the run starts.")
                .with(furthestCompared));
    }
    const std::shared_ptr<const Series> curve = curveAt(start_, last);
    points_.removeIf([&](QPointF point) {
        const double time = delayIsFree_ ? std::max(0.0, point.x() - delay) : point.x() - delay;
        // A run that blows up with the starting values may get further with others.
        return std::isnan(curve->at(time)) &&
               time / timeStep_ < static_cast<double>(curve->end() - 1);
    });
}

void FitModel::addAlignment(const std::vector<std::string>& free) {
    const Alignment& now = measurement_.alignment;
    const double spread = std::sqrt(variation_ / static_cast<double>(points_.size()));
    const double earliest = std::min(now.delay, points_.first().x()) - span();
    const std::array<Unknown, 3> unknowns{{{spread > 0 ? spread : 1, {-1e100, 1e100}},
                                           {1e-6 * std::abs(now.scale), {-1e100, 1e100}},
                                           {10 * timeStep_, {earliest, points_.last().x()}, true}}};
    for (std::size_t i = 0; i < alignmentValues.size(); ++i) {
        if (std::ranges::count(free, alignmentValues.at(i).name) > 0) {
            names_.emplace_back(alignmentValues.at(i).name);
            unknowns_.push_back(unknowns.at(i));
            start_.push_back(now.*alignmentValues.at(i).member);
        }
    }
}

std::optional<std::size_t> FitModel::placeOf(double Alignment::* member) const {
    const auto found = std::ranges::find(
        names_, std::ranges::find(alignmentValues, member, &AlignmentValue::member)->name);
    return found == names_.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - names_.begin());
}

simcore::Script FitModel::scriptAt(const Numbers& values) const {
    simcore::Changes changes;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        changes.emplace_back(names_[i], values[i]);
    }
    return holdingThroughout(script_, changes);
}

Alignment FitModel::alignmentAt(const Numbers& values) const {
    Alignment alignment = measurement_.alignment;
    for (const AlignmentValue& each : alignmentValues) {
        if (const std::optional<std::size_t> place = placeOf(each.member)) {
            alignment.*each.member = values[*place];
        }
    }
    return alignment;
}

std::shared_ptr<const Series> FitModel::curveAt(const Numbers& values, double until) {
    return recorded(scriptAt(values), until);
}

std::shared_ptr<const Series> FitModel::recorded(const simcore::Script& script, double until) {
    const auto known = std::ranges::find_if(
        recorders_, [&](const auto& each) { return each->records(script, measurement_.gauge()); });
    const std::shared_ptr<SeriesRecorder> recorder =
        known != recorders_.end()
            ? *known
            : std::make_shared<SeriesRecorder>(simcore::History(0),
                                               std::make_shared<const simcore::Script>(script),
                                               measurement_.gauge());
    std::erase(recorders_, recorder);
    recorders_.push_front(recorder);
    recorders_.resize(std::min(recorders_.size(), 2 * parameters_.size() + 2));

    bool goesOn = mayGoOn_() && recorder->recordTo(0, mayGoOn_);
    // The cubic between two steps needs the step after them as well.
    const double last =
        std::clamp(until / recorder->series().timeStep + 3, 3.0, 4.0 * furthestCompared);
    goesOn = goesOn && recorder->recordTo(std::llround(last), mayGoOn_);
    if (!goesOn) {
        throw Cancelled();
    }
    return {recorder, &recorder->series()};
}

Numbers FitModel::misfitOf(const simcore::Script& script, const Alignment& alignment,
                           qsizetype count) {
    const auto curve = recorded(script, points_.at(count - 1).x() - alignment.delay);
    Numbers misfit;
    misfit.reserve(static_cast<std::size_t>(count));
    for (const QPointF& point : std::span(points_.constData(), static_cast<std::size_t>(count))) {
        const double simulated = curve->at(std::max(0.0, point.x() - alignment.delay));
        misfit.push_back(point.y() - alignment.offset - alignment.scale * simulated);
    }
    return misfit;
}

LeastSquares FitModel::problem(qsizetype count) {
    return {unknowns_, [this, count](const Numbers& values) {
                // A point that the run doesn't reach is far off, so the search turns back.
                constexpr double farOff = 1e120;
                Numbers misfit = misfitOf(scriptAt(values), alignmentAt(values), count);
                std::ranges::replace_if(
                    misfit, [](double off) { return !(std::abs(off) < farOff); }, farOff);
                return misfit;
            }};
}

bool FitModel::reachesAll(const Numbers& values) {
    return std::isfinite(
        sumOfSquares(misfitOf(scriptAt(values), alignmentAt(values), points_.size())));
}

double FitModel::effectOfTimeStep(const Numbers& values) {
    const simcore::Script script = scriptAt(values);
    const auto parameter = std::ranges::find_if(script.scenario().parameters, isTimeStep);
    // Edits are made at steps, which would fall on other times.
    if (parameter == script.scenario().parameters.end() ||
        parameter->type != simcore::ParameterType::real ||
        script.editsThrough(0) < script.edits().size() ||
        script.start().real(parameter->name) / 2 < parameter->range.min) {
        return 0;
    }
    const Alignment alignment = alignmentAt(values);
    Numbers change = misfitOf(script, alignment, points_.size());
    const simcore::Script finer =
        startingWith(script, *parameter, script.start().real(parameter->name) / 2);
    std::ranges::transform(change, misfitOf(finer, alignment, points_.size()), change.begin(),
                           std::minus());
    return sumOfSquares(change);
}

} // namespace ui
