#pragma once

#include "engine/model.h"

namespace simcore::forces {

/// Measures the period of a motion: the time from one pass through a chosen place to the next.
struct LapTimer {
    double lastPass = noValue; ///< The time of the latest pass.
    double period = noValue;

    /// Call this when a coordinate has changed its sign in the step from time to time + dt.
    /// A straight line between its values before and after tells when it was zero.
    void notePass(double time, double dt, double before, double after) {
        const double pass = time + dt * before / (before - after);
        period = std::isnan(lastPass) ? noValue : pass - lastPass;
        lastPass = pass;
    }

    /// Drops the lap that is under way. The last period that was measured stays.
    void cancelLap() { lastPass = noValue; }

    static void fields(auto& self, auto& visit) { visit(self.lastPass, self.period); }
};

} // namespace simcore::forces
