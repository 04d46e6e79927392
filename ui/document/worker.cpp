#include "document/worker.h"

#include "document/frame_maker.h"
#include "text/failure.h"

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
    waiting_ = request;
    wake_.notify_one();
    return ++newest_;
}

void Worker::run() {
    FrameMaker maker;
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return waiting_ || quitting_; });
        const std::optional<Request> request = std::exchange(waiting_, {});
        if (quitting_ || !request) {
            return;
        }
        const std::uint64_t serial = newest_;
        lock.unlock();
        try {
            serve(maker, *request, serial);
        } catch (const std::exception& error) {
            // Most likely memory ran out. The history is only a cache, so start it afresh.
            maker = FrameMaker();
            emit failed(reasonFor(error));
        }
    }
}

void Worker::serve(FrameMaker& maker, const Request& request, std::uint64_t serial) {
    const auto overtaken = [&] { return newest_ != serial; };

    // A short job is finished even if overtaken, or scrubbing would never show a picture.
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

    // The picture doesn't wait for a plot that needs catching up: fuller frames follow.
    QDeadlineTimer slice(10ms);
    bool first = true;
    do {
        maker.answer(*frame, [&] { return !slice.hasExpired() && (first || !overtaken()); });
        emit made(std::make_shared<const Frame>(*frame));
        slice.setRemainingTime(150ms);
        first = false;
    } while (!frame->complete && !overtaken());
}

} // namespace ui
