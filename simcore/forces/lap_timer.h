#pragma once

#include "engine/model.h"

namespace simcore::forces {

/// Measures a period, from one pass of a mark to the next.
struct LapTimer {
    double lastPass = noValue;
    double period = noValue;

    /// In the step from this time on, a coordinate has changed its sign. A straight line
    /// between its two values places the pass within the step.
    void notePass(double time, double dt, double before, double after) {
        const double pass = time + dt * before / (before - after);
        period = std::isnan(lastPass) ? noValue : pass - lastPass;
        lastPass = pass;
    }

    static void fields(auto& self, auto& visit) { visit(self.lastPass, self.period); }
};

} // namespace simcore::forces
