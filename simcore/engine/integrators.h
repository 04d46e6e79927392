#pragma once

#include <cstddef>
#include <cstdint>

// Four ways to take one step of Newton's equation, p″ = a(p, v, t). V is whatever holds a
// position: a number, a vector, or the vectors of many bodies.
namespace simcore {

enum class Integrator : std::uint8_t { euler, semiImplicit, verlet, rk4 };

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

/// Fourth order: half the step gives a sixteenth of the error.
template <class V>
State<V> rungeKutta(const State<V>& now, const V& a1, double dt, const auto& law, auto& trace) {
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

    return {p, v};
}

/// The law gives the acceleration for a state and for the time since the step began.
template <class V>
State<V> integrate(Integrator method, const State<V>& now, double dt, const auto& law,
                   auto& trace) {
    const V a = law(now, 0.0);
    trace(StepLength{dt});
    trace(Stage::began, now.position, now.velocity, a);
    switch (method) {
    case Integrator::euler:
        return euler(now, a, dt, trace);
    case Integrator::semiImplicit:
        return semiImplicit(now, a, dt, trace);
    case Integrator::verlet:
        return verlet(now, a, dt, law, trace);
    case Integrator::rk4:
        break;
    }
    return rungeKutta(now, a, dt, law, trace);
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

} // namespace simcore
