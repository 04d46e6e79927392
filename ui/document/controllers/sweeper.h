#pragma once

#include "canvas/palette.h"
#include "controllers/swept_run.h"
#include "editing/document.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ui {

/// Tries many values of a parameter in the background, each as if its slider had been moved now.
class Sweeper : public QObject {
    Q_OBJECT
public:
    explicit Sweeper(Document& document);
    ~Sweeper() override;
    Q_DISABLE_COPY_MOVE(Sweeper)

    /// Follows the selected entity, or the first. Throws BadInput for too many steps.
    void start(const simcore::Parameter& parameter, const std::vector<simcore::Value>& values,
               Duration duration);
    /// The sweep that is shown, for a bookmark.
    [[nodiscard]] std::optional<SweepPlan> plan() const;
    /// Runs a bookmark's sweep again, or clears this one if it has none.
    void show(const std::optional<SweepPlan>& wanted);
    /// Runs the sweep again if the run has changed since, so that a bookmark shows what is seen.
    void renew();
    /// Stops, and keeps the runs that are finished.
    void cancel();
    void clear();
    void openAsBranch(std::size_t index);
    void highlight(std::optional<std::size_t> index);
    void choose(const Outcome& outcome);
    void setAnalysis(const Analysis& analysis);

    [[nodiscard]] bool isRunning() const { return running_; }
    [[nodiscard]] double progress() const;
    /// Null while there is no sweep.
    [[nodiscard]] const simcore::Parameter* parameter() const { return parameter_; }
    /// The run as it was when the sweep started.
    [[nodiscard]] const Run& source() const { return source_; }
    /// Whether the run that is shown is neither that one, nor one of the sweep's own.
    [[nodiscard]] bool isOfAnotherRun() const;
    [[nodiscard]] Entity entity() const { return entity_; }
    /// In the order of their values; one that isn't finished is empty.
    [[nodiscard]] const std::vector<std::optional<SweptRun>>& runs() const { return runs_; }
    [[nodiscard]] std::optional<std::size_t> highlighted() const { return highlighted_; }
    [[nodiscard]] QColor colourOf(std::size_t index, const Palette& palette) const;

    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    [[nodiscard]] simcore::Quantity asQuantity(const Outcome& outcome) const;
    [[nodiscard]] simcore::Quantity outcomeAsQuantity() const { return asQuantity(outcome_); }
    /// False for an outcome that was defined after the sweep had started.
    [[nodiscard]] bool hasOutcome() const;
    /// A run's value, or its place if that is no number, and its outcome. NaN where there is none.
    [[nodiscard]] QPointF pointOf(std::size_t run) const;
    [[nodiscard]] const Analysis& analysis() const { return analysis_; }

signals:
    void changed();

private:
    void launch(const SweepPlan& wanted);

    struct Shared {
        std::atomic<bool> cancelled = false;
        std::atomic<Step> stepsDone = 0;
    };

    Document* document_;
    Run source_;
    /// Qt converts and fills large images in its global pool, so a sweep there would stop all
    /// drawing.
    QThreadPool pool_;
    QFutureWatcher<std::optional<SweptRun>> watcher_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    bool running_ = false;
    Step stepsInAll_ = 1;
    const simcore::Parameter* parameter_ = nullptr;
    SweepPlan plan_;
    Entity entity_ = 0;
    Outcome outcome_;
    Analysis analysis_;
    std::vector<std::optional<SweptRun>> runs_;
    std::optional<std::size_t> highlighted_;
};

[[nodiscard]] QColor colourInSweep(std::size_t index, std::size_t count, const Palette& palette);

} // namespace ui
