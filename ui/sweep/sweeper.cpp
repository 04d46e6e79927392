#include "sweep/sweeper.h"

#include "sweep/variation.h"

#include <QtConcurrentMap>

namespace ui {
namespace {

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
    constexpr Step mostPoints = 1000;
    const Step stride = (run.end - run.fork) / mostPoints + 1;
    constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
    simcore::Playhead playhead{simcore::History(sweepBudget)};
    const auto entityIn = [wanted](const auto& simulation) {
        return std::min(wanted, simulation.entityCount() - 1);
    };
    const auto arrival =
        playhead.seek(*run.script, run.end, [&](const simcore::Simulation& simulation) {
            if (simulation.step() >= run.fork && (simulation.step() - run.fork) % stride == 0) {
                run.path.push_back(simulation.positionOf(entityIn(simulation))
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
    if (std::vector<simcore::Vec3> outline = last.outline(); !outline.empty()) {
        run.path = std::move(outline);
    }
    return run;
}

} // namespace

Sweeper::Sweeper(Document& document) : document_(&document) {
    pool_.setThreadPriority(QThread::IdlePriority);
    connect(&document, &Document::opened, this, &Sweeper::clear);
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (running_) {
            runs_[static_cast<std::size_t>(index)] = watcher_.resultAt(index);
            emit changed();
        }
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        running_ = false;
        emit changed();
    });
}

Sweeper::~Sweeper() {
    shared_->cancelled = true;
    watcher_.cancel();
    watcher_.waitForFinished();
}

void Sweeper::start(const simcore::Parameter& parameter, const std::vector<simcore::Value>& values,
                    Step steps) {
    if (parameter.name == document_->run().hidden) {
        throw simcore::BadInput(
            TR("exercise", "“%1” may not be changed in this exercise.").with(parameter.label));
    }
    QList<SweptRun> planned;
    for (const simcore::Value& value : values) {
        planned << planRun(document_->run(), parameter, value, steps);
    }
    clear();
    parameter_ = &parameter;
    entity_ = std::max(0, document_->desk().selected);
    runs_.resize(values.size());
    stepsInAll_ = std::max<Step>(1, planned.size() * planned.first().end);
    running_ = true;
    shared_ = std::make_shared<Shared>();
    watcher_.setFuture(QtConcurrent::mapped(
        &pool_, planned, [shared = shared_, entity = entity_](const SweptRun& run) {
            return playRun(run, entity, [&shared] {
                shared->stepsDone.fetch_add(1, std::memory_order_relaxed);
                return !shared->cancelled;
            });
        }));
    emit changed();
}

void Sweeper::cancel() {
    shared_->cancelled = true;
    watcher_.cancel();
    running_ = false;
    emit changed();
}

void Sweeper::clear() {
    parameter_ = nullptr;
    runs_.clear();
    highlighted_.reset();
    cancel();
}

double Sweeper::progress() const {
    return static_cast<double>(shared_->stepsDone) / static_cast<double>(stepsInAll_);
}

void Sweeper::openAsBranch(std::size_t index) {
    const std::optional<SweptRun>& swept = runs_.at(index);
    if (!swept) {
        return;
    }
    document_->edit(TR("undo", "Branch from the sweep"), [&](Run& run) {
        const auto& branches = run.recording.branches();
        const auto open = std::ranges::find(branches, swept->script, &simcore::Branch::script);
        if (open != branches.end()) {
            run.recording.select(open->id);
        } else {
            run.recording.open(swept->script, swept->fork);
        }
        run.step = std::min(swept->end, document_->lastShown());
        run.recording.reach(run.recording.current().id, run.step);
    });
}

void Sweeper::highlight(std::optional<std::size_t> index) {
    if (std::exchange(highlighted_, index) != index) {
        emit changed();
    }
}

QColor Sweeper::colourOf(std::size_t index, const Palette& palette) const {
    const double share = static_cast<double>(index) /
                         static_cast<double>(std::max<std::size_t>(2, runs_.size()) - 1);
    return blend(palette.accent, palette.force, share);
}

} // namespace ui
