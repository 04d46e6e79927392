#include "controllers/swept_run.h"

#include "run/variation.h"

namespace ui {
namespace {

/// Keeps about a thousand points at most of a path, evenly over the time in which it moves.
class ThinnedPath {
public:
    void add(simcore::Vec3 point) {
        if (std::exchange(last_, point) == point || moves_++ % stride_ != 0) {
            return;
        }
        points_.push_back(point);
        if (points_.size() > 1000) {
            for (std::size_t i = 1; 2 * i < points_.size(); ++i) {
                points_[i] = points_[2 * i];
            }
            points_.resize(points_.size() / 2 + 1);
            stride_ *= 2;
        }
    }

    [[nodiscard]] std::vector<simcore::Vec3> points() const {
        std::vector<simcore::Vec3> all = points_;
        if (last_ && last_ != all.back()) {
            all.push_back(*last_);
        }
        return all;
    }

private:
    std::vector<simcore::Vec3> points_;
    std::optional<simcore::Vec3> last_;
    Step moves_ = 0;
    Step stride_ = 1;
};

} // namespace

std::vector<Outcome> outcomesOf(Run run) {
    run.viewState.selected = std::max(0, run.viewState.selected);
    const std::vector<Channel> channels = channelsOf(run);
    std::vector<Outcome> outcomes(channels.begin(), channels.end());
    std::ranges::copy_if(run.measurements, std::back_inserter(outcomes),
                         [&run](const auto& each) { return !isWithheld(channelOf(*each), run); });
    return outcomes;
}

SweptRun planRun(const Run& run, const simcore::Parameter& parameter, const simcore::Value& value,
                 Duration duration) {
    simcore::Script script = run.recording.script();
    const bool live = parameter.timing == simcore::Timing::live && !showsMeasurement(run);
    if (live) {
        script.truncate(script.editsThrough(run.step));
        script.append({run.step, simcore::SetParameter{parameter.name, value}});
    } else {
        script = startingWith({script.scenario(), script.settingsAt(run.step), script.seed()},
                              parameter, value);
    }
    const Step fork = live ? run.step : 0;
    const auto* time = std::get_if<double>(&duration);
    const Step steps =
        time != nullptr ? stepNearest(*time, timeStepOf(script)) : std::get<Step>(duration);
    simcore::checkStep(fork + steps);
    SweptRun planned{value, std::make_shared<const simcore::Script>(script), fork, fork + steps};
    for (const Outcome& outcome : outcomesOf(run)) {
        planned.outcomes[outcome] = qQNaN();
    }
    return planned;
}

QList<SweptRun> planRuns(Run run, const SweepPlan& plan) {
    const simcore::Parameter& parameter = variableOf(run.scenario(), plan.parameter);
    if (parameter.name == run.hidden()) {
        throw simcore::BadInput(
            TR("exercise", "“%1” may not be changed in this exercise.").with(parameter.label));
    }
    run.step = plan.from;
    QList<SweptRun> planned;
    for (const simcore::Value& value : plan.values) {
        planned << planRun(run, parameter, value, plan.duration);
    }
    return planned;
}

std::optional<SweptRun> playRun(SweptRun run, Entity wanted, const std::function<bool()>& onStep) {

    constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
    ThinnedPath path;
    simcore::Playhead playhead{simcore::History(sweepBudget)};
    const auto entityIn = [wanted](const auto& simulation) {
        return std::min(wanted, simulation.entityCount() - 1);
    };
    const auto arrival =
        playhead.seek(*run.script, run.end, [&](const simcore::Simulation& simulation) {
            if (simulation.step() >= run.fork) {
                path.add(simulation.positionOf(entityIn(simulation))
                             .value_or(simcore::Vec3{nowhere, nowhere}));
            }
            return onStep();
        });
    if (arrival == simcore::Arrival::interrupted) {
        return {};
    }
    const simcore::Simulation& last = playhead.simulation();
    run.finite = arrival == simcore::Arrival::arrived;
    run.end = last.step();
    for (auto& [outcome, value] : run.outcomes) {
        const auto* channel = std::get_if<Channel>(&outcome);
        value = channel != nullptr
                    ? channel->probe(std::max(0, entityIn(last))).sample(last).at(channel->index)
                    : rmsOf(*run.script, *std::get<MeasurementPtr>(outcome), onStep);
    }
    run.path = last.outline();
    if (run.path.empty()) {
        run.path = path.points();
    }
    return run;
}

} // namespace ui
