// The rule of mover.h in vector instructions, with every operation in the same order.
// Highway compiles this file once for each kind of processor.
#include "engine/model.h"
#include "engine/parallel.h"
#include "forces/crowd.h"

#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "forces/crowd_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {
namespace {

using forces::FrictionLaw;
using forces::World;

HWY_INLINE Lanes frictionAlong(Lanes velocity, Lanes speed, const World& world) {
    if (world.frictionLaw == FrictionLaw::constant) {
        return hn::IfThenElseZero(speed > all(0), velocity / speed * all(-world.friction));
    }
    return velocity * (world.frictionLaw == FrictionLaw::linear ? all(-world.friction)
                                                                : all(-world.friction) * speed);
}

HWY_INLINE hn::Mask<Tag> moveAlong(double* place, double* pace, Lanes velocity, double edge) {
    const Lanes position = hn::LoadU(Tag(), place) + velocity;
    const auto before = position < all(0);
    const auto hits = hn::Or(before, position > all(edge));
    hn::StoreU(hn::IfThenElse(hits, hn::IfThenZeroElse(before, all(edge)), position), Tag(), place);
    hn::StoreU(hn::IfThenElse(hits, hn::Neg(velocity), velocity), Tag(), pace);
    return hits;
}

bool advanceMoverLanes(forces::Crowd& crowd, const World& shared, std::size_t first,
                       std::size_t end) {
    const Tag d;
    const hn::RebindToSigned<Tag> whole;
    // Copies, which the compiler knows that no store can change.
    const World world = shared;
    const auto [masses, x, y, velocitiesX, velocitiesY] = std::array{
        crowd.mass.data(), crowd.x.data(), crowd.y.data(), crowd.vx.data(), crowd.vy.data()};
    auto tame = hn::FirstN(d, hn::Lanes(d));
    std::size_t i = first;
    for (; i + hn::Lanes(d) <= end; i += hn::Lanes(d)) {
        const Lanes mass = hn::LoadU(d, masses + i);
        Lanes vx = hn::LoadU(d, velocitiesX + i);
        Lanes vy = hn::LoadU(d, velocitiesY + i);
        // Adding to zero turns −0 into 0, as the rule's sum does.
        Lanes ax = all(0) + all(world.wind) / mass;
        Lanes ay =
            all(0) +
            (world.gravityScalesWithMass ? all(world.gravity) * mass : all(world.gravity)) / mass;
        if (world.hasFriction) {
            const Lanes speed = hn::Sqrt(vx * vx + vy * vy);
            ax = ax + frictionAlong(vx, speed, world) / mass;
            ay = ay + frictionAlong(vy, speed, world) / mass;
        }
        vx = vx + ax;
        vy = vy + ay;
        tame =
            hn::And(tame, hn::And(hn::Abs(vx) < all(blowUpLimit), hn::Abs(vy) < all(blowUpLimit)));
        const auto hits = hn::Or(moveAlong(x + i, velocitiesX + i, vx, World::size.x),
                                 moveAlong(y + i, velocitiesY + i, vy, World::size.y));
        if (!hn::AllFalse(d, hits)) {
            // A true lane has all its bits set, which is −1.
            std::int64_t* counts = &crowd.bounces[i];
            hn::StoreU(hn::LoadU(whole, counts) - hn::BitCast(whole, hn::VecFromMask(d, hits)),
                       whole, counts);
        }
    }
    bool allTame = hn::AllTrue(d, tame);
    for (; i < end; ++i) {
        allTame = advanceOne(crowd, i, world) && allTame;
    }
    return allTame;
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(advanceMoverLanes);

bool forces::advanceOne(Crowd& crowd, std::size_t i, const World& world) {
    Mover mover = crowd.get(i);
    advance(mover, world, noTrace);
    crowd.set(i, mover);
    return isBounded(mover.velocity);
}

bool forces::advanceQuickly(Crowd& crowd, const World& world, std::int64_t step) {
    std::atomic<bool> tame = true;
    forStretches(crowd.size(), step % 2 == 0, [&](std::size_t first, std::size_t end) {
        if (!HWY_DYNAMIC_DISPATCH(advanceMoverLanes)(crowd, world, first, end)) {
            tame = false;
        }
    });
    return tame;
}

} // namespace simcore
#endif
