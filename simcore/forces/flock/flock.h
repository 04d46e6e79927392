// A flock, by Reynolds's steering behaviours. To steer in some direction, a bird takes its
// highest speed that way as its desired velocity, and pushes with the force
//
//     steering = limit(desired velocity − v)
//
// where v is its velocity, and limit shortens a force that is more than the bird can give.
// Each bird steers in four directions at once. Its neighbours are the birds within its sight.
//
//     seek         towards the target
//     separation   away from neighbours within half its sight, and most from the nearest
//     alignment    the way its neighbours are flying
//     cohesion     towards the centre of its neighbours
//
// Each of the four is multiplied by a weight. A bird has a mass of 1 kg, so its acceleration is
//
//     a = limit(seek + separation + alignment + cohesion)
#pragma once

#include "engine/mechanics.h"
#include "forces/flock/neighbours.h"

#include <span>

namespace simcore::forces {

/// The birds fly in a rectangle from the origin to this corner, in metres.
inline constexpr Vec2 flockWorldSize{32, 18};

struct SteeringRules {
    double maxSpeed = 0;
    double maxForce = 0;
    double sight = 0;
    double seekWeight = 0;
    double separationWeight = 0;
    double alignmentWeight = 0;
    double cohesionWeight = 0;
};

struct SteeringForces {
    Vec2 seek;
    Vec2 separation;
    Vec2 alignment;
    Vec2 cohesion;

    [[nodiscard]] Vec2 sum() const { return seek + separation + alignment + cohesion; }
};

struct Birds {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;

    static void fields(auto& self, auto& visit) { visit(self.positions, self.velocities); }
};

/// The vector, shortened if it is longer than the limit.
inline Vec2 limitedTo(Vec2 vector, double limit) {
    const double size = length(vector);
    return size > limit ? vector * (limit / size) : vector;
}

/// The vector, stretched or shortened to a length. Zero stays zero.
inline Vec2 scaledTo(Vec2 vector, double newLength) {
    const double size = length(vector);
    return size > 0 ? vector * (newLength / size) : Vec2{};
}

inline Vec2 steerAlong(Vec2 direction, Vec2 velocity, const SteeringRules& rules) {
    if (direction == Vec2{}) {
        return {};
    }

    // [flockSeek] Steer by the difference between the
    // desired velocity and the present one.
    const Vec2 desired = scaledTo(direction, rules.maxSpeed);
    return limitedTo(desired - velocity, rules.maxForce);
}

inline SteeringForces steeringOf(std::size_t bird, std::span<const std::size_t> neighbours,
                                 const Birds& birds, Vec2 target, const SteeringRules& rules) {
    const Vec2 position = birds.positions[bird];
    const Vec2 velocity = birds.velocities[bird];

    // [flockForces] Keep clear of the nearest, head the way
    // the others do, and move towards their centre.
    Vec2 away;
    Vec2 heading;
    Vec2 toCentre;
    for (const std::size_t other : neighbours) {
        const Vec2 gap = birds.positions[other] - position;
        const double distance = length(gap);
        if (distance > 1e-9 && distance < rules.sight / 2) {
            away += gap / -(distance * distance);
        }
        heading += birds.velocities[other];
        toCentre += gap;
    }
    const auto steer = [&](Vec2 direction) { return steerAlong(direction, velocity, rules); };
    return {.seek = steer(target - position) * rules.seekWeight,
            .separation = steer(away) * rules.separationWeight,
            .alignment = steer(heading) * rules.alignmentWeight,
            .cohesion = steer(toCentre) * rules.cohesionWeight};
}

inline State<Vec2> wrappedAndLimited(const State<Vec2>& bird, double maxSpeed) {
    // [flockLimit] No bird exceeds the speed limit. One that
    // leaves on one side comes back on the other.
    const auto wrapped = [](double coordinate, double size) {
        return coordinate - size * std::floor(coordinate / size);
    };
    const double x = wrapped(bird.position.x, flockWorldSize.x);
    const double y = wrapped(bird.position.y, flockWorldSize.y);
    return {{x, y}, limitedTo(bird.velocity, maxSpeed)};
}

struct Flock final : ModelOf<Flock> {
    // Parameters
    SteeringRules rules;
    NeighbourSearch search{};
    Integrator method{};
    std::size_t count = 1;
    double dt = 0;

    // State
    Birds birds;
    Vec2 target = flockWorldSize / 2;

    static void fields(auto& self, auto& visit) { visit(self.birds, self.target); }

    void step(auto& trace) {
        // All birds decide before any of them moves, and each keeps its force for the whole step.
        const std::vector<SteeringForces> steering = steeringOfAll();
        for (std::size_t i = 0; i < count; ++i) {
            const auto law = [&](const State<Vec2>& /*at*/, double /*later*/) {
                return limitedTo(steering[i].sum(), rules.maxForce);
            };
            trace(NextBody{i});
            const State<Vec2> moved = integrate(method, bird(i), dt, law, trace);
            setBird(i, wrappedAndLimited(moved, rules.maxSpeed));
        }
    }

    [[nodiscard]] std::vector<SteeringForces> steeringOfAll() const {
        NeighbourFinder finder(birds.positions, flockWorldSize, rules.sight, search);
        std::vector<SteeringForces> steering(count);
        for (std::size_t i = 0; i < count; ++i) {
            steering[i] = steeringOf(i, finder.neighboursOf(i), birds, target, rules);
        }
        return steering;
    }

    [[nodiscard]] State<Vec2> bird(std::size_t index) const {
        return {birds.positions[index], birds.velocities[index]};
    }
    void setBird(std::size_t index, const State<Vec2>& state) {
        birds.positions[index] = state.position;
        birds.velocities[index] = state.velocity;
    }
    [[nodiscard]] Entity entityCount() const override { return static_cast<Entity>(count); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // flock.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void enforceSpeedLimit();
    void moveTarget(const Paint& stroke);
    [[nodiscard]] double commonHeading() const;
    [[nodiscard]] double highestSpeed() const;
    [[nodiscard]] double meanDistanceToTarget() const;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] static std::vector<Force> labelled(const SteeringForces& steering);
    [[nodiscard]] Arrow desiredVelocityArrow(std::size_t index) const;
    void addSteeringOf(std::size_t index, Scene& scene) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t index, const State<Vec3>& state);
    [[nodiscard]] Phase seekPhase(std::size_t index) const;
    [[nodiscard]] Phase limitPhase(const StepLog& log) const;
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
