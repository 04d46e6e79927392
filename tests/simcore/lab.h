#pragma once

#include "simcore/runs.h"

#include <numbers>

namespace test {

using std::numbers::pi;
inline constexpr double g = 9.81;
inline constexpr std::array accurateIntegrators{"verlet", "rk4"};

/// The smallest and the largest of some numbers. Both are NaN if any number was NaN, or if there
/// was none, so that every limit on them fails. std::min and std::max would pass over a NaN.
class Samples {
public:
    Samples() = default;
    explicit Samples(const std::vector<double>& samples) {
        for (const double sample : samples) {
            add(sample);
        }
    }

    void add(double sample) {
        // No number compares as smaller or larger than NaN, so a NaN stays once it is in.
        const bool replacesBoth = isEmpty_ || std::isnan(sample);
        smallest_ = replacesBoth || sample < smallest_ ? sample : smallest_;
        largest_ = replacesBoth || sample > largest_ ? sample : largest_;
        isEmpty_ = false;
    }

    [[nodiscard]] double smallest() const { return smallest_; }
    [[nodiscard]] double largest() const { return largest_; }
    /// The sample that is farthest from zero, with its sign.
    [[nodiscard]] double farthestFromZero() const {
        return -smallest_ > largest_ ? smallest_ : largest_;
    }

private:
    bool isEmpty_ = true;
    double smallest_ = qQNaN();
    double largest_ = qQNaN();
};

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

/// Prints a measured figure for the docs, and checks that it is from 0 to below its limit.
#define VERIFY_BELOW(figure, limit)                                                                \
    do {                                                                                           \
        const double measured = (figure);                                                          \
        qInfo("%s = %.3g", #figure, measured);                                                     \
        QVERIFY2(measured >= 0 && measured < (limit), #figure);                                    \
    } while (false)

inline double offBy(double actual, double expected) { return std::abs(actual / expected - 1); }

} // namespace test
