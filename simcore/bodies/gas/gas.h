// A gas of equal, elastic discs in a box whose right wall is a piston.
//
// In each step every disc moves in a straight line, those that have run into each other collide
// (see impact.h), and those that have run into a wall bounce off it. The law of the ideal gas is
// no part of this rule, but it comes out of it when the discs cover little of the box:
//
//     P A = N kT
//
//     P    the pressure: the impulse on the walls, per second and per metre of wall
//     A    the area in which the discs' centres can move
//     N    the number of discs
//     kT   the temperature, as an energy; in two dimensions, a disc's mean kinetic energy
#pragma once

#include "bodies/impact.h"
#include "engine/mechanics.h"
#include "engine/neighbour_grid.h"

namespace simcore::bodies {

inline constexpr double discRadius = 0.05;
/// With 1 kg, an impulse is the same number as the change of velocity, so most formulas leave
/// the mass out.
inline constexpr double discMass = 1;
/// The restitution at which no energy is lost.
inline constexpr double elastic = 1;

struct Gas {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    Vec2 box;                  ///< Its width and height. The piston changes the width.
    double pistonVelocity = 0; ///< Set anew in each step.
    double wallImpulse = 0;    ///< The sum of the impulses on the walls.
    std::int64_t collisions = 0;

    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.box.x, self.wallImpulse, self.collisions);
    }
};

/// What the rule reports to a trace.
enum class GasEvent : std::uint8_t { moved, reflected, collided };

/// Bounces one coordinate off the walls at 0 and at farWall.
/// Returns the impulse on the wall.
inline double reflect(double& position, double& velocity, double farWall, double wallVelocity) {
    // [gasWalls] Mirroring the overshoot is the same as bouncing
    // at the moment of contact. Only a moving wall does work.
    const double before = velocity;
    const double limit = farWall - discRadius;
    if (position < discRadius) {
        position = std::min(2 * discRadius - position, limit);
        velocity = std::abs(velocity);
    } else if (position > limit) {
        position = std::max(2 * limit - position, discRadius);
        velocity = velocity > wallVelocity ? 2 * wallVelocity - velocity : velocity;
    }

    return std::abs(velocity - before);
}

inline bool overlap(const Gas& gas, std::size_t a, std::size_t b) {
    const Vec2 gap = gas.positions[b] - gas.positions[a];
    return dot(gap, gap) < 4 * discRadius * discRadius;
}

using DiscPair = std::pair<std::uint32_t, std::uint32_t>;

/// The pairs of discs that overlap. They are sorted by their numbers, so that the outcome of a
/// step doesn't depend on how they were found.
inline std::vector<DiscPair> overlapsIn(const Gas& gas) {
    const NeighbourGrid grid(gas.positions, gas.box, 2 * discRadius);
    std::vector<DiscPair> pairs;
    for (std::uint32_t a = 0; a < gas.positions.size(); ++a) {
        grid.forEachNear(gas.positions[a], [&](std::size_t b) {
            if (b > a && overlap(gas, a, b)) {
                pairs.emplace_back(a, b);
            }
        });
    }
    std::ranges::sort(pairs);
    return pairs;
}

/// The same list, found faster with vector instructions. It is in overlaps_kernel.cpp.
[[nodiscard]] std::vector<DiscPair> overlapsQuickly(const Gas& gas);

inline void collide(Gas& gas, std::size_t a, std::size_t b, double dt) {
    // An earlier collision of this step may have parted them.
    if (!overlap(gas, a, b)) {
        return;
    }

    // [gasCollide] They overlap, so they met during this step.
    // Go back to then, exchange momentum, and go forward again.
    const Vec2 gap = gas.positions[b] - gas.positions[a];
    const Vec2 velocity = gas.velocities[b] - gas.velocities[a];
    const std::optional<double> contact = timeOfContact(gap, velocity, 2 * discRadius);
    if (!contact) {
        return;
    }
    const double ago = std::min(-*contact, dt);
    const Vec2 gapThen = gap - velocity * ago;
    const Vec2 impulse = impulseOf(gapThen, velocity, discMass, discMass, elastic);
    gas.velocities[a] += impulse * -1;
    gas.velocities[b] += impulse;
    gas.positions[a] += impulse * -ago;
    gas.positions[b] += impulse * ago;

    ++gas.collisions;
}

void moveDiscs(Gas& gas, double dt, const auto& findOverlaps, auto& trace) {
    // [gasMove] Between collisions no force acts.
    for (std::size_t i = 0; i < gas.positions.size(); ++i) {
        gas.positions[i] += gas.velocities[i] * dt;
    }
    trace(GasEvent::moved);

    for (const auto& [a, b] : findOverlaps(gas)) {
        collide(gas, a, b, dt);
    }
    trace(GasEvent::collided);

    const Vec2 limit = gas.box - Vec2{discRadius, discRadius};
    for (std::size_t i = 0; i < gas.positions.size(); ++i) {
        auto& [x, y] = gas.positions[i];
        if (std::min(x, y) < discRadius || x > limit.x || y > limit.y) {
            gas.wallImpulse += reflect(x, gas.velocities[i].x, gas.box.x, gas.pistonVelocity);
            gas.wallImpulse += reflect(y, gas.velocities[i].y, gas.box.y, 0);
        }
    }
    trace(GasEvent::reflected);
}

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

    // Measurements
    double averagingTime = 0; ///< For how long the impulses on the walls have been added up.
    double pressure = noValue;

    static void fields(auto& self, auto& visit) {
        visit(self.gas, self.averagingTime, self.pressure);
    }

    void step(const auto& findOverlaps, const auto& trace) {
        movePiston();
        moveDiscs(gas, dt, findOverlaps, trace);
        measurePressure();
    }

    /// With the piston fully out, the box is a square with this side.
    [[nodiscard]] double side() const { return gas.box.y; }
    [[nodiscard]] double pistonTarget() const { return side() * pistonShare; }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(overlapsQuickly, noTrace); }

    // gas.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void movePiston();
    void measurePressure();
    [[nodiscard]] Vec2 roomForCentres() const;
    [[nodiscard]] double area() const;
    [[nodiscard]] double pressureTimesArea() const { return pressure * area(); }
    [[nodiscard]] GasEnergy energy() const;
    [[nodiscard]] State<Vec2> stateOf(std::size_t entity) const;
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
