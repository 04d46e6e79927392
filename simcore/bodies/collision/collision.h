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
//
// Even at e = 0, smooth discs slide off each other after a glancing blow. Sticky ones become one
// rigid body, which turns about its centre of mass. It keeps their angular momentum L, so
//
//     ω = L / I,   with L = μ Δp × Δv   and   I = μ (2r)² + (m₁ + m₂) r² / 2
//
//     ω   its angular velocity         μ   the reduced mass m₁m₂ / (m₁ + m₂)
//     I   its moment of inertia: that of the two centres, and that of each disc about its own
#pragma once

#include "bodies/impact.h"
#include "engine/mechanics.h"
#include "engine/portable_math.h"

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
    bool areJoined = false;
    double spin = 0; ///< ω, once they are joined.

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
    [[nodiscard]] double reducedMass() const {
        return first.mass * second.mass / (first.mass + second.mass);
    }
    /// The moments of inertia of both discs, each about its own centre.
    [[nodiscard]] double ownInertia() const {
        return (first.mass + second.mass) * SlidingDisc::radius * SlidingDisc::radius / 2;
    }

    static void fields(auto& self, auto& visit) {
        visit(self.first, self.second, self.areJoined, self.spin);
    }
};

/// What the discs are made of.
struct Surface {
    double restitution = 1; ///< e
    bool isSticky = false;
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

inline void glideAndTurn(TwoDiscs& discs, double time) {
    // [impactTurn] The centre of mass glides on, and the joined
    // discs turn about it at a steady rate.
    const State<Vec2> centre = discs.centreOfMass();
    const auto [cosine, sine] = portable::direction(discs.spin * time);
    for (SlidingDisc* disc : {&discs.first, &discs.second}) {
        const Vec2 arm = disc->position - centre.position;
        const Vec2 turned = arm * cosine + quarterTurn(arm) * sine;
        disc->position = centre.position + centre.velocity * time + turned;
        disc->velocity = centre.velocity + quarterTurn(turned) * discs.spin;
    }
}

/// Joins discs that touch. Returns the impulse on the second.
inline Vec2 join(TwoDiscs& discs) {
    // [impactJoin] They turn as one body, just fast enough to
    // keep their angular momentum.
    const Vec2 gap = discs.gap();
    const double mu = discs.reducedMass();
    const double angularMomentum = mu * dot(quarterTurn(gap), discs.relativeVelocity());
    discs.spin = angularMomentum / (mu * dot(gap, gap) + discs.ownInertia());
    discs.areJoined = true;

    return (quarterTurn(gap) * discs.spin - discs.relativeVelocity()) * mu;
}

/// When the discs will hit each other, if ever.
inline std::optional<double> timeOfImpact(const TwoDiscs& discs) {
    const Vec2 velocity = discs.relativeVelocity();
    const std::optional<double> time =
        timeOfContact(discs.gap(), velocity, 2 * SlidingDisc::radius);
    if (discs.areJoined || !time) {
        return {};
    }
    // Discs that travel together, or just brush past, may seem to hit through a rounding error.
    const double approach = -dot(discs.gap() + velocity * *time, velocity);
    if (approach < 1e-9 + 1e-6 * length(velocity)) {
        return {};
    }
    return std::max(0.0, *time);
}

/// Returns whether the discs collided.
bool glideAndCollide(TwoDiscs& discs, const Surface& surface, double dt, const auto& trace) {
    const std::optional<double> contact = timeOfImpact(discs);
    trace(ContactForecast{contact});
    const bool collides = contact && *contact <= dt;
    double timeLeft = dt;
    if (collides) {
        glide(discs, *contact);
        timeLeft -= *contact;
        const Vec2 impulse =
            surface.isSticky ? join(discs)
                             : impulseOf(discs.gap(), discs.relativeVelocity(), discs.first.mass,
                                         discs.second.mass, surface.restitution);
        discs.first.velocity += impulse / -discs.first.mass;
        discs.second.velocity += impulse / discs.second.mass;
        trace(Impact{*contact, impulse});
    }
    if (discs.areJoined) {
        glideAndTurn(discs, timeLeft);
    } else {
        glide(discs, timeLeft);
    }
    return collides;
}

struct Collision final : ModelOf<Collision> {
    // Parameters
    double offset = 0;
    Surface surface;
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
        if (glideAndCollide(discs, surface, dt, trace)) {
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
    [[nodiscard]] Vec2 momentum() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    /// A disc as it is seen from the table, or from the centre of mass if the user chose that.
    [[nodiscard]] State<Vec2> asSeen(std::size_t entity) const;
    void addMomenta(Scene& scene) const;
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::bodies
