// The rule of blizzard.h and the integrators in vector instructions, which step several flakes at
// once, one in each "lane". Every operation is in the same order as there, so the bits agree.
// Highway compiles this file once for each kind of processor. A flake that has settled, lands or
// blows up is left to the plain rule.
#include "engine/parallel.h"
#include "snow/blizzard/blizzard.h"

#include <atomic>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snow/blizzard/blizzard_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {
namespace {

/// One vector for each lane.
struct Vec3Lanes {
    Lanes x;
    Lanes y;
    Lanes z;
};

HWY_INLINE Vec3Lanes operator+(const Vec3Lanes& a, const Vec3Lanes& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Vec3Lanes operator*(const Vec3Lanes& a, double k) {
    return {a.x * all(k), a.y * all(k), a.z * all(k)};
}

/// The position and the velocity of the flake in each lane.
struct FlakeLanes {
    Vec3Lanes p;
    Vec3Lanes v;
};

HWY_INLINE Vec3Lanes loadVectors(const Columns& columns, std::size_t i) {
    return {widened(&columns.x[i]), widened(&columns.y[i]), widened(&columns.z[i])};
}

/// Stores the updated vectors, except in the lanes that keep their old ones.
HWY_INLINE void store(hn::Mask<Tag> keepsOld, const Vec3Lanes& old, const Vec3Lanes& updated,
                      Columns& columns, std::size_t i) {
    storeNarrowed(hn::IfThenElse(keepsOld, old.x, updated.x), &columns.x[i]);
    storeNarrowed(hn::IfThenElse(keepsOld, old.y, updated.y), &columns.y[i]);
    storeNarrowed(hn::IfThenElse(keepsOld, old.z, updated.z), &columns.z[i]);
}

HWY_INLINE Lanes parabolicSines(Lanes x) {
    const Lanes phase = all(2) * (x - hn::Floor(x)) - all(1);
    return all(4) * phase * (hn::Abs(phase) - all(1));
}

HWY_INLINE Vec3Lanes accelerations(const snow::Storm& storm, const FlakeLanes& at, double t) {
    const auto& [x, y, z] = at.p;
    const Vec3Lanes waves{parabolicSines(y / all(9) + z / all(12) + all(t / 3.1)) +
                              all(snow::parabolicSine(t / 7.3)),
                          all(0.7) * parabolicSines(x / all(8) - all(t / 2.3)),
                          all(0.5) * parabolicSines(x / all(12) + y / all(7) - all(t / 4.7))};
    const Vec3Lanes wind = Vec3Lanes{all(storm.wind), all(0), all(0)} + waves * storm.gusts;
    const Vec3Lanes relative{wind.x - at.v.x, wind.y - at.v.y, wind.z - at.v.z};
    return Vec3Lanes{all(0), all(-storm.gravity), all(0)} + relative * storm.drag;
}

HWY_INLINE FlakeLanes integrated(const FlakeLanes& now, const snow::StepConditions& conditions) {
    const auto& [storm, method, t, dt, renewal] = conditions;
    const auto& [p, v] = now;
    const Vec3Lanes a = accelerations(storm, now, t);
    if (method == Integrator::euler || method == Integrator::semiImplicit) {
        const Vec3Lanes newVelocity = v + a * dt;
        return {p + (method == Integrator::euler ? v : newVelocity) * dt, newVelocity};
    }
    if (method == Integrator::verlet) {
        const Vec3Lanes newPosition = p + v * dt + a * (dt * dt / 2);
        return {newPosition,
                v + (a + accelerations(storm, {newPosition, v + a * dt}, t + dt)) * (dt / 2)};
    }
    // Runge–Kutta 4
    const FlakeLanes s2{p + v * (dt / 2), v + a * (dt / 2)};
    const Vec3Lanes a2 = accelerations(storm, s2, t + dt / 2);
    const FlakeLanes s3{p + s2.v * (dt / 2), v + a2 * (dt / 2)};
    const Vec3Lanes a3 = accelerations(storm, s3, t + dt / 2);
    const FlakeLanes s4{p + s3.v * dt, v + a3 * dt};
    const Vec3Lanes a4 = accelerations(storm, s4, t + dt);
    return {p + (v + (s2.v + s3.v) * 2 + s4.v) * (dt / 6), v + (a + (a2 + a3) * 2 + a4) * (dt / 6)};
}

HWY_INLINE Lanes wrappedCoordinates(Lanes coordinates, double size) {
    return coordinates - all(size) * hn::Floor(coordinates / all(size) + all(0.5));
}

bool advanceBlizzardLanes(snow::BlizzardFlakes& flakes, const snow::StepConditions& shared,
                          const Dice& dice, std::size_t first, std::size_t end) {
    const Tag d;
    // The compiler knows that no store can change a local copy, so it needn't read it again.
    const snow::StepConditions now = shared;
    bool bounded = true;
    std::size_t i = first;
    // The adaptive method splits the step of each flake in its own way, which lanes cannot do.
    for (; now.method != Integrator::adaptive && i + hn::Lanes(d) <= end; i += hn::Lanes(d)) {
        const hn::Rebind<std::int32_t, Tag> int32Tag;
        const auto isSettled =
            hn::PromoteTo(d, hn::PromoteTo(int32Tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(),
                                                               &flakes.settled[i]))) > all(0);
        const FlakeLanes old{loadVectors(flakes.positions, i), loadVectors(flakes.velocities, i)};
        const auto [p, v] = integrated(old, now);
        const auto staysInAir = hn::AndNot(p.y < all(0), v.x * v.x + v.y * v.y + v.z * v.z <
                                                             all(snow::largestSquaredSpeed));
        const auto needsPlainRule = hn::Or(isSettled, hn::Not(staysInAir));
        store(needsPlainRule, old.p,
              {wrappedCoordinates(p.x, snow::airSize.x), p.y,
               wrappedCoordinates(p.z, snow::airSize.z)},
              flakes.positions, i);
        store(needsPlainRule, old.v, v, flakes.velocities, i);
        for (unsigned bits = bitsOf(needsPlainRule); bits != 0; bits &= bits - 1) {
            const std::size_t flake = i + static_cast<std::size_t>(std::countr_zero(bits));
            // Most settled flakes stay on the ground, and one random number tells which do.
            if (flakes.settled[flake] == 0 || now.renews(dice.forEntity(flake).uniform())) {
                bounded = snow::advanceOne(flakes, flake, now, dice, noTrace) && bounded;
            }
        }
    }
    // The last few flakes don't fill all the lanes.
    for (; i < end; ++i) {
        bounded = snow::advanceOne(flakes, i, now, dice, noTrace) && bounded;
    }
    return bounded;
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(advanceBlizzardLanes);

bool snow::advanceQuickly(BlizzardFlakes& flakes, const StepConditions& now, const Dice& dice) {
    std::atomic<bool> bounded = true;
    forStretches(flakes.size(), dice.step() % 2 == 0, [&](std::size_t first, std::size_t end) {
        if (!HWY_DYNAMIC_DISPATCH(advanceBlizzardLanes)(flakes, now, dice, first, end)) {
            bounded = false;
        }
    });
    return bounded;
}

} // namespace simcore
#endif
