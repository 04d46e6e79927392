#pragma once

#include "editing/document.h"
#include "fitting/fit.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ui {

/// Lines up one of the run's measurements, and fits the run to it in the background.
class Fitter : public QObject {
    Q_OBJECT
public:
    /// What dragging in the plot moves.
    enum class Dragging : std::uint8_t { playhead, shift, scale, rows };

    explicit Fitter(Document& document);
    ~Fitter() override;
    Q_DISABLE_COPY_MOVE(Fitter)

    /// Null if the run has none.
    [[nodiscard]] MeasurementPtr measurement() const;
    [[nodiscard]] std::size_t chosen() const;
    /// Also brings it into the plot.
    void choose(std::size_t measurement);
    /// Throws BadInput.
    void align(const Alignment& alignment);
    [[nodiscard]] Dragging dragging() const { return dragging_; }
    void setDragging(Dragging dragging);

    /// The result becomes a branch, unless the measurement has changed meanwhile.
    void start(const std::vector<std::string>& free);
    void cancel();
    [[nodiscard]] bool isRunning() const { return cancelled_ != nullptr; }
    /// Why the last fit gave no result. Empty if it did.
    [[nodiscard]] const Text& complaint() const { return complaint_; }

signals:
    void changed();
    void finished();

private:
    using Result = std::variant<Text, Fit>;

    void take(const Result& result);

    Document* document_;
    std::size_t chosen_ = 0;
    Dragging dragging_ = Dragging::playhead;
    QThreadPool pool_; ///< Drawing waits for Qt's global pool.
    QFutureWatcher<Result> watcher_;
    std::shared_ptr<std::atomic<bool>> cancelled_; ///< Null unless a fit is running.
    MeasurementPtr beingFitted_;
    std::string hiddenInFit_;
    Text complaint_;
};

} // namespace ui
