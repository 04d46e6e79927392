#pragma once

#include "document/frame.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace ui {

class FrameMaker;

/// The thread that makes frames. Only the newest request counts: it overtakes a long one.
class Worker : public QObject {
    Q_OBJECT
public:
    Worker();
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Returns the serial number that the request's frame will carry.
    std::uint64_t submit(const Request& request);

signals:
    void made(const ui::FramePtr& frame);
    /// Only for a request that takes noticeably long.
    void progressed(std::uint64_t serial, simcore::Step reached);
    void failed(const QString& reason);

private:
    void run();
    void serve(FrameMaker& maker, const Request& request, std::uint64_t serial);

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Request> waiting_;
    bool quitting_ = false;
    std::atomic<std::uint64_t> newest_ = 0;
    std::thread thread_;
};

} // namespace ui
