#include "controllers/sweeper.h"

#include "run/variation.h"

#include <QtConcurrentMap>

namespace ui {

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
    if (parameter.name == document_->run().hidden()) {
        throw simcore::BadInput(
            TR("exercise", "“%1” may not be changed in this exercise.").with(parameter.label));
    }
    QList<SweptRun> planned;
    for (const simcore::Value& value : values) {
        planned << planRun(document_->run(), parameter, value, steps);
    }
    clear();
    parameter_ = &parameter;
    entity_ = std::max(0, document_->viewState().selected);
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
