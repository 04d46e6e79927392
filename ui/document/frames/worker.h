#pragma once

#include "frames/frame.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

namespace ui {

class FrameMaker;

/// A state that the worker is computing. Dropping the last pointer to it cancels the work.
using FutureState = std::shared_ptr<std::future<simcore::Simulation>>;

/// The thread that makes frames. Only the newest request counts: it interrupts a long older one.
class Worker : public QObject {
    Q_OBJECT
public:
    Worker();
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Returns the serial number that the request's frame will carry.
    std::uint64_t submit(const Request& request);
    /// Sets the memory for the history of all scenarios and branches together. The history is
    /// cleared at the next request.
    void setBudget(std::size_t bytes) { budget_ = bytes; }
    /// A copy of the simulation at a step. Later requests don't cancel this.
    [[nodiscard]] FutureState fetch(ScriptPtr script, Step step);

signals:
    void made(const ui::FramePtr& frame);
    /// Emitted only for a request that takes noticeably long.
    void progressed(std::uint64_t serial, simcore::Step reached);
    void failed(const QString& reason);
    /// A file's run has been replayed from step 0 to where it was saved.
    void replayed(const ui::SavedStatePtr& saved, std::uint64_t hash);

private:
    void run();
    void serve(FrameMaker& maker, const Request& request, std::uint64_t serial);
    void checkSavedState(FrameMaker& maker, std::uint64_t serial);

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Request> waiting_;
    Request latest_;
    std::vector<std::packaged_task<simcore::Simulation(FrameMaker&)>> fetches_;
    std::atomic<bool> quitting_ = false;
    std::atomic<std::size_t> budget_ = simcore::History::defaultBudget;
    std::atomic<std::uint64_t> newest_ = 0;
    std::atomic<bool> fetchIsWaiting_ = false; ///< Whether a fetch() is waiting.
    std::thread thread_;
};

} // namespace ui
