#pragma once

#include "engine/trace.h"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>

// Five ways to take one step of Newton's equation, p″ = a(p, v, t). V is whatever holds a
// position: a number, a vector, or the vectors of many bodies.
namespace simcore {

enum class Integrator : std::uint8_t { euler, semiImplicit, verlet, rk4, adaptive };

template <class V> struct State {
    V position{};
    V velocity{};

    static void fields(auto& self, auto& visit) { visit(self.position, self.velocity); }
};

/// What an integrator tells a trace, with the position, velocity and acceleration so far.
enum class Stage : std::uint8_t {
    began,
    eulerPosition,
    eulerVelocity,
    semiVelocity,
    semiPosition,
    verletPosition,
    verletForce,
    verletVelocity,
    secondSlope,
    thirdSlope,
    fourthSlope,
    meanPosition,
    meanVelocity,
};

/// Tells a trace which body is moved next.
struct NextBody {
    std::size_t body = 0;
};

/// Tells a trace how long the coming step is.
struct StepLength {
    double dt = 0;
};

/// Tells a trace that the adaptive method tries a sub-step of this length.
struct SubStepTry {
    double length = 0;
};

/// A piece of a step. The methods with a fixed step have only one.
template <class V> struct SubStep {
    double start = 0; ///< The time since the step began.
    double length = 0;
    State<V> from;
    State<V> to;
};

template <class V> struct StepOutcome {
    State<V> state;
    /// False if the adaptive method ran out of tries, and went on with too large an error.
    bool metTolerance = true;
};

/// First order. It lets the energy of an oscillation grow in every step.
template <class V> State<V> euler(const State<V>& now, const V& a, double dt, auto& trace) {
    // [eulerPosition] Move with the old velocity.
    const V p = now.position + now.velocity * dt;
    trace(Stage::eulerPosition, p, now.velocity, a);

    // [eulerVelocity] Only then speed up.
    const V v = now.velocity + a * dt;
    trace(Stage::eulerVelocity, p, v, a);

    return {p, v};
}

/// First order too, but the energy only wobbles about its true value.
template <class V> State<V> semiImplicit(const State<V>& now, const V& a, double dt, auto& trace) {
    // [semiVelocity] Speed up first.
    const V v = now.velocity + a * dt;
    trace(Stage::semiVelocity, now.position, v, a);

    // [semiPosition] Then move with the new velocity.
    const V p = now.position + v * dt;
    trace(Stage::semiPosition, p, v, a);

    return {p, v};
}

/// Second order, and exact for a constant force.
template <class V>
State<V> verlet(const State<V>& now, const V& a, double dt, const auto& law, auto& trace) {
    // [verletPosition] As if the acceleration stayed the same.
    const V p = now.position + now.velocity * dt + a * (dt * dt / 2);
    trace(Stage::verletPosition, p, now.velocity, a);

    // [verletForce] Ask again at the end. With the old
    // velocity here, drag would spoil the order.
    const V guess = now.velocity + a * dt;
    const V later = law(State<V>{p, guess}, dt);
    trace(Stage::verletForce, p, guess, later);

    // [verletVelocity] Use the mean of the two.
    const V v = now.velocity + (a + later) * (dt / 2);
    trace(Stage::verletVelocity, p, v, later);

    return {p, v};
}

/// Where Runge–Kutta ends, and the slopes of its last trial.
template <class V> struct RungeKuttaStep {
    State<V> end;
    V v4;
    V a4;
};

/// Fourth order: half the step gives a sixteenth of the error.
template <class V>
RungeKuttaStep<V> rungeKutta(const State<V>& now, const V& a1, double dt, const auto& law,
                             auto& trace) {
    const auto& [p1, v1] = now;

    // [secondSlope] Try half a step, and ask there.
    const State<V> s2{p1 + v1 * (dt / 2), v1 + a1 * (dt / 2)};
    const V a2 = law(s2, dt / 2);
    trace(Stage::secondSlope, s2.position, s2.velocity, a2);

    // [thirdSlope] Try the half step again with that answer.
    const State<V> s3{p1 + s2.velocity * (dt / 2), v1 + a2 * (dt / 2)};
    const V a3 = law(s3, dt / 2);
    trace(Stage::thirdSlope, s3.position, s3.velocity, a3);

    // [fourthSlope] Try the whole step with the third.
    const State<V> s4{p1 + s3.velocity * dt, v1 + a3 * dt};
    const V a4 = law(s4, dt);
    trace(Stage::fourthSlope, s4.position, s4.velocity, a4);

    // [meanPosition] The two in the middle count double.
    const V p = p1 + (v1 + (s2.velocity + s3.velocity) * 2 + s4.velocity) * (dt / 6);
    trace(Stage::meanPosition, p, v1, a4);

    // [meanVelocity] The same mean of the accelerations.
    const V v = v1 + (a1 + (a2 + a3) * 2 + a4) * (dt / 6);
    trace(Stage::meanVelocity, p, v, a4);

    return {{p, v}, s4.velocity, a4};
}

/// An estimate of the error of a Runge–Kutta step. With the slopes at the step's end, v′ and a′,
/// in place of v₄ and a₄, the method would be of third order only. The two results differ by
///
///     δp = |v′ − v₄| Δt/6        δv = |a′ − a₄| Δt/6
///
/// which is about the error of the worse one. Each is compared with a tolerance ε.
struct ErrorEstimate {
    double length = 0;            ///< Δt
    double velocityGap = 0;       ///< |v′ − v₄|
    double accelerationGap = 0;   ///< |a′ − a₄|
    double positionTolerance = 0; ///< ε for δp
    double velocityTolerance = 0; ///< ε for δv

    /// Up to 1, the step is accurate enough.
    [[nodiscard]] double shareOfTolerance() const {
        return (velocityGap / positionTolerance + accelerationGap / velocityTolerance) * length / 6;
    }
};

template <class V> double magnitudeOf(const V& value) {
    if constexpr (std::floating_point<V>) {
        return std::abs(value);
    } else {
        return length(value);
    }
}

template <class V> ErrorEstimate errorOf(const RungeKuttaStep<V>& step, const V& aAtEnd, double h) {
    // The velocity may be off by 10⁻⁷ m/s. Above 10⁴ m/s rounding gets in the way, so there the
    // tolerance grows with the speed.
    const double tolerance = std::max(1e-7, 1e-11 * magnitudeOf(step.end.velocity));
    // The position may be off by 10⁻⁷ m for each 0.01 s of the sub-step. So a shorter one must
    // be more exact, and a force that jumps within it cannot slip through.
    return {.length = h,
            .velocityGap = magnitudeOf(step.end.velocity - step.v4),
            .accelerationGap = magnitudeOf(aAtEnd - step.a4),
            .positionTolerance = tolerance * h / 0.01,
            .velocityTolerance = tolerance};
}

/// The estimate grows with the fourth power of the length, so its fourth root tells which length
/// would just do. The next try aims a little below that, and never changes too abruptly.
inline double nextLength(double h, double shareOfTolerance) {
    const double factor = 0.9 / std::sqrt(std::sqrt(shareOfTolerance));
    return h * (std::isnan(factor) ? 0.1 : std::clamp(factor, 0.1, 4.0));
}

/// How many sub-steps the adaptive method may try in one step, before it stops choosing.
inline constexpr int usualMostTries = 50'000;

/// Runge–Kutta 4 with error control. It splits the step into sub-steps where it must.
template <class V>
StepOutcome<V> adaptive(State<V> now, V a, double dt, const auto& law, auto& trace,
                        const auto& goesOnAfter, int mostTries) {
    bool metTolerance = true;
    double h = dt;
    double left = dt;
    for (int tries = 0; left > 0; ++tries) {
        // A step must end. Once the tries are used up,
        // the rest is cut into as many equal pieces.
        const bool mayChoose = tries < mostTries;
        h = mayChoose ? std::min(h, left) : left / (2 * mostTries - tries);
        trace(SubStepTry{h});

        const double start = dt - left;
        const auto lawFromHere = [&](const State<V>& at, double later) {
            return law(at, start + later);
        };
        const RungeKuttaStep<V> tried = rungeKutta(now, a, h, lawFromHere, trace);

        // [adaptiveError] Ask once more at the end. The less the
        // last trial agrees with that, the larger the error.
        const V aAtEnd = lawFromHere(tried.end, h);
        const ErrorEstimate error = errorOf(tried, aAtEnd, h);
        const bool isAccurate = error.shareOfTolerance() <= 1;

        // [adaptiveSubSteps] Keep an accurate sub-step and go on
        // from its end. Otherwise try again with a shorter one.
        if (isAccurate || !mayChoose) {
            const SubStep<V> subStep{start, h, now, tried.end};
            now = tried.end;
            a = aAtEnd;
            left = goesOnAfter(subStep) ? left - h : 0;
            metTolerance = metTolerance && isAccurate;
            trace(error, now.position, now.velocity);
        }
        h = nextLength(h, error.shareOfTolerance());
    }
    return {now, metTolerance};
}

/// One step in one piece. The adaptive method's pieces are those of Runge–Kutta 4.
template <class V>
State<V> fixedStep(Integrator method, const State<V>& now, const V& a, double dt, const auto& law,
                   auto& trace) {
    switch (method) {
    case Integrator::euler:
        return euler(now, a, dt, trace);
    case Integrator::semiImplicit:
        return semiImplicit(now, a, dt, trace);
    case Integrator::verlet:
        return verlet(now, a, dt, law, trace);
    case Integrator::rk4:
    case Integrator::adaptive:
        break;
    }
    return rungeKutta(now, a, dt, law, trace).end;
}

/// Takes a step. The law gives the acceleration for a state and for the time since the step
/// began. goesOnAfter sees each SubStep, so that it can measure, and may end the step there by
/// returning false, as at a contact.
template <class V>
StepOutcome<V> integrateWatched(Integrator method, const State<V>& now, double dt, const auto& law,
                                auto& trace, const auto& goesOnAfter,
                                int mostTries = usualMostTries) {
    const V a = law(now, 0.0);
    trace(StepLength{dt});
    trace(Stage::began, now.position, now.velocity, a);
    if (method == Integrator::adaptive) {
        return adaptive(now, a, dt, law, trace, goesOnAfter, mostTries);
    }
    const SubStep<V> whole{0, dt, now, fixedStep(method, now, a, dt, law, trace)};
    goesOnAfter(whole);
    return {whole.to};
}

/// A step of which only the end matters.
template <class V>
State<V> integrate(Integrator method, const State<V>& now, double dt, const auto& law,
                   auto& trace) {
    return integrateWatched(method, now, dt, law, trace, [](const SubStep<V>&) { return true; })
        .state;
}

/// The last moment of a step at which something has not yet happened, found by halving.
/// After 60 halvings the interval is below the precision of a double.
double momentBefore(double dt, const auto& hasHappenedAfter, int halvings = 60) {
    double before = 0;
    double after = dt;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (before + after) / 2;
        (hasHappenedAfter(middle) ? after : before) = middle;
    }
    return before;
}

template <class V> struct MomentInStep {
    double time = 0; ///< Since the step began.
    State<V> state;
};

/// The last moment of a sub-step whose state does not yet pass a test that its end passes.
template <class V>
MomentInStep<V> momentWithin(const SubStep<V>& subStep, Integrator method, const auto& law,
                             const auto& hasHappenedIn) {
    const auto lawFromHere = [&](const State<V>& at, double later) {
        return law(at, subStep.start + later);
    };
    const V a = lawFromHere(subStep.from, 0.0);
    const auto after = [&](double time) {
        return fixedStep(method, subStep.from, a, time, lawFromHere, noTrace);
    };
    const double time =
        momentBefore(subStep.length, [&](double tried) { return hasHappenedIn(after(tried)); });
    return {subStep.start + time, after(time)};
}

} // namespace simcore
