#include "frames/worker.h"

#include "frames/frame_maker.h"
#include "task/failure.h"

#include <QDeadlineTimer>

namespace ui {

using namespace std::chrono_literals;

Worker::Worker() : thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
        ++newest_;
    }
    wake_.notify_one();
    thread_.join();
}

std::uint64_t Worker::submit(const Request& request) {
    const std::scoped_lock lock(mutex_);
    waiting_ = latest_ = request;
    wake_.notify_one();
    return ++newest_;
}

FutureState Worker::fetch(ScriptPtr script, Step step) {
    const std::scoped_lock lock(mutex_);
    auto future = std::make_shared<std::future<simcore::Simulation>>();
    *future = fetches_
                  .emplace_back([this, script = std::move(script), step,
                                 wanted = std::weak_ptr(future)](FrameMaker& maker) {
                      auto state = maker.stateAt(*script, step,
                                                 [&] { return !wanted.expired() && !quitting_; });
                      if (!state) {
                          throw Cancelled();
                      }
                      return std::move(*state);
                  })
                  .get_future();
    // Work in the background gives way, and is taken up again afterwards.
    waiting_ = latest_;
    fetchIsWaiting_ = true;
    wake_.notify_one();
    return future;
}

void Worker::run() {
    std::size_t budget = budget_;
    FrameMaker maker(budget);
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return waiting_ || quitting_; });
        const std::optional<Request> request = std::exchange(waiting_, {});
        if (quitting_ || !request) {
            return;
        }
        const std::uint64_t serial = newest_;
        auto errands = std::exchange(fetches_, {});
        fetchIsWaiting_ = false;
        lock.unlock();
        if (budget != budget_ || maker.trustsOtherThan(request->saved)) {
            budget = budget_;
            maker = FrameMaker(budget);
        }
        try {
            maker.loadSavedState(request->saved);
            for (auto& errand : errands) {
                errand(maker);
            }
            serve(maker, *request, serial);
            if (request->checksSaved) {
                checkSavedState(maker, serial);
            }
        } catch (const std::exception& error) {
            // Most likely memory ran out. The history is only a cache, so start it afresh.
            maker = FrameMaker(budget_);
            emit failed(reasonFor(error));
        }
    }
}

// Continues a file's replay while no request is waiting. When it ends, the
// document asks for a new frame.
void Worker::checkSavedState(FrameMaker& maker, std::uint64_t serial) {
    if (!maker.isChecking()) {
        return;
    }
    if (const auto outcome =
            maker.checkSavedState([&] { return newest_ == serial && !fetchIsWaiting_; })) {
        if (outcome->savedStateWasWrong) {
            maker = FrameMaker(budget_);
            maker.forget(outcome->saved);
        }
        emit replayed(outcome->saved, outcome->hash);
    }
}

void Worker::serve(FrameMaker& maker, const Request& request, std::uint64_t serial) {
    const auto overtaken = [&] { return newest_ != serial || fetchIsWaiting_; };

    // A short job is finished even if a newer request has come, or scrubbing
    // would never show a picture.
    const QDeadlineTimer grace(40ms);
    QDeadlineTimer nextReport(200ms);
    std::optional<Frame> frame = maker.make(request, [&](Step reached) {
        if (nextReport.hasExpired()) {
            emit progressed(serial, reached);
            nextReport.setRemainingTime(100ms);
        }
        return !overtaken() || !grace.hasExpired();
    });
    if (!frame) {
        return;
    }
    frame->serial = serial;

    // Publish the picture without waiting for the plot's samples. Later frames bring more of them.
    QDeadlineTimer slice(10ms);
    bool first = true;
    do {
        maker.answer(*frame, request,
                     [&] { return !slice.hasExpired() && (first || !overtaken()); });
        frame->complete = frame->complete && !frame->awaitsReplay;
        emit made(std::make_shared<const Frame>(*frame));
        slice.setRemainingTime(150ms);
        first = false;
    } while (!frame->complete && !frame->awaitsReplay && !overtaken());
}

} // namespace ui
