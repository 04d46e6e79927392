#pragma once

#include "bodies/impact.h"
#include "engine/neighbour_grid.h"

// A gas of equal, elastic discs of 1 kg in a box whose right wall is a piston.
namespace simcore::bodies {

inline constexpr double discRadius = 0.05;

struct Gas {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    Vec2 box;
    double pistonVelocity = 0;
    double wallImpulse = 0; ///< All the momentum that the walls have turned round.
    double collisions = 0;

    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.box, self.wallImpulse, self.collisions);
    }
};

/// What the rule tells a trace.
enum class GasEvent : std::uint8_t { moved, reflected, collided };

/// Returns the impulse on the wall.
inline double reflect(double& place, double& velocity, double far, double farVelocity) {
    // [gasWalls] Mirroring the overshoot is the same as bouncing
    // at the moment of contact. Only a moving wall does work.
    const double before = velocity;
    const double limit = far - discRadius;
    if (place < discRadius) {
        place = std::min(2 * discRadius - place, limit);
        velocity = std::abs(velocity);
    } else if (place > limit) {
        place = std::max(2 * limit - place, discRadius);
        velocity = velocity > farVelocity ? 2 * farVelocity - velocity : velocity;
    }

    return std::abs(velocity - before);
}

inline bool overlap(const Gas& gas, std::size_t a, std::size_t b) {
    const Vec2 gap = gas.positions[b] - gas.positions[a];
    return dot(gap, gap) < 4 * discRadius * discRadius;
}

using DiscPair = std::pair<std::uint32_t, std::uint32_t>;

/// In the order of their numbers, so that the outcome doesn't depend on how they were found.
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
    const Vec2 impulse = impulseOf(gap - velocity * ago, velocity, 1, 1, 1);
    gas.velocities[a] += impulse * -1;
    gas.velocities[b] += impulse;
    gas.positions[a] += impulse * -ago;
    gas.positions[b] += impulse * ago;

    ++gas.collisions;
}

void advance(Gas& gas, double dt, const auto& findOverlaps, auto& trace) {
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

} // namespace simcore::bodies
