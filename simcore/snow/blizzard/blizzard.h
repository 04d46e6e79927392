// Up to a million flakes in a gusty wind. Each feels gravity and the drag of the air:
//
//     a = g + c (u(p, t) − v)
//
//     p   the flake's position    g   the acceleration of free fall, pointing down
//     v   its velocity            c   the drag coefficient divided by the flake's mass
//     a   its acceleration        u   the velocity of the wind at the place p and the time t
//
// In a steady wind, v changes until a = 0, which gives v = u + g / c. So the flake ends up
// drifting with the wind, and sinking through it at the terminal speed g / c.
//
// A flake that reaches the ground, y = 0, settles there. In each later step it returns to the
// cloud with the probability r Δt, where r is the rate of renewal and Δt the time step.
#pragma once

#include "engine/integrators.h"
#include "engine/model.h"
#include "snow/blizzard/flakes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace simcore::snow {

/// The width, height and depth of the box of air, in metres.
inline constexpr Vec3 airSize{24, 12, 12};
/// A faster flake means that the run has blown up. This is well below the largest float.
inline constexpr double largestSquaredSpeed = 1e24;

struct Storm {
    double gravity = 0; ///< The size of g
    double drag = 0;    ///< c
    double wind = 0;    ///< The mean of u, which points along x
    double gusts = 0;   ///< How strongly u varies about its mean
};

/// Much like sin 2πx, but made of two parabolas, which is far cheaper for a million flakes.
inline double parabolicSine(double x) {
    const double phase = 2 * (x - std::floor(x)) - 1;
    return 4 * phase * (std::abs(phase) - 1);
}

/// The mean wind, plus waves of different lengths that travel through it. The x component doesn't
/// depend on x, nor y on y, nor z on z. So the divergence is zero: the air is nowhere compressed.
inline Vec3 windAt(const Storm& storm, Vec3 place, double t) {
    const Vec3 waves{parabolicSine(place.y / 9 + place.z / 12 + t / 3.1) + parabolicSine(t / 7.3),
                     0.7 * parabolicSine(place.x / 8 - t / 2.3),
                     0.5 * parabolicSine(place.x / 12 + place.y / 7 - t / 4.7)};
    return Vec3{storm.wind, 0, 0} + waves * storm.gusts;
}

/// The shortest time in which a flake's acceleration can change much. The drag acts within 1 / c,
/// and a fast flake passes a radian of the wind's 8 m waves even sooner.
inline double shortestTimeIn(const Storm& storm) {
    const double fallSpeed =
        std::min(storm.gravity / storm.drag, std::sqrt(2 * storm.gravity * airSize.y));
    const double topSpeed = std::max(std::abs(storm.wind) + 2 * storm.gusts, fallSpeed);
    return 1 / std::max(storm.drag, storm.gusts > 0 ? 2 * std::numbers::pi * topSpeed / 8 : 0);
}

inline Vec3 accelerationIn(const Storm& storm, const State<Vec3>& flake, double t) {
    // [stormForces] Drag acts on the velocity relative to
    // the air, so a flake ends up drifting with the wind.
    const Vec3 relative = windAt(storm, flake.position, t) - flake.velocity;
    return Vec3{0, -storm.gravity, 0} + relative * storm.drag;
}

/// Moves a flake that is in the air, and returns whether it has landed.
bool fly(State<Vec3>& flake, const Storm& storm, Integrator method, double t, double dt,
         auto& trace) {
    const auto law = [&](const State<Vec3>& at, double later) {
        return accelerationIn(storm, at, t + later);
    };
    const State<Vec3> start = flake;
    flake = integrate(method, start, dt, law, trace);

    // [stormGround] If the step ends below the ground, find
    // where the flake touched it, and leave it there.
    if (flake.position.y < 0) {
        const auto after = [&](double time) {
            return integrate(method, start, time, law, noTrace).position;
        };
        const auto isBelow = [&](double time) { return after(time).y < 0; };
        const Vec3 spot = after(momentBefore(dt, isBelow, 16));
        flake = {{spot.x, 0, spot.z}, {}};
        return true;
    }

    return false;
}

/// A flake that leaves the box at one side comes back in at the opposite side.
inline Vec3 wrapped(Vec3 place) {
    const auto wrap = [](double coordinate, double size) {
        return coordinate - size * std::floor(coordinate / size + 0.5);
    };
    return {wrap(place.x, airSize.x), place.y, wrap(place.z, airSize.z)};
}

inline Vec3 randomPlaceAt(double height, Random& random) {
    return {airSize.x * random.between(-0.5, 0.5), height, airSize.z * random.between(-0.5, 0.5)};
}

/// Everything that is the same for all flakes in one step, or in one part of it.
struct StepConditions {
    Storm storm;
    Integrator method{};
    double time = 0;
    double dt = 0;
    /// A settled flake draws one number from 0 to 1 in each step, and returns if it lies in here.
    /// The parts of a step divide the range from 0 to r Δt among them.
    Range renewal;

    [[nodiscard]] bool renews(double drawn) const {
        return drawn >= renewal.min && drawn < renewal.max;
    }
};

/// Steps one flake. Returns false if its speed has blown up.
bool advanceOne(BlizzardFlakes& flakes, std::size_t i, const StepConditions& now, const Dice& dice,
                auto& trace) {
    trace(NextBody{i});
    if (flakes.settled[i] == 0) {
        State<Vec3> flake = flakes.get(i);
        flakes.settled[i] = fly(flake, now.storm, now.method, now.time, now.dt, trace) ? 1 : 0;
        const bool bounded = dot(flake.velocity, flake.velocity) < largestSquaredSpeed;
        flakes.set(i,
                   bounded ? State<Vec3>{wrapped(flake.position), flake.velocity} : State<Vec3>{});
        return bounded;
    }

    // [stormRenewal] Now and then, a flake on the ground
    // starts again at the top.
    if (Random random = dice.forEntity(i); now.renews(random.uniform())) {
        flakes.positions.set(i, randomPlaceAt(airSize.y, random));
        flakes.settled[i] = 0;
    }
    return true;
}

// blizzard_kernel.cpp
/// Gives the same bits as advanceOne for every flake, with vector instructions and threads.
bool advanceQuickly(BlizzardFlakes& flakes, const StepConditions& now, const Dice& dice);

/// The adaptive integrator picks sub-steps for each flake on its own, which is slow for a million.
/// So the default method splits a step into equal parts instead, the same for all flakes.
struct Method {
    Integrator integrator{};
    bool splitsSteps = false;

    bool operator==(const Method&) const = default;
};

struct Blizzard final : ModelOf<Blizzard> {
    // Parameters
    Storm storm;
    double renewalRate = 0; ///< r
    Method method;
    std::size_t count = 0;
    double dt = 0;

    // State
    BlizzardFlakes flakes{0};
    std::int64_t steps = 0;
    bool bounded = true; ///< False if the speed of a flake has blown up.

    static void fields(auto& self, auto& visit) { visit(self.flakes, self.steps, self.bounded); }

    void advance(const Dice& dice) override {
        for (int part = 0; part < parts(); ++part) {
            bounded = advanceQuickly(flakes, conditionsIn(part), dice) && bounded;
        }
        ++steps;
    }

    /// Into how many equal parts a step is split.
    [[nodiscard]] int parts() const;
    [[nodiscard]] StepConditions conditionsIn(int part) const {
        const double length = dt / parts();
        const double chance = renewalRate * length;
        return {.storm = storm,
                .method = method.integrator,
                .time = time() + part * length,
                .dt = length,
                .renewal = {part * chance, (part + 1) * chance}};
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] double timeStep() const override { return dt; }
    [[nodiscard]] bool isFinite() const override { return bounded; }

    // blizzard.cpp
    struct Totals {
        double airborne = 0;
        double settled = 0;
        double meanFallSpeed = 0; ///< Of the flakes in the air.
    };
    void start(const Dice& dice) override;
    [[nodiscard]] Totals totals() const;
    [[nodiscard]] double terminalSpeed() const;
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] State<Vec3> flakeAt(std::size_t index) const;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t index, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

inline int Blizzard::parts() const {
    // [stormParts] A part may last about a third of the storm's
    // shortest time. Verlet's error then stays within 1%.
    const double needed = std::ceil(dt / (0.36 * shortestTimeIn(storm)));
    // Fresh snow starts at least 50 times a second, not in bursts.
    const double forFreshSnow = renewalRate > 0 ? std::ceil(dt * 50) : 1;
    return method.splitsSteps ? static_cast<int>(std::max(needed, forFreshSnow)) : 1;
}

} // namespace simcore::snow
