// Bodies of one volume and different masses fall into a liquid.
//
//     m y″ = −m g + s ρ V g − s c y′          with linear drag
//     m y″ = −m g + s ρ V g − s c |y′| y′     with quadratic drag
//
//     y   the height above the surface     ρ   the density of the liquid
//     m   the mass of a body               c   the drag coefficient
//     V   its volume                       g   the acceleration of free fall
//     s   the fraction of the body that is submerged, from 0 to 1
//
// The three terms are weight, buoyancy and drag. Under the surface s = 1, and the forces cancel
// at the terminal velocity v, where c v or c |v| v equals (ρ V − m) g.
#pragma once

#include "engine/mechanics.h"
#include "forces/tolerance.h"

#include <algorithm>

namespace simcore::forces {

enum class DragLaw : std::uint8_t { linear, quadratic };

struct Tank {
    /// As a body dips in, buoyancy and drag grow evenly over this height.
    static constexpr double bodyHeight = 0.5;

    double gravity = 0;         ///< g
    double density = 0;         ///< ρ
    double bodyVolume = 0;      ///< V
    double dragCoefficient = 0; ///< c
    DragLaw dragLaw = DragLaw::linear;
    double depth = 0;

    /// The y of a body that lies on the floor.
    [[nodiscard]] double lowestPosition() const { return bodyHeight / 2 - depth; }
    [[nodiscard]] double displacedMass() const { return density * bodyVolume; }
    [[nodiscard]] static double submergedFraction(double y) {
        return std::clamp(0.5 - y / bodyHeight, 0.0, 1.0);
    }
    [[nodiscard]] double buoyancyAt(double y) const {
        return submergedFraction(y) * displacedMass() * gravity;
    }
    [[nodiscard]] double dragOn(const State<double>& body) const {
        const double speedFactor = dragLaw == DragLaw::linear ? 1 : std::abs(body.velocity);
        return -submergedFraction(body.position) * dragCoefficient * speedFactor * body.velocity;
    }
};

inline double accelerationOf(const Tank& tank, const State<double>& body, double mass) {
    // [liquidForces] Drag grows with speed until the forces
    // cancel. That speed is the terminal one.
    const double weight = -mass * tank.gravity;
    return (weight + tank.buoyancyAt(body.position) + tank.dragOn(body)) / mass;
}

/// A fixed step must be shorter than the time in which drag stops the body, or drag would throw it
/// backwards. It must also be shorter than the time in which the body bobs at the surface.
inline double longestSafeStep(const Tank& tank, const State<double>& body, double mass, double dt) {
    // Weight and buoyancy can't accelerate the body by more than this.
    const double acceleration = tank.gravity * std::max(1.0, tank.displacedMass() / mass);
    const double topSpeed = std::abs(body.velocity) + acceleration * dt;
    // Both rates are in 1/s. The first is the derivative of drag / m with respect to speed. The
    // second is the angular frequency √(k/m), because at the surface buoyancy acts as a spring.
    const double brakingRate =
        tank.dragCoefficient / mass * (tank.dragLaw == DragLaw::linear ? 1 : 2 * topSpeed);
    const double bobbingRate = std::sqrt(acceleration / Tank::bodyHeight);
    return 0.5 / std::max(brakingRate, bobbingRate);
}

/// When the body reaches the floor in a sub-step, if it does.
std::optional<double> timeOfContact(SubStep<double> subStep, double floor, Integrator method,
                                    const auto& law) {
    const auto isRising = [](const State<double>& at) { return at.velocity > 0; };
    const auto isBelow = [&](const State<double>& at) { return at.position < floor; };
    if (subStep.from.velocity < 0 && isRising(subStep.to)) {
        // It may have been below the floor at its turning point, and be above it again by now.
        const auto [time, lowest] = momentWithin(subStep, method, law, isRising);
        subStep.length = time - subStep.start;
        subStep.to = lowest;
    }
    if (!isBelow(subStep.to)) {
        return {};
    }
    return subStep.from.position > floor ? momentWithin(subStep, method, law, isBelow).time
                                         : subStep.start + subStep.length;
}

/// Returns the number of parts into which the step was split.
int advanceInTank(State<double>& body, double mass, const Tank& tank, Integrator method, double dt,
                  ToleranceRecord& tolerance, auto& trace) {
    const auto law = [&](const State<double>& at, double) {
        return accelerationOf(tank, at, mass);
    };
    const double floor = tank.lowestPosition();
    int parts = 0;

    // [liquidParts] Strong drag needs short steps, so the step
    // is taken in parts. A part ends early on the floor.
    for (double left = dt; left > 0;) {
        if (body.position == floor && body.velocity <= 0) {
            body.velocity = 0;
            if (law(body, 0) <= 0) {
                break;
            }
        }
        const double part = method == Integrator::adaptive
                                ? left
                                : std::min(left, longestSafeStep(tank, body, mass, left));
        std::optional<double> contact;
        const auto staysAboveFloor = [&](const SubStep<double>& subStep) {
            ++parts;
            contact = timeOfContact(subStep, floor, method, law);
            return !contact;
        };
        const auto outcome = integrateWatched(method, body, part, law, trace, staysAboveFloor);
        tolerance.note(outcome.metTolerance);
        body = contact ? State<double>{floor, 0} : outcome.state;
        left -= contact.value_or(part);
    }

    return parts;
}

struct Liquid final : ModelOf<Liquid> {
    /// What is measured of each body.
    struct Measurements {
        double mass = 0;
        double position = 0;
        double velocity = 0;
        double terminalVelocity = 0;
    };

    // Parameters
    int count = 0;
    double firstMass = 0;
    double lastMass = 0;
    double startHeight = 0;
    Tank tank;
    Integrator method{};
    double dt = 0;

    // State
    std::vector<State<double>> bodies; ///< y and y′ of each
    ToleranceRecord tolerance;

    static void fields(auto& self, auto& visit) { visit(self.bodies, self.tolerance); }

    /// The masses are spread evenly from the first to the last.
    [[nodiscard]] double massOf(std::size_t body) const {
        return firstMass +
               (lastMass - firstMass) * static_cast<double>(body) / std::max(1, count - 1);
    }

    /// Returns the number of parts into which this body's step was split.
    int stepBody(std::size_t body, auto& trace) {
        trace(NextBody{body});
        return advanceInTank(bodies[body], massOf(body), tank, method, dt, tolerance, trace);
    }

    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            stepBody(i, noTrace);
        }
    }

    // liquid.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    [[nodiscard]] double terminalVelocityOf(std::size_t body) const;
    [[nodiscard]] Measurements measure(std::size_t body) const;
    [[nodiscard]] Measurements measureFirst() const { return measure(0); }
    [[nodiscard]] Measurements measureLast() const { return measure(bodies.size() - 1); }
    [[nodiscard]] double energy() const;
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t body) const override;
    [[nodiscard]] std::vector<Force> forcesOn(std::size_t body) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t body, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
