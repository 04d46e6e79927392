#pragma once

#include "analysis/least_squares.h"

#include <QRandomGenerator>

#include <numbers>

namespace test {

/// Samples of a function from x = 0 on, with Gaussian noise that the seed decides.
inline ui::Points noisy(const std::function<double(double)>& function, int count, double interval,
                        double noise, quint32 seed) {
    QRandomGenerator random(seed);
    ui::Points points;
    for (int i = 0; i < count; ++i) {
        const double radius = std::sqrt(-2 * std::log(1 - random.generateDouble()));
        const double gaussian = radius * std::cos(2 * std::numbers::pi * random.generateDouble());
        points << QPointF(i * interval, function(i * interval) + noise * gaussian);
    }
    return points;
}

/// The position of a body of 1 kg on a damped spring. It is held until t = 0.
inline double springAt(double t, double start, double stiffness, double damping) {
    const double decay = damping / 2;
    const double omega = std::sqrt(stiffness - decay * decay);
    return t < 0 ? start
                 : start * std::exp(-decay * t) *
                       (std::cos(omega * t) + decay / omega * std::sin(omega * t));
}

/// Collects by how many of their own errors some estimates miss the truth. If the errors are
/// honest, those misses have the mean 0 and the spread 1.
class Misses {
public:
    void add(ui::Estimate estimate, double truth) {
        const double miss = (estimate.value - truth) / estimate.error;
        sum_ += miss;
        squares_ += miss * miss;
        ++count_;
    }

    /// Empty if both are within 3.5 of their own standard errors.
    [[nodiscard]] QString complaint() const {
        const double mean = sum_ / count_;
        const double spread = std::sqrt(squares_ / count_);
        const bool isHonest = std::abs(mean) < 3.5 / std::sqrt(count_) &&
                              std::abs(spread - 1) < 3.5 / std::sqrt(2 * count_);
        return isHonest ? QString() : QString("mean %1, spread %2").arg(mean).arg(spread);
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    double count_ = 0;
};

} // namespace test
