// The rule of gusts.h and the integrators in vector instructions, with every operation in the
// same order. Highway compiles this file once for each kind of processor. A flake that lies,
// lands or gets out of hand goes to the plain rule.
#include "engine/parallel.h"
#include "snow/flurry.h"

#include <atomic>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snow/flurry_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {
namespace {

struct Triple {
    Lanes x;
    Lanes y;
    Lanes z;
};

HWY_INLINE Triple operator+(const Triple& a, const Triple& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Triple operator*(const Triple& a, double k) {
    return {a.x * all(k), a.y * all(k), a.z * all(k)};
}

struct Flakes {
    Triple p;
    Triple v;
};

HWY_INLINE Triple tripleOf(const Columns& columns, std::size_t i) {
    return {widened(&columns.x[i]), widened(&columns.y[i]), widened(&columns.z[i])};
}

HWY_INLINE void store(hn::Mask<Tag> keeps, const Triple& old, const Triple& fresh, Columns& columns,
                      std::size_t i) {
    storeNarrowed(hn::IfThenElse(keeps, old.x, fresh.x), &columns.x[i]);
    storeNarrowed(hn::IfThenElse(keeps, old.y, fresh.y), &columns.y[i]);
    storeNarrowed(hn::IfThenElse(keeps, old.z, fresh.z), &columns.z[i]);
}

HWY_INLINE Lanes ripples(Lanes x) {
    const Lanes phase = all(2) * (x - hn::Floor(x)) - all(1);
    return all(4) * phase * (hn::Abs(phase) - all(1));
}

HWY_INLINE Triple accelerations(const snow::Storm& storm, const Flakes& at, double t) {
    const auto& [x, y, z] = at.p;
    const Triple swirl{ripples(y / all(9) + z / all(12) + all(t / 3.1)) +
                           all(snow::ripple(t / 7.3)),
                       all(0.7) * ripples(x / all(8) - all(t / 2.3)),
                       all(0.5) * ripples(x / all(12) + y / all(7) - all(t / 4.7))};
    const Triple wind = Triple{all(storm.wind), all(0), all(0)} + swirl * storm.gusts;
    const Triple relative{wind.x - at.v.x, wind.y - at.v.y, wind.z - at.v.z};
    return Triple{all(0), all(-storm.gravity), all(0)} + relative * storm.drag;
}

HWY_INLINE Flakes integrated(const Flakes& now, const snow::Moment& moment) {
    const auto& [storm, method, t, dt, renewal] = moment;
    const auto& [p, v] = now;
    const Triple a = accelerations(storm, now, t);
    if (method == Integrator::euler || method == Integrator::semiImplicit) {
        const Triple faster = v + a * dt;
        return {p + (method == Integrator::euler ? v : faster) * dt, faster};
    }
    if (method == Integrator::verlet) {
        const Triple further = p + v * dt + a * (dt * dt / 2);
        return {further, v + (a + accelerations(storm, {further, v + a * dt}, t + dt)) * (dt / 2)};
    }
    const Flakes s2{p + v * (dt / 2), v + a * (dt / 2)};
    const Triple a2 = accelerations(storm, s2, t + dt / 2);
    const Flakes s3{p + s2.v * (dt / 2), v + a2 * (dt / 2)};
    const Triple a3 = accelerations(storm, s3, t + dt / 2);
    const Flakes s4{p + s3.v * dt, v + a3 * dt};
    const Triple a4 = accelerations(storm, s4, t + dt);
    return {p + (v + (s2.v + s3.v) * 2 + s4.v) * (dt / 6), v + (a + (a2 + a3) * 2 + a4) * (dt / 6)};
}

HWY_INLINE Lanes wrappedAlong(Lanes along, double size) {
    return along - all(size) * hn::Floor(along / all(size) + all(0.5));
}

bool blowLanes(snow::Flurry& flakes, const snow::Moment& shared, const Dice& dice,
               std::size_t first, std::size_t end) {
    const Tag d;
    const snow::Moment now = shared; // A copy, which the compiler knows that no store can change.
    bool tame = true;
    std::size_t i = first;
    for (; i + hn::Lanes(d) <= end; i += hn::Lanes(d)) {
        const hn::Rebind<std::int32_t, Tag> whole;
        const auto lies =
            hn::PromoteTo(d, hn::PromoteTo(whole, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(),
                                                            &flakes.settled[i]))) > all(0);
        const Flakes old{tripleOf(flakes.positions, i), tripleOf(flakes.velocities, i)};
        const auto [p, v] = integrated(old, now);
        const auto flies = hn::AndNot(p.y < all(0), v.x * v.x + v.y * v.y + v.z * v.z <
                                                        all(snow::largestSquaredSpeed));
        const auto special = hn::Or(lies, hn::Not(flies));
        store(special, old.p, {wrappedAlong(p.x, snow::air.x), p.y, wrappedAlong(p.z, snow::air.z)},
              flakes.positions, i);
        store(special, old.v, v, flakes.velocities, i);
        for (unsigned bits = bitsOf(special); bits != 0; bits &= bits - 1) {
            const std::size_t flake = i + static_cast<std::size_t>(std::countr_zero(bits));
            // Most of those that lie stay there, which takes one draw to find out.
            if (flakes.settled[flake] == 0 ||
                dice.forEntity(flake).uniform() < now.renewal * now.dt) {
                tame = snow::advanceOne(flakes, flake, now, dice, noTrace) && tame;
            }
        }
    }
    for (; i < end; ++i) {
        tame = snow::advanceOne(flakes, i, now, dice, noTrace) && tame;
    }
    return tame;
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(blowLanes);

bool snow::advanceQuickly(Flurry& flakes, const Moment& now, const Dice& dice) {
    std::atomic<bool> tame = true;
    forStretches(flakes.size(), dice.step() % 2 == 0, [&](std::size_t first, std::size_t end) {
        if (!HWY_DYNAMIC_DISPATCH(blowLanes)(flakes, now, dice, first, end)) {
            tame = false;
        }
    });
    return tame;
}

} // namespace simcore
#endif
