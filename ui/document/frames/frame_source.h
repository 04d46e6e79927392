#pragma once

#include "frames/worker.h"

namespace ui {

/// The GUI thread's link to the worker: it sends requests, and keeps the newest frame.
class FrameSource : public QObject {
    Q_OBJECT
public:
    FrameSource();

    /// Sends a request, unless the current frame or the one being made already answers it.
    void ask(Request request);
    /// Treats the current frame as the answer to this request, so that asking for it does nothing.
    void acceptAsAnswerTo(Request request) { request_ = std::move(request); }
    /// Drops the frame, and those that are on their way.
    void clear();
    [[nodiscard]] const Request& lastRequest() const { return request_; }

    /// Null until the first one has been made.
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    /// Whether the frame answers the last request.
    [[nodiscard]] bool isSettled() const { return frame_ && frame_->serial == serial_; }

    /// A copy of the simulation at a step, available once the worker has computed it.
    [[nodiscard]] FutureState fetch(ScriptPtr script, Step step) {
        return worker_.fetch(std::move(script), step);
    }
    void setHistoryBudget(int megabytes) {
        worker_.setBudget(static_cast<std::size_t>(megabytes) << 20U);
    }

signals:
    /// Emitted for the first frame that answers the last request, just before arrived().
    void settled();
    void arrived();
    /// Reports the share of the steps that are computed, while a request takes long.
    void progressed(double share);
    void failed(const QString& reason);
    /// A file's run has been replayed to its saved step, where it has this hash.
    void replayed(const ui::SavedStatePtr& saved, std::uint64_t hash);

private:
    void receive(const FramePtr& frame);

    Request request_;
    std::uint64_t serial_ = 0;
    std::uint64_t lastDropped_ = 0;
    FramePtr frame_;
    Worker worker_;
};

} // namespace ui
