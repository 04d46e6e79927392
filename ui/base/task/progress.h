#pragma once

#include <functional>

namespace ui {

/// A progress callback. It gets the share of the work that is done, and returns false to cancel.
using ProgressCallback = std::function<bool(double)>;

/// Thrown when work is cancelled. Unwinding then discards any half-written file.
struct Cancelled : std::exception {};

/// Reports progress, and throws Cancelled if the callback returns false.
inline void reportOrStop(const ProgressCallback& report, double share) {
    if (report && !report(share)) {
        throw Cancelled();
    }
}

} // namespace ui
