#pragma once

#include "simcore/runs.h"

#include <numbers>

namespace test {

using std::numbers::pi;
inline constexpr double g = 9.81;
inline constexpr std::array accurateIntegrators{"verlet", "rk4"};

/// Plays a script without edits for a time, and shows each step to a watcher.
inline Simulation playFor(const Script& script, double seconds,
                          const std::function<void(const Simulation&)>& watch = {}) {
    Simulation simulation = straightRun(script, 0);
    while (simulation.time() < seconds - simulation.timeStep() / 2) {
        simulation.advance();
        if (watch) {
            watch(simulation);
        }
    }
    return simulation;
}

/// Prints a measured figure for the docs, and checks it against its limit.
#define VERIFY_BELOW(figure, limit)                                                                \
    do {                                                                                           \
        const double measured = (figure);                                                          \
        qInfo("%s = %.3g", #figure, measured);                                                     \
        QVERIFY2(measured < (limit), #figure);                                                     \
    } while (false)

inline double offBy(double actual, double expected) { return std::abs(actual / expected - 1); }

} // namespace test
