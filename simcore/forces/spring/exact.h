// The exact solution of the driven, damped oscillator.
#pragma once

#include "forces/spring/spring.h"

#include <cmath>

namespace simcore::forces {

/// The motion that the drive keeps up for ever.
inline State<double> steadyMotion(const Oscillator& system, double time) {
    const double omega = system.driveFrequency;
    const double elastic = system.stiffness - system.mass * omega * omega;
    const double viscous = system.damping * omega;
    const double size = elastic * elastic + viscous * viscous;
    const auto [cos, sin] = portable::direction(omega * time);
    if (size <= 1e-16 * system.stiffness * system.stiffness) {
        // Undamped and at resonance, the amplitude grows in step with time.
        const double rate = system.driveForce / (2 * system.mass * omega);
        return {rate * time * sin, rate * (sin + omega * time * cos)};
    }
    return {system.driveForce * (elastic * cos + viscous * sin) / size,
            system.driveForce * omega * (viscous * cos - elastic * sin) / size};
}

/// The exact state at a time, given the state at an earlier one: the steady motion, plus a
/// free oscillation that makes up the difference at the start and then dies away.
inline State<double> exactSpringState(const Oscillator& system, const State<double>& start,
                                      double startTime, double time) {
    const State<double> steady = steadyMotion(system, startTime);
    const double x = start.position - steady.position;
    const double decay = system.damping / (2 * system.mass);
    const double v = start.velocity - steady.velocity + decay * x;
    const double squared = system.stiffness / system.mass - decay * decay;
    const double rate = std::sqrt(std::abs(squared));
    const double t = time - startTime;

    // The free oscillation is x C + v S, where C and S are a cosine and a sine that die away.
    double cosine = portable::exp(-decay * t); // Critically damped.
    double sine = cosine * t;
    if (rate > 1e-6 * decay && squared > 0) {
        const Vec2 turned = portable::direction(rate * t) * portable::exp(-decay * t);
        cosine = turned.x;
        sine = turned.y / rate;
    } else if (rate > 1e-6 * decay) {
        const double slow = portable::exp((rate - decay) * t);
        const double fast = portable::exp(-(rate + decay) * t);
        cosine = (slow + fast) / 2;
        sine = (slow - fast) / (2 * rate);
    }
    const double free = x * cosine + v * sine;
    const double freeVelocity = v * cosine - squared * x * sine - decay * free;
    const State<double> driven = steadyMotion(system, time);
    return {driven.position + free, driven.velocity + freeVelocity};
}

} // namespace simcore::forces
