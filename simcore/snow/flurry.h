#pragma once

#include "engine/columns.h"
#include "engine/random.h"
#include "snow/gusts.h"

namespace simcore::snow {

/// The air is this wide, high and deep. What leaves at a side comes in opposite.
inline constexpr Vec3 air{24, 12, 12};
/// Well below where a float overflows.
inline constexpr double largestSquaredSpeed = 1e24;

/// The flakes of a blizzard between two steps.
struct Flurry {
    Columns positions;
    Columns velocities;
    std::vector<std::uint8_t> settled;

    explicit Flurry(std::size_t count) : positions(count), velocities(count), settled(count) {}

    [[nodiscard]] std::size_t size() const { return settled.size(); }
    [[nodiscard]] State<Vec3> get(std::size_t i) const {
        return {positions.get(i), velocities.get(i)};
    }
    void set(std::size_t i, const State<Vec3>& flake) {
        positions.set(i, flake.position);
        velocities.set(i, flake.velocity);
    }
    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.settled);
    }
};

/// All that is the same for every flake in one step.
struct Moment {
    Storm storm;
    Integrator method{};
    double time = 0;
    double dt = 0;
    double renewal = 0;
};

inline Vec3 wrapped(Vec3 place) {
    const auto wrap = [](double along, double size) {
        return along - size * std::floor(along / size + 0.5);
    };
    return {wrap(place.x, air.x), place.y, wrap(place.z, air.z)};
}

inline Vec3 placeAbove(double height, Random& random) {
    return {air.x * random.between(-0.5, 0.5), height, air.z * random.between(-0.5, 0.5)};
}

/// Steps one flake. Returns whether its numbers are still tame.
bool advanceOne(Flurry& flakes, std::size_t i, const Moment& now, const Dice& dice, auto& trace) {
    trace(NextBody{i});
    if (flakes.settled[i] == 0) {
        State<Vec3> moving = flakes.get(i);
        flakes.settled[i] = blow(moving, now.storm, now.method, now.time, now.dt, trace) ? 1 : 0;
        const bool tame = dot(moving.velocity, moving.velocity) < largestSquaredSpeed;
        flakes.set(i,
                   tame ? State<Vec3>{wrapped(moving.position), moving.velocity} : State<Vec3>{});
        return tame;
    }
    if (Random random = dice.forEntity(i); random.uniform() < now.renewal * now.dt) {
        flakes.positions.set(i, placeAbove(air.y, random));
        flakes.settled[i] = 0;
    }
    return true;
}

/// The same for all, bit for bit, in vector instructions and on several threads.
bool advanceQuickly(Flurry& flakes, const Moment& now, const Dice& dice);

} // namespace simcore::snow
