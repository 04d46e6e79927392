#pragma once

#include <simcore/geometry.h>

#include <span>

// Reynolds's steering behaviours. Each mover has a mass of 1 kg.
namespace simcore::forces {

struct Temper {
    double maxSpeed = 0;
    double maxForce = 0;
    double sight = 0;
    double seek = 0;
    double separation = 0;
    double alignment = 0;
    double cohesion = 0;
};

inline Vec2 limited(Vec2 vector, double most) {
    const double size = length(vector);
    return size > most ? vector * (most / size) : vector;
}

inline Vec2 desiredVelocity(Vec2 way, const Temper& temper) {
    const double size = length(way);
    return size > 0 ? way * (temper.maxSpeed / size) : Vec2{};
}

inline Vec2 steerAlong(Vec2 way, Vec2 velocity, const Temper& temper) {
    if (way == Vec2{}) {
        return {};
    }

    // [flockSeek] Steering is what is missing: the
    // desired velocity minus the present one.
    const Vec2 desired = desiredVelocity(way, temper);
    return limited(desired - velocity, temper.maxForce);
}

struct Urges {
    Vec2 seek;
    Vec2 separation;
    Vec2 alignment;
    Vec2 cohesion;

    [[nodiscard]] Vec2 sum() const { return seek + separation + alignment + cohesion; }
};

struct Flight {
    std::span<const Vec2> positions;
    std::span<const Vec2> velocities;
};

inline Urges urgesOf(std::size_t me, std::span<const std::size_t> neighbours, const Flight& flight,
                     Vec2 target, const Temper& temper) {
    // [flockForces] Keep clear of the nearest, head the way
    // the others do, and move towards their middle.
    Vec2 away;
    Vec2 heading;
    Vec2 middle;
    for (const std::size_t other : neighbours) {
        const Vec2 gap = flight.positions[other] - flight.positions[me];
        if (const double distance = length(gap); distance > 1e-9 && distance < temper.sight / 2) {
            away += gap / -(distance * distance);
        }
        heading += flight.velocities[other];
        middle += gap;
    }
    const auto steer = [&](Vec2 way) { return steerAlong(way, flight.velocities[me], temper); };
    return {steer(target - flight.positions[me]) * temper.seek, steer(away) * temper.separation,
            steer(heading) * temper.alignment, steer(middle) * temper.cohesion};
}

} // namespace simcore::forces
