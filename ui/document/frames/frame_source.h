#pragma once

#include "frames/worker.h"

namespace ui {

/// The interface's side of the worker: it sends requests, and keeps the newest frame.
class FrameSource : public QObject {
    Q_OBJECT
public:
    FrameSource();

    /// Does nothing if the frame that is there, or on its way, answers the same request.
    void ask(Request request);
    /// Takes the frame that is there for the answer to another request.
    void acceptAsAnswerTo(Request request) { request_ = std::move(request); }
    /// Drops the frame, and those that are on their way.
    void clear();
    [[nodiscard]] const Request& lastRequest() const { return request_; }

    /// Null until the first one has been made.
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    /// Whether the frame answers the last request.
    [[nodiscard]] bool isSettled() const { return frame_ && frame_->serial == serial_; }

    /// A copy of one state, once the worker has got there.
    [[nodiscard]] std::shared_future<simcore::Simulation> fetch(ScriptPtr script, Step step) {
        return worker_.fetch(std::move(script), step);
    }
    void setHistoryBudget(int megabytes) {
        worker_.setBudget(static_cast<std::size_t>(megabytes) << 20U);
    }

signals:
    /// The first frame that answers the last request is here. The signal arrived follows.
    void settled();
    void arrived();
    /// The last request takes long, and this share of its steps has been computed.
    void progressed(double share);
    void failed(const QString& reason);
    /// The hash that a file's run really has at its saved step.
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
