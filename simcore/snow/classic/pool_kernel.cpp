// The rule of snowfall.h in vector instructions, which step several flakes at once, one in each
// "lane". Highway compiles this file once for each kind of processor. Births are rare, so they
// are left to the plain rule.
#include "engine/parallel.h"
#include "snow/classic/snowfall.h"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snow/classic/pool_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {
namespace {

void advanceFlakeLanes(snow::Pool& pool, const snow::Weather& weather, const Dice& dice,
                       std::size_t first, std::size_t end) {
    const std::size_t lanes = hn::Lanes(Tag());
    const Lanes dt = all(weather.dt);
    double* lives = pool.life.data();
    const auto [x, y, z, vx, vy, vz] =
        std::array{pool.positions.x.data(),  pool.positions.y.data(),  pool.positions.z.data(),
                   pool.velocities.x.data(), pool.velocities.y.data(), pool.velocities.z.data()};
    std::size_t i = first;
    for (; i + lanes <= end; i += lanes) {
        // An unborn flake has no velocity, so it can be moved with the rest.
        storeNarrowed(widened(x + i) + widened(vx + i) * dt, x + i);
        storeNarrowed(widened(y + i) + widened(vy + i) * dt, y + i);
        storeNarrowed(widened(z + i) + widened(vz + i) * dt, z + i);
        const Lanes life = hn::LoadU(Tag(), lives + i);
        hn::StoreU(life - dt, Tag(), lives + i);
        // A flake whose life was over still has life ≤ 0, so the plain rule now gives it a new
        // birth. That overwrites everything that was stored for it above.
        for (unsigned expired = bitsOf(life <= all(0)); expired != 0; expired &= expired - 1) {
            snow::advanceOne(pool, i + static_cast<std::size_t>(std::countr_zero(expired)), weather,
                             dice);
        }
    }
    for (; i < end; ++i) {
        snow::advanceOne(pool, i, weather, dice);
    }
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(advanceFlakeLanes);

void snow::advanceOne(Pool& pool, std::size_t i, const Weather& weather, const Dice& dice) {
    // A birth replaces the whole flake, so we save the time of reading the old one from memory.
    Flake flake = pool.life[i] <= 0 ? Flake() : pool.get(i);
    advanceFlake(flake, weather, dice.forEntity(i), noTrace);
    pool.set(i, flake);
}

void snow::advanceQuickly(Pool& pool, const Weather& weather, const Dice& dice) {
    forStretches(pool.size(), dice.step() % 2 == 0, [&](std::size_t first, std::size_t end) {
        HWY_DYNAMIC_DISPATCH(advanceFlakeLanes)(pool, weather, dice, first, end);
    });
}

} // namespace simcore
#endif
