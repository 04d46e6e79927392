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

SweptRun planRun(const Run& run, const simcore::Parameter& parameter, const simcore::Value& value,
                 Step steps) {
    simcore::Script script = run.recording.script();
    const bool live = parameter.timing == simcore::Timing::live;
    if (live) {
        script.truncate(script.editsThrough(run.step));
        script.append({run.step, simcore::SetParameter{parameter.name, value}});
    } else {
        script = startingWith({script.scenario(), script.settingsAt(run.step), script.seed()},
                              parameter, value);
    }
    const Step fork = live ? run.step : 0;
    simcore::checkStep(fork + steps);
    return {value, std::make_shared<const simcore::Script>(script), fork, fork + steps};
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
    run.quantities = last.quantities();
    run.ofEntity = last.quantitiesOf(entityIn(last));
    run.path = last.outline();
    if (run.path.empty()) {
        run.path = path.points();
    }
    return run;
}

} // namespace ui
