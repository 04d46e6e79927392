// The rule of classic.h in vector instructions, with every operation in the same order.
// Each lane of a vector holds one mover. The library Highway compiles this file once for each
// kind of processor.
#include "engine/parallel.h"
#include "forces/classic/classic.h"

#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "forces/classic/classic_kernel.cpp"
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

/// Moves and bounces along one axis, and stores the results. Returns the lanes that bounced.
HWY_INLINE hn::Mask<Tag> moveAlong(double* positions, double* velocities, Lanes velocity,
                                   double edge) {
    const Lanes position = hn::LoadU(Tag(), positions) + velocity;
    const auto belowZero = position < all(0);
    const auto hits = hn::Or(belowZero, position > all(edge));
    const Lanes nearestEdge = hn::IfThenZeroElse(belowZero, all(edge));
    hn::StoreU(hn::IfThenElse(hits, nearestEdge, position), Tag(), positions);
    hn::StoreU(hn::IfThenElse(hits, hn::Neg(velocity), velocity), Tag(), velocities);
    return hits;
}

/// Steps the movers from first to just before end. Returns whether their velocities are bounded.
bool advanceMoverLanes(forces::MoverArrays& movers, const World& sharedWorld, std::size_t first,
                       std::size_t end) {
    const Tag d;
    const hn::RebindToSigned<Tag> integers;
    // The compiler knows that no store changes these local copies, so they can stay in registers.
    const World world = sharedWorld;
    const double* const masses = movers.mass.data();
    double* const x = movers.x.data();
    double* const y = movers.y.data();
    double* const velocitiesX = movers.vx.data();
    double* const velocitiesY = movers.vy.data();
    auto bounded = hn::FirstN(d, hn::Lanes(d));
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
        bounded = hn::And(bounded,
                          hn::And(hn::Abs(vx) < all(blowUpLimit), hn::Abs(vy) < all(blowUpLimit)));
        const auto hits = hn::Or(moveAlong(x + i, velocitiesX + i, vx, World::size.x),
                                 moveAlong(y + i, velocitiesY + i, vy, World::size.y));
        if (!hn::AllFalse(d, hits)) {
            // A true lane has all its bits set, which is −1, so subtracting it adds one.
            std::int64_t* counts = &movers.bounces[i];
            hn::StoreU(hn::LoadU(integers, counts) -
                           hn::BitCast(integers, hn::VecFromMask(d, hits)),
                       integers, counts);
        }
    }
    // The last few movers don't fill a vector.
    bool allBounded = hn::AllTrue(d, bounded);
    for (; i < end; ++i) {
        allBounded = advanceOneMover(movers, i, world, noTrace) && allBounded;
    }
    return allBounded;
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(advanceMoverLanes);

bool forces::advanceAllMovers(MoverArrays& movers, const World& world, std::int64_t step) {
    std::atomic<bool> bounded = true;
    const bool backwards = step % 2 == 0;
    forStretches(movers.size(), backwards, [&](std::size_t first, std::size_t end) {
        if (!HWY_DYNAMIC_DISPATCH(advanceMoverLanes)(movers, world, first, end)) {
            bounded = false;
        }
    });
    return bounded;
}

} // namespace simcore
#endif
