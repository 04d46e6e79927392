#include "controllers/sweeper.h"

#include "run/variation.h"

#include <QtConcurrentMap>

namespace ui {
namespace {

/// Its name, and whether it belongs to an entity.
std::pair<std::string, bool> nameOfOutcome(const Outcome& outcome,
                                           const simcore::Scenario& scenario) {
    if (const auto* channel = std::get_if<Channel>(&outcome)) {
        return {channel->in(scenario).name, channel->ofEntity};
    }
    return {"RMS " + std::get<MeasurementPtr>(outcome)->name.toStdString(), false};
}

} // namespace

Sweeper::Sweeper(Document& document) : document_(&document), source_(document.run()) {
    pool_.setThreadPriority(QThread::IdlePriority);
    connect(&document, &Document::opened, this, [this] {
        outcome_ = Channel();
        analysis_ = {};
        clear();
    });
    // Its runs hold the hidden value, which a branch that hides nothing would show.
    connect(&document, &Document::changed, this, [this] {
        if (parameter_ != nullptr && document_->run().hidden() != source_.hidden()) {
            clear();
        }
    });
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
                    Duration duration) {
    launch({parameter.name, values, duration, document_->step(),
            std::max(0, document_->viewState().selected)});
}

std::optional<SweepPlan> Sweeper::plan() const {
    if (parameter_ == nullptr) {
        return {};
    }
    SweepPlan shown = plan_;
    std::tie(shown.outcome, shown.isOfEntity) = nameOfOutcome(outcome_, document_->scenario());
    shown.analysis = analysis_;
    return shown;
}

void Sweeper::show(const std::optional<SweepPlan>& wanted) {
    if (!wanted) {
        clear();
        return;
    }
    for (const Outcome& each : outcomesOf(document_->run())) {
        if (nameOfOutcome(each, document_->scenario()) ==
            std::pair(wanted->outcome, wanted->isOfEntity)) {
            outcome_ = each;
        }
    }
    analysis_ = wanted->analysis;
    try {
        launch(*wanted);
    } catch (const simcore::BadInput& error) {
        clear();
        document_->notices().post(error.message());
    }
}

void Sweeper::renew() {
    if (source_.recording.script().fingerprint() != document_->recording().script().fingerprint()) {
        show(plan());
    }
}

bool Sweeper::isOfAnotherRun() const {
    const simcore::Fingerprint shown = document_->recording().script().fingerprint();
    return shown != source_.recording.script().fingerprint() &&
           std::ranges::none_of(runs_, [&shown](const std::optional<SweptRun>& each) {
               return each && each->script->fingerprint() == shown;
           });
}

void Sweeper::launch(const SweepPlan& wanted) {
    const QList<SweptRun> planned = planRuns(document_->run(), wanted);
    clear();
    plan_ = wanted;
    source_ = document_->run();
    parameter_ = &variableOf(document_->scenario(), wanted.parameter);
    entity_ = wanted.entity;
    runs_.resize(wanted.values.size());
    stepsInAll_ = 1;
    for (const SweptRun& each : planned) {
        stepsInAll_ += each.end;
    }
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
        if (const simcore::Branch* open = run.branchWith(*swept->script)) {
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

void Sweeper::choose(const Outcome& outcome) {
    if (std::exchange(outcome_, outcome) != outcome) {
        emit changed();
    }
}

void Sweeper::setAnalysis(const Analysis& analysis) {
    analysis_ = analysis;
    emit changed();
}

simcore::Quantity Sweeper::asQuantity(const Outcome& outcome) const {
    const simcore::Scenario& scenario = document_->scenario();
    if (const auto* measurement = std::get_if<MeasurementPtr>(&outcome)) {
        return {"RMS", TR("measurements", "RMS %1").with((*measurement)->name.toStdString()),
                channelOf(**measurement).in(scenario).unit};
    }
    simcore::Quantity quantity = std::get<Channel>(outcome).in(scenario);
    if (std::get<Channel>(outcome).ofEntity) {
        quantity.label = labelOfEntity(scenario, entity_, quantity.label);
    }
    return quantity;
}

bool Sweeper::hasOutcome() const {
    return std::ranges::all_of(
        runs_, [this](const auto& run) { return !run || run->outcomes.contains(outcome_); });
}

QPointF Sweeper::pointOf(std::size_t run) const {
    const std::optional<SweptRun>& swept = runs_[run];
    if (!swept) {
        return {qQNaN(), qQNaN()};
    }
    const auto* number = std::get_if<double>(&swept->value);
    // A run that blew up has no outcome to compare with the others.
    const bool isKnown = swept->finite && swept->outcomes.contains(outcome_);
    return {number != nullptr ? *number : static_cast<double>(run),
            isKnown ? swept->outcomes.at(outcome_) : qQNaN()};
}

QColor Sweeper::colourOf(std::size_t index, const Palette& palette) const {
    return colourInSweep(index, runs_.size(), palette);
}

QColor colourInSweep(std::size_t index, std::size_t count, const Palette& palette) {
    const double share =
        static_cast<double>(index) / static_cast<double>(std::max<std::size_t>(2, count) - 1);
    return blend(palette.accent, palette.force, share);
}

} // namespace ui
