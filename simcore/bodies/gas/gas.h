// A gas of equal, elastic discs in a box whose right wall is a piston.
//
// The discs fly in straight lines, and bounce off each other and off the walls. A step goes from
// one contact to the next, each at its exact time, so discs never overlap however fast they are.
// The law of the ideal gas is no part of this rule, but it comes out of it when the discs cover
// little of the box:
//
//     P A = N kT
//
//     P    the pressure: the impulse on the walls, per second and per metre of wall
//     A    the area in which the discs' centres can move
//     N    the number of discs
//     kT   the temperature, as an energy; in two dimensions, a disc's mean kinetic energy
#pragma once

#include "bodies/gas/calendar.h"
#include "engine/mechanics.h"

namespace simcore::bodies {

/// Tells a trace that all the discs have been moved on. Later contacts count their time from there.
struct Glided {
    double time = 0;
};

/// Moves the gas on by at most the longest time. Returns how much time has passed.
double flyAndBounce(Gas& gas, double longestTime, const auto& trace) {
    // [gasContacts] Take the contacts in the order of their
    // times, because each one changes those that follow.
    Calendar calendar(gas, longestTime);
    while (const std::optional<Contact> contact = calendar.takeNext()) {
        bounce(gas, *contact);
        trace(*contact);
        calendar.update(*contact);
    }

    glide(gas, calendar.end());
    trace(Glided{calendar.end()});
    return calendar.end();
}

/// As the discs run out of room, the pressure grows without limit, and no piston could go on.
/// The sign of that is the mean free path: how far a disc flies between two bounces.
struct JamGauge {
    double time = 0; ///< Since the last reading.
    bool isJammed = false;

    static void fields(auto& self, auto& visit) { visit(self.time, self.isJammed); }
};

/// What follows from one pass over all the velocities.
struct GasEnergy {
    double total = 0;   ///< N kT
    double perDisc = 0; ///< kT
};

struct GasBox final : ModelOf<GasBox> {
    // Parameters
    double pistonShare = 1; ///< Where the piston is to go, as a share of the full width.
    double pistonSpeed = 0;
    int count = 0;
    double coverage = 0;
    double startSpeed = 0;
    double dt = 0;

    // State
    Gas gas;
    JamGauge jam;

    // Measurements
    double averagingTime = 0; ///< For how long the impulses on the walls have been added up.
    double pressure = noValue;

    static void fields(auto& self, auto& visit) {
        visit(self.gas, self.jam, self.averagingTime, self.pressure);
    }

    void step(const auto& trace) {
        const double widthBefore = gas.box.x;
        for (double timeLeft = dt; timeLeft > 0;) {
            const double arrival = steerPiston();
            const double time = flyAndBounce(gas, std::min(timeLeft, arrival), trace);
            if (time == arrival) {
                gas.box.x = pistonTarget(); // Without a rounding error.
            }
            watchForJam(time);
            timeLeft -= time;
        }
        measurePressure(gas.box.x != widthBefore);
    }

    /// With the piston fully out, the box is a square with this side.
    [[nodiscard]] double side() const { return gas.box.y; }
    [[nodiscard]] double pistonTarget() const { return side() * pistonShare; }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // gas.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    /// Sets the piston's velocity, and returns in how much time it will be at its target.
    double steerPiston();
    void watchForJam(double time);
    void measurePressure(bool hasPistonMoved);
    [[nodiscard]] bool isPistonBlocked() const {
        return jam.isJammed && pistonTarget() < gas.box.x;
    }
    [[nodiscard]] Vec2 roomForCentres() const;
    [[nodiscard]] double area() const;
    [[nodiscard]] double pressureTimesArea() const { return pressure * area(); }
    [[nodiscard]] GasEnergy energy() const;
    [[nodiscard]] State<Vec2> stateOf(std::size_t entity) const;
    /// How far any disc reaches into another or into a wall, in metres.
    [[nodiscard]] double deepestOverlap() const;
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] Entity entityCount() const override { return count; }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::bodies
