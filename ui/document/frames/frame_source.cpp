#include "frames/frame_source.h"

namespace ui {

FrameSource::FrameSource() {
    connect(&worker_, &Worker::made, this, &FrameSource::receive, Qt::QueuedConnection);
    connect(&worker_, &Worker::failed, this, &FrameSource::failed, Qt::QueuedConnection);
    const auto reportReplay = [this](const SavedStatePtr& saved, std::uint64_t hash) {
        // Forget the last request, so that a frame made from the file's state is made again.
        request_ = {};
        emit replayed(saved, hash);
    };
    connect(&worker_, &Worker::replayed, this, reportReplay, Qt::QueuedConnection);
    const auto reportProgress = [this](std::uint64_t serial, Step reached) {
        if (serial == serial_ && !isSettled()) {
            emit progressed(static_cast<double>(reached) /
                            static_cast<double>(std::max<Step>(1, request_.step)));
        }
    };
    connect(&worker_, &Worker::progressed, this, reportProgress, Qt::QueuedConnection);
}

void FrameSource::ask(Request request) {
    if (request != request_ || !frame_) {
        request_ = std::move(request);
        serial_ = worker_.submit(request_);
    }
}

void FrameSource::clear() {
    frame_.reset();
    lastDropped_ = serial_;
}

void FrameSource::receive(const FramePtr& frame) {
    if (frame->serial <= lastDropped_) {
        return;
    }
    const bool wasSettled = isSettled();
    frame_ = frame;
    if (isSettled() && !wasSettled) {
        // A stop rule applies to one request only.
        request_.stopRule.reset();
        request_.stopFrom = 0;
        emit settled();
    }
    emit arrived();
}

} // namespace ui
