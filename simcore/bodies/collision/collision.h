// Two discs that collide on an endless table without friction.
//
// They glide in straight lines until they touch. Then they exchange an impulse J:
//
//     v₁′ = v₁ − J / m₁
//     v₂′ = v₂ + J / m₂
//
//     m₁, m₂   the masses
//     v₁, v₂   the velocities; a prime marks the value after the impact
//     e        the restitution: the speed of parting divided by the speed of approach
//
// What one disc gains the other loses, so the momentum m₁v₁ + m₂v₂ never changes. The kinetic
// energy is kept only if e = 1. The time of contact and J are derived in impact.h.
#pragma once

#include "bodies/impact.h"
#include "engine/mechanics.h"

#include <algorithm>

namespace simcore::bodies {

struct SlidingDisc : State<Vec2> {
    static constexpr double radius = 0.3;

    // Parameters
    double mass = 1;
    double startVelocity = 0; ///< Along x.
};

struct TwoDiscs {
    SlidingDisc first;
    SlidingDisc second;

    [[nodiscard]] SlidingDisc& operator[](std::size_t entity) {
        return entity == 0 ? first : second;
    }
    [[nodiscard]] const SlidingDisc& operator[](std::size_t entity) const {
        return entity == 0 ? first : second;
    }

    [[nodiscard]] Vec2 gap() const { return second.position - first.position; }
    [[nodiscard]] Vec2 relativeVelocity() const { return second.velocity - first.velocity; }
    [[nodiscard]] State<Vec2> centreOfMass() const {
        const double share = second.mass / (first.mass + second.mass);
        return {first.position + gap() * share, first.velocity + relativeVelocity() * share};
    }

    static void fields(auto& self, auto& visit) { visit(self.first, self.second); }
};

// What the rule reports to a trace. Times count from the start of the step.
struct ContactForecast {
    std::optional<double> time;
};
struct Impact {
    double time = 0;
    Vec2 impulse;
};

inline void glide(TwoDiscs& discs, double time) {
    // [impactGlide] No force acts, so this is exact.
    discs.first.position += discs.first.velocity * time;
    discs.second.position += discs.second.velocity * time;
}

/// Returns whether the discs collided.
bool glideAndCollide(TwoDiscs& discs, double restitution, double dt, const auto& trace) {
    const std::optional<double> contact =
        timeOfContact(discs.gap(), discs.relativeVelocity(), 2 * SlidingDisc::radius);
    trace(ContactForecast{contact});
    // Discs that travel together may seem to approach each other, through a rounding error.
    const bool approaching = dot(discs.gap(), discs.relativeVelocity()) < -1e-9;
    const bool collides = contact && *contact <= dt && approaching;
    const double impactTime = collides ? std::max(0.0, *contact) : 0;
    if (collides) {
        glide(discs, impactTime);
        const Vec2 impulse = impulseOf(discs.gap(), discs.relativeVelocity(), discs.first.mass,
                                       discs.second.mass, restitution);
        discs.first.velocity += impulse / -discs.first.mass;
        discs.second.velocity += impulse / discs.second.mass;
        trace(Impact{impactTime, impulse});
    }
    glide(discs, dt - impactTime);
    return collides;
}

struct Collision final : ModelOf<Collision> {
    // Parameters
    double offset = 0;
    double restitution = 1; ///< e
    bool viewsFromCentre = false;
    double dt = 0;

    // State
    TwoDiscs discs;

    // Measurements
    std::int64_t collisions = 0;

    // Picture
    bool hasStarted = false; ///< Until then, the arrows have handles that set the velocities.

    static void fields(auto& self, auto& visit) { visit(self.discs, self.collisions); }
    static void pictureFields(auto& self, auto& visit) { visit(self.hasStarted); }

    void step(const auto& trace) {
        hasStarted = true;
        if (glideAndCollide(discs, restitution, dt, trace)) {
            ++collisions;
        }
    }

    [[nodiscard]] double timeStep() const override { return dt; }
    [[nodiscard]] Entity entityCount() const override { return 2; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // collision.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    [[nodiscard]] State<Vec2> stateOf(std::size_t entity) const;
    [[nodiscard]] double momentumAlongX() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    /// A disc as it is seen from the table, or from the centre of mass if the user chose that.
    [[nodiscard]] State<Vec2> asSeen(std::size_t entity) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::bodies
