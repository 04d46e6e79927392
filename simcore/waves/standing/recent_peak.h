// Measures the amplitude of a swing without knowing its frequency.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace simcore::waves {

/// The largest size that a value has had within a recent window of time. The window is cut into
/// slices, so that only one number for each slice has to be kept.
class RecentPeak {
public:
    static void fields(auto& self, auto& visit) { visit(self.peaks_, self.sliceAge_); }

    /// Takes the value at the end of a step of length dt.
    void add(double value, double dt, double window) {
        sliceAge_ += dt;
        if (sliceAge_ >= window / slices) {
            peaks_.erase(peaks_.begin());
            peaks_.push_back(0);
            sliceAge_ = 0;
        }
        peaks_.back() = std::max(peaks_.back(), std::abs(value));
    }

    /// Forgets the past.
    void restart(double value) { std::ranges::fill(peaks_, std::abs(value)); }

    [[nodiscard]] double largest() const { return std::ranges::max(peaks_); }

private:
    static constexpr int slices = 8;

    /// The peak of each finished slice, oldest first, and then that of the present one.
    std::vector<double> peaks_ = std::vector<double>(slices + 1);
    double sliceAge_ = 0;
};

} // namespace simcore::waves
