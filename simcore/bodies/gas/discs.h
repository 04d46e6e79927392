// The discs of the gas, their box, and what happens when one of them touches something.
#pragma once

#include "bodies/impact.h"

#include <compare>
#include <cstdint>
#include <vector>

namespace simcore::bodies {

inline constexpr double discRadius = 0.05;
inline constexpr double discDiameter = 2 * discRadius;
/// With 1 kg, an impulse is the same number as the change of velocity, so most formulas leave
/// the mass out.
inline constexpr double discMass = 1;
/// The restitution at which no energy is lost.
inline constexpr double elastic = 1;

struct Gas {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    Vec2 box;                  ///< Its width and height. The piston changes the width.
    double pistonVelocity = 0; ///< Set anew before the discs move.
    double wallImpulse = 0;    ///< The sum of the impulses on the walls.
    double pistonWork = 0;     ///< The energy that the piston has given to the discs.
    std::int64_t collisions = 0;
    std::int64_t recentBounces = 0; ///< Since the jam gauge was read. A collision counts as two.

    [[nodiscard]] Vec2 positionAt(std::size_t disc, double time) const {
        return positions[disc] + velocities[disc] * time;
    }

    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.box.x, self.wallImpulse, self.pistonWork,
              self.collisions, self.recentBounces);
    }
};

enum class Obstacle : std::uint8_t { disc, leftWall, piston, floorOrCeiling };

/// A disc touches an obstacle. Contacts are ordered by their time, and ties by the rest.
struct Contact {
    double time = 0;
    std::size_t disc = 0;
    std::size_t other = 0; ///< The second disc, or the same one again if the obstacle is a wall.
    Obstacle obstacle = Obstacle::disc;

    auto operator<=>(const Contact&) const = default;
};

inline void glide(Gas& gas, double time) {
    // [gasMove] Between contacts no force acts.
    for (std::size_t i = 0; i < gas.positions.size(); ++i) {
        gas.positions[i] += gas.velocities[i] * time;
    }
    gas.box.x += gas.pistonVelocity * time;
}

/// Gives a disc an impulse at a later time, without moving all the others on to that time. Its
/// position becomes the one from which the new velocity leads to the place of the contact.
inline void kick(Gas& gas, std::size_t disc, Vec2 impulse, double time) {
    gas.velocities[disc] += impulse;
    gas.positions[disc] += impulse * -time;
    ++gas.recentBounces;
}

inline void collide(Gas& gas, const Contact& contact) {
    // [gasCollide] Equal discs swap the parts of their velocities
    // that lie along the line of their centres.
    const auto [time, a, b, obstacle] = contact;
    const Vec2 gap = gas.positionAt(b, time) - gas.positionAt(a, time);
    const Vec2 velocity = gas.velocities[b] - gas.velocities[a];
    const Vec2 impulse = impulseOf(gap, velocity, discMass, discMass, elastic);
    kick(gas, a, impulse * -1, time);
    kick(gas, b, impulse, time);

    ++gas.collisions;
}

inline void reflect(Gas& gas, const Contact& contact) {
    // [gasWalls] Seen from the wall, the disc leaves as fast as
    // it came. So only a moving wall does work.
    const Vec2 v = gas.velocities[contact.disc];
    const double u = contact.obstacle == Obstacle::piston ? gas.pistonVelocity : 0;
    const Vec2 impulse =
        contact.obstacle == Obstacle::floorOrCeiling ? Vec2{0, -2 * v.y} : Vec2{2 * (u - v.x), 0};
    kick(gas, contact.disc, impulse, contact.time);

    gas.wallImpulse += length(impulse);
    gas.pistonWork += u * impulse.x;
}

inline void bounce(Gas& gas, const Contact& contact) {
    if (contact.obstacle == Obstacle::disc) {
        collide(gas, contact);
    } else {
        reflect(gas, contact);
    }
}

} // namespace simcore::bodies
