#pragma once

#include <functional>

namespace ui {

/// Is told the share of some long work that is done, and returns false to cancel it.
using Report = std::function<bool(double)>;

/// Unwinds work that was cancelled, so that a file that it had begun is dropped.
struct Cancelled : std::exception {};

/// Reports, and throws Cancelled if the answer is to stop.
inline void reportOrStop(const Report& report, double share) {
    if (report && !report(share)) {
        throw Cancelled();
    }
}

} // namespace ui
