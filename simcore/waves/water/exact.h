// Stoker's exact solution for a dam that vanishes at once.
//
// A smooth slope, the rarefaction wave, runs back into the deep side. A steep front, the bore,
// runs into the shallow side. Between them the water is level, at a middle depth h.
//
//     behind the rarefaction   u = 2 (√(g h₁) − √(g h))
//     behind the bore          u = (h − h₂) √(g (h + h₂) / (2 h h₂))
//
//     h₁   the depth on the deep side       u   the velocity of the water
//     h₂   the depth on the shallow side    g   the acceleration of free fall
//
// Both describe the same water, so h is the depth at which they agree.
#pragma once

#include "engine/integrators.h"

#include <cmath>

namespace simcore::waves {

class DamBreak {
public:
    DamBreak() = default;
    DamBreak(double deep, double shallow, double gravity)
        : deep_(deep), shallow_(shallow), g_(gravity) {
        // Search by bisection for how far the middle depth lies above the shallow one.
        middle_ = shallow + momentBefore(deep - shallow, [&](double rise) {
                      return velocityBehindBore(shallow + rise) >
                             velocityBehindRarefaction(shallow + rise);
                  });
    }

    [[nodiscard]] double rarefactionSpeed() const { return std::sqrt(g_ * deep_); }
    [[nodiscard]] double boreSpeed() const {
        return std::sqrt(g_ * middle_ * (middle_ + shallow_) / (2 * shallow_));
    }

    /// The deep side is where the distance from the dam is negative.
    [[nodiscard]] double depthAt(double fromDam, double time) const {
        if (fromDam <= -rarefactionSpeed() * time || fromDam >= boreSpeed() * time) {
            return fromDam < 0 ? deep_ : shallow_; // No wave has arrived yet.
        }
        if (fromDam / time < velocityBehindRarefaction(middle_) - std::sqrt(g_ * middle_)) {
            // Within the rarefaction, the wave speed √(g h) falls evenly with the distance.
            const double waveSpeed = (2 * rarefactionSpeed() - fromDam / time) / 3;
            return waveSpeed * waveSpeed / g_;
        }
        return middle_;
    }

private:
    [[nodiscard]] double velocityBehindRarefaction(double h) const {
        return 2 * (rarefactionSpeed() - std::sqrt(g_ * h));
    }
    [[nodiscard]] double velocityBehindBore(double h) const {
        return (h - shallow_) * std::sqrt(g_ * (h + shallow_) / (2 * h * shallow_));
    }

    double deep_ = 0;
    double shallow_ = 0;
    double g_ = 0;
    double middle_ = 0;
};

} // namespace simcore::waves
