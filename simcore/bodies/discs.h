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

inline bool collide(Gas& gas, std::size_t a, std::size_t b, double dt) {
    const Vec2 gap = gas.positions[b] - gas.positions[a];
    if (dot(gap, gap) >= 4 * discRadius * discRadius) {
        return false;
    }

    // [gasCollide] They overlap, so they met during this step.
    // Go back to then, exchange momentum, and go forward again.
    const Vec2 velocity = gas.velocities[b] - gas.velocities[a];
    const std::optional<double> contact = timeOfContact(gap, velocity, 2 * discRadius);
    if (!contact) {
        return false;
    }
    const double ago = std::min(-*contact, dt);
    const Vec2 impulse = impulseOf(gap - velocity * ago, velocity, 1, 1, 1);
    gas.velocities[a] += impulse * -1;
    gas.velocities[b] += impulse;
    gas.positions[a] += impulse * -ago;
    gas.positions[b] += impulse * ago;

    ++gas.collisions;
    return true;
}

void advance(Gas& gas, double dt, auto& trace) {
    // [gasMove] Between collisions no force acts.
    for (std::size_t i = 0; i < gas.positions.size(); ++i) {
        gas.positions[i] += gas.velocities[i] * dt;
    }
    trace(GasEvent::moved);

    const NeighbourGrid grid(gas.positions, gas.box, 2 * discRadius);
    for (std::size_t a = 0; a < gas.positions.size(); ++a) {
        grid.forEachNear(gas.positions[a],
                         [&](std::size_t b) { return b > a && collide(gas, a, b, dt); });
    }
    trace(GasEvent::collided);

    for (std::size_t i = 0; i < gas.positions.size(); ++i) {
        gas.wallImpulse +=
            reflect(gas.positions[i].x, gas.velocities[i].x, gas.box.x, gas.pistonVelocity);
        gas.wallImpulse += reflect(gas.positions[i].y, gas.velocities[i].y, gas.box.y, 0);
    }
    trace(GasEvent::reflected);
}

} // namespace simcore::bodies
