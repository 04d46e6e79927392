// The rule of blizzard.h and the integrators in vector instructions, which step several flakes at
// once, one in each "lane". Every operation is in the same order as there, so the bits agree.
// Highway compiles this file once for each kind of processor. A flake that has settled, lands or
// blows up is left to the plain rule.
#include "engine/parallel.h"
#include "snow/blizzard/blizzard.h"

#include <array>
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

/// The terms of windAt that depend only on the time, and so are the same for all flakes.
struct WaveTimes {
    explicit WaveTimes(double t)
        : swell(snow::parabolicSine(t / 7.3)), x(t / 3.1), y(t / 2.3), z(t / 4.7) {}

    double swell;
    double x;
    double y;
    double z;
};

/// The times at which the integrators look at the wind.
struct StepTimes {
    WaveTimes start;
    WaveTimes middle;
    WaveTimes end;
};

HWY_INLINE Vec3Lanes accelerations(const snow::Storm& storm, const FlakeLanes& at,
                                   const WaveTimes& t) {
    const auto& [x, y, z] = at.p;
    const Vec3Lanes waves{parabolicSines(y / all(9) + z / all(12) + all(t.x)) + all(t.swell),
                          all(0.7) * parabolicSines(x / all(8) - all(t.y)),
                          all(0.5) * parabolicSines(x / all(12) + y / all(7) - all(t.z))};
    const Vec3Lanes wind = Vec3Lanes{all(storm.wind), all(0), all(0)} + waves * storm.gusts;
    const Vec3Lanes relative{wind.x - at.v.x, wind.y - at.v.y, wind.z - at.v.z};
    return Vec3Lanes{all(0), all(-storm.gravity), all(0)} + relative * storm.drag;
}

// A step is a long chain of operations, each of which waits for the one before. So flakes take it
// in blocks, one stage at a time, and the processor works on several short chains at once.
constexpr std::size_t blockSize = 64;
constexpr std::size_t laneCount = hn::MaxLanes(Tag());
template <class T> using Block = std::array<T, blockSize / laneCount>;

HWY_INLINE void accelerate(const snow::Storm& storm, const Block<FlakeLanes>& at,
                           const WaveTimes& t, Block<Vec3Lanes>& result) {
    for (std::size_t k = 0; k < at.size(); ++k) {
        result[k] = accelerations(storm, at[k], t);
    }
}

HWY_INLINE void finishVerlet(const Block<FlakeLanes>& now, const Block<Vec3Lanes>& a,
                             const snow::StepConditions& step, const StepTimes& times,
                             Block<FlakeLanes>& next) {
    const double dt = step.dt;
    for (std::size_t k = 0; k < now.size(); ++k) {
        next[k] = {now[k].p + now[k].v * dt + a[k] * (dt * dt / 2), now[k].v + a[k] * dt};
    }
    Block<Vec3Lanes> a2;
    accelerate(step.storm, next, times.end, a2);
    for (std::size_t k = 0; k < now.size(); ++k) {
        next[k].v = now[k].v + (a[k] + a2[k]) * (dt / 2);
    }
}

HWY_INLINE FlakeLanes finishRungeKutta(const FlakeLanes& now, const Vec3Lanes& a,
                                       const snow::StepConditions& step, const StepTimes& times) {
    const auto& [p, v] = now;
    const double dt = step.dt;
    const FlakeLanes s2{p + v * (dt / 2), v + a * (dt / 2)};
    const Vec3Lanes a2 = accelerations(step.storm, s2, times.middle);
    const FlakeLanes s3{p + s2.v * (dt / 2), v + a2 * (dt / 2)};
    const Vec3Lanes a3 = accelerations(step.storm, s3, times.middle);
    const FlakeLanes s4{p + s3.v * dt, v + a3 * dt};
    const Vec3Lanes a4 = accelerations(step.storm, s4, times.end);
    return {p + (v + (s2.v + s3.v) * 2 + s4.v) * (dt / 6), v + (a + (a2 + a3) * 2 + a4) * (dt / 6)};
}

HWY_INLINE void integrateBlock(const Block<FlakeLanes>& now, const snow::StepConditions& step,
                               const StepTimes& times, Block<FlakeLanes>& next) {
    Block<Vec3Lanes> a;
    accelerate(step.storm, now, times.start, a);
    if (step.method == Integrator::verlet) {
        finishVerlet(now, a, step, times, next);
        return;
    }
    for (std::size_t k = 0; k < now.size(); ++k) {
        const auto& [p, v] = now[k];
        if (step.method == Integrator::rk4) {
            next[k] = finishRungeKutta(now[k], a[k], step, times);
        } else {
            const Vec3Lanes newVelocity = v + a[k] * step.dt;
            next[k] = {p + (step.method == Integrator::euler ? v : newVelocity) * step.dt,
                       newVelocity};
        }
    }
}

HWY_INLINE Lanes wrappedCoordinates(Lanes coordinates, double size) {
    // Few flakes leave the box in a step, and dividing is slow.
    if (hn::AllTrue(Tag(), hn::Abs(coordinates) < all(0.4999 * size))) {
        return coordinates;
    }
    return coordinates - all(size) * hn::Floor(coordinates / all(size) + all(0.5));
}

/// Stores the flakes from i on that stay in the air. Returns a bit for each of the other lanes.
HWY_INLINE std::uint64_t storeAirborne(snow::BlizzardFlakes& flakes, std::size_t i,
                                       const FlakeLanes& old, const FlakeLanes& next) {
    const hn::Rebind<std::int32_t, Tag> int32Tag;
    const auto isSettled =
        hn::PromoteTo(Tag(), hn::PromoteTo(int32Tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(),
                                                               &flakes.settled[i]))) > all(0);
    const auto& [p, v] = next;
    const auto staysInAir = hn::AndNot(p.y < all(0), v.x * v.x + v.y * v.y + v.z * v.z <
                                                         all(snow::largestSquaredSpeed));
    const auto needsPlainRule = hn::Or(isSettled, hn::Not(staysInAir));
    store(needsPlainRule, old.p,
          {wrappedCoordinates(p.x, snow::airSize.x), p.y, wrappedCoordinates(p.z, snow::airSize.z)},
          flakes.positions, i);
    store(needsPlainRule, old.v, v, flakes.velocities, i);
    return bitsOf(needsPlainRule);
}

/// The plain rule, compiled in one piece for the usual method. The compiler then sees that the
/// search for a landing spot needs the acceleration only once, and not twice for each try.
HWY_NOINLINE HWY_FLATTEN bool advanceOneWithVerlet(snow::BlizzardFlakes& flakes, std::size_t i,
                                                   snow::StepConditions now, const Dice& dice) {
    now.method = Integrator::verlet;
    return snow::advanceOne(flakes, i, now, dice, noTrace);
}

bool advanceBlizzardLanes(snow::BlizzardFlakes& flakes, const snow::StepConditions& shared,
                          const Dice& dice, std::size_t first, std::size_t end) {
    // The compiler knows that no store can change a local copy, so it needn't read it again.
    const snow::StepConditions now = shared;
    const StepTimes times{WaveTimes(now.time), WaveTimes(now.time + now.dt / 2),
                          WaveTimes(now.time + now.dt)};
    bool bounded = true;
    std::size_t i = first;
    Block<FlakeLanes> old;
    Block<FlakeLanes> next;
    // The adaptive method splits the step of each flake in its own way, which lanes cannot do.
    for (; now.method != Integrator::adaptive && i + blockSize <= end; i += blockSize) {
        for (std::size_t k = 0; k < old.size(); ++k) {
            old[k] = {loadVectors(flakes.positions, i + k * laneCount),
                      loadVectors(flakes.velocities, i + k * laneCount)};
        }
        integrateBlock(old, now, times, next);
        std::uint64_t bits = 0;
        for (std::size_t k = 0; k < old.size(); ++k) {
            bits |= storeAirborne(flakes, i + k * laneCount, old[k], next[k]) << (k * laneCount);
        }
        for (; bits != 0; bits &= bits - 1) {
            const std::size_t flake = i + static_cast<std::size_t>(std::countr_zero(bits));
            // Most settled flakes stay on the ground, and one random number tells which do.
            if (flakes.settled[flake] == 0 || now.renews(dice.forEntity(flake).uniform())) {
                bounded = (now.method == Integrator::verlet
                               ? advanceOneWithVerlet(flakes, flake, now, dice)
                               : snow::advanceOne(flakes, flake, now, dice, noTrace)) &&
                          bounded;
            }
        }
    }
    // The last few flakes don't fill a block.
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
