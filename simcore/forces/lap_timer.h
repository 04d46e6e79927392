#pragma once

#include "engine/integrators.h"
#include "engine/model.h"

#include <numbers>

namespace simcore::forces {

/// Measures the period of a motion: the time from one pass through a chosen place to the next.
struct LapTimer {
    double lastPass = noValue; ///< The time of the latest pass.
    State<Vec2> lastState;     ///< The state at that time.
    double period = noValue;

    void notePass(double time, const State<Vec2>& state) {
        period = std::isnan(lastPass) ? noValue : time - lastPass;
        lastPass = time;
        lastState = state;
    }

    /// For a motion that need not repeat. A lap counts only if it ends as it began, within 1%.
    void notePassIfRepeated(double time, const State<Vec2>& state) {
        const double speed = length(state.velocity);
        const double size = speed * (time - lastPass) / (2 * std::numbers::pi); // As on a circle.
        const bool repeats = length(state.position - lastState.position) < 0.01 * size &&
                             length(state.velocity - lastState.velocity) < 0.01 * speed;
        notePass(time, state);
        period = repeats ? period : noValue;
    }

    static void fields(auto& self, auto& visit) {
        visit(self.lastPass, self.lastState, self.period);
    }
};

} // namespace simcore::forces
