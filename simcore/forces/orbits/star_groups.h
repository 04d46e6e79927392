// Adaptive steps for many stars. If all of them shared their sub-steps, one close pair would hold
// up the whole cluster. So only the stars that are close take short steps:
//
// 1. Stars that are too close for this step form a group. Most stay alone.
// 2. The pull between different groups changes the velocities in three kicks: at the start, in the
//    middle and at the end, weighted 1 : 4 : 1 as in Simpson's rule.
// 3. Between the kicks each group drifts as if it were alone: a single star in a straight line, a
//    pair on its orbit, and a larger group by this same recipe, for half the step.
//
// The middle kick takes the pull at p + a Δt²/24 in place of p, which makes the method one of
// fourth order (Chin 1997). Every pull has its equal and opposite, so momentum is conserved.
#pragma once

#include "engine/integrators.h"
#include "forces/orbits/gravitation.h"
#include "forces/orbits/two_bodies.h"

#include <limits>
#include <span>

namespace simcore::forces {

/// The numbers of some stars.
using Group = std::vector<std::size_t>;

/// What a step works on.
struct Stars {
    const Gravitation* law = nullptr;
    State<VectorList>* state = nullptr;
    std::vector<double> circling =
        std::vector<double>(law->masses.size()); ///< For closeGroupsAmong
    double pairsLeft = 3e8; ///< A step must end, so it looks at only so many pairs.
    bool metTolerance = true;

    [[nodiscard]] Vec2& position(std::size_t star) const { return state->position.each[star]; }
    [[nodiscard]] Vec2& velocity(std::size_t star) const { return state->velocity.each[star]; }
    [[nodiscard]] double mass(std::size_t star) const { return law->masses[star]; }
};

/// Tells a trace that these groups have had their first kick.
struct GroupsKicked {
    std::span<const Group> groups;
    const Stars* stars = nullptr;
};

/// Tells a trace that these groups have finished a step of this length.
struct GroupsDrifted {
    std::span<const Group> groups;
    double length = 0;
};

/// The square of the speed at which a star would circle its nearest neighbour, G M / r.
inline double circlingSpeedSquared(const Stars& stars, std::size_t star, const Group& all) {
    std::size_t nearest = star;
    double least = std::numeric_limits<double>::infinity();
    for (const std::size_t other : all) {
        const Vec2 gap = stars.position(other) - stars.position(star);
        if (other != star && dot(gap, gap) < least) {
            nearest = other;
            least = dot(gap, gap);
        }
    }
    return stars.law->constant * (stars.mass(star) + stars.mass(nearest)) /
           stars.law->softenedDistance(stars.position(nearest) - stars.position(star));
}

/// Starts a group with any star, and adds whichever is too close to a member, until none is.
inline std::vector<Group> closeGroupsAmong(Stars& stars, const Group& all, double h) {
    // Forming groups at all takes about as long as looking at a hundred pairs.
    stars.pairsLeft -= static_cast<double>(100 + all.size() * all.size());
    stars.metTolerance = stars.metTolerance && stars.pairsLeft > 0;
    for (const std::size_t star : all) {
        stars.circling[star] = circlingSpeedSquared(stars, star, all);
    }

    // In one step, two stars may cover only a small share of their distance: at the speed with
    // which they pass each other, or at the few times their circling speeds which
    // their neighbours may be about to give them.
    const auto areTooClose = [&](std::size_t one, std::size_t other) {
        constexpr double share = 0.1;
        const Vec2 gap = stars.position(other) - stars.position(one);
        const Vec2 passing = stars.velocity(other) - stars.velocity(one);
        const double speedSquared =
            dot(passing, passing) + 8 * (stars.circling[one] + stars.circling[other]);

        return speedSquared * h * h > stars.law->softenedSquare(gap) * share * share;
    };

    std::vector<Group> groups;
    for (Group rest = all; !rest.empty();) {
        Group group{rest.back()};
        rest.pop_back();
        for (std::size_t member = 0; member < group.size() && stars.pairsLeft > 0; ++member) {
            for (std::size_t i = rest.size(); i-- > 0;) {
                if (areTooClose(group[member], rest[i])) {
                    group.push_back(rest[i]);
                    rest[i] = rest.back();
                    rest.pop_back();
                }
            }
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

/// The acceleration of each star by the stars of the other groups, in the order of the groups.
inline VectorList pullsBetween(const std::vector<Group>& groups, const Stars& stars,
                               const Group& all, const VectorList& positions) {
    VectorList a{std::vector<Vec2>(all.size())};
    std::size_t first = 0;
    for (const Group& group : groups) {
        for (std::size_t i = first; i < first + group.size(); ++i) {
            for (std::size_t k = 0; k < first; ++k) {
                const Vec2 perKilogram =
                    stars.law->pullOf(1, positions.each[k] - positions.each[i]);
                a.each[i] += perKilogram * stars.mass(all[k]);
                a.each[k] += perKilogram * -stars.mass(all[i]);
            }
        }
        first += group.size();
    }
    return a;
}

/// With a shift, the pull is taken at p + a · shift.
inline void kick(Stars& stars, const std::vector<Group>& groups, double duration,
                 double shift = 0) {
    if (groups.size() == 1) {
        return;
    }
    Group all;
    VectorList positions;
    for (const Group& group : groups) {
        for (const std::size_t star : group) {
            all.push_back(star);
            positions.each.push_back(stars.position(star));
        }
    }
    VectorList a = pullsBetween(groups, stars, all, positions);
    if (shift > 0) {
        a = pullsBetween(groups, stars, all, positions + a * shift);
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        stars.velocity(all[i]) += a.each[i] * duration;
    }
}

/// The centre of mass moves in a straight line, and the two stars move about it.
inline void driftPair(Stars& stars, std::size_t one, std::size_t other, double h) {
    const double mass = stars.mass(one) + stars.mass(other);
    const double share = stars.mass(other) / mass;
    State<Vec2> relative{stars.position(other) - stars.position(one),
                         stars.velocity(other) - stars.velocity(one)};
    const Vec2 centreVelocity = stars.velocity(one) + relative.velocity * share;
    const Vec2 centre = stars.position(one) + relative.position * share + centreVelocity * h;

    if (stars.law->softening == 0 && length(relative.position) > 0) {
        relative = twoBodiesAfter(relative, stars.law->constant * mass, h);
    } else {
        // No formula gives a softened orbit.
        const auto law = [&](const State<Vec2>& at, double /*later*/) {
            return stars.law->pullOf(mass, at.position * -1);
        };
        const auto count = [&](const SubStep<Vec2>& /*subStep*/) { return --stars.pairsLeft > 0; };
        const auto outcome =
            integrateWatched(Integrator::adaptive, relative, h, law, noTrace, count);
        relative = outcome.state;
        stars.metTolerance = stars.metTolerance && outcome.metTolerance && stars.pairsLeft > 0;
    }

    stars.position(one) = centre - relative.position * share;
    stars.velocity(one) = centreVelocity - relative.velocity * share;
    stars.position(other) = stars.position(one) + relative.position;
    stars.velocity(other) = stars.velocity(one) + relative.velocity;
}

// NOLINTBEGIN(misc-no-recursion): a group is stepped just as the whole cluster is.

void advanceInGroups(Stars& stars, const Group& all, double h, auto& trace) {
    const std::vector<Group> groups = closeGroupsAmong(stars, all, h);
    const auto drift = [&](double time) {
        for (const Group& group : groups) {
            if (group.size() == 1) {
                stars.position(group[0]) += stars.velocity(group[0]) * time;
            } else if (group.size() == 2) {
                driftPair(stars, group[0], group[1], time);
            } else {
                advanceInGroups(stars, group, time, trace);
            }
        }
    };

    // [groupKick] The other groups pull for a sixth of the step.
    kick(stars, groups, h / 6);
    trace(GroupsKicked{groups, &stars});

    // [groupDrift] Between the kicks, each group moves
    // as if it were alone.
    drift(h / 2);
    kick(stars, groups, h * 4 / 6, h * h / 24);
    drift(h / 2);
    kick(stars, groups, h / 6);
    trace(GroupsDrifted{groups, h});
}

// NOLINTEND(misc-no-recursion)

} // namespace simcore::forces
