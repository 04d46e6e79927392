#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace ui {

/// The smallest of 1, 2 or 5 times a power of ten that is at least this large.
inline double roundInterval(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least) {
            return power * factor;
        }
    }
    return power * 10;
}

/// Round values between two others, no closer together than asked.
inline std::vector<double> ticksBetween(double low, double high, double leastInterval) {
    constexpr int most = 200;
    const double interval = roundInterval(leastInterval);
    const double first = std::ceil(low / interval - 1e-9);
    std::vector<double> ticks;
    for (int i = 0; i < most && (first + i) * interval <= high + interval * 1e-9; ++i) {
        ticks.push_back((first + i) * interval);
    }
    return ticks;
}

} // namespace ui
