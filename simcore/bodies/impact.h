#pragma once

#include <simcore/geometry.h>

#include <optional>

// Two smooth discs. The gap and the velocity are those of the second, seen from the first.
namespace simcore::bodies {

/// When two discs in free flight first touch: the smaller root of |gap + velocity · t| = reach.
/// It lies in the past if they overlap already. Discs that part or miss have none.
inline std::optional<double> timeOfContact(Vec2 gap, Vec2 velocity, double reach) {
    // [impactTime] Solving for the time, instead of looking for
    // an overlap, means that no speed is too high to be caught.
    const double approach = -dot(gap, velocity);
    const double clearance = dot(gap, gap) - reach * reach;
    const double discriminant = approach * approach - dot(velocity, velocity) * clearance;
    if (approach <= 0 || discriminant <= 0) {
        return {};
    }
    return clearance / (approach + std::sqrt(discriminant));
}

/// The momentum that the second disc gains and the first loses.
inline Vec2 impulseOf(Vec2 gap, Vec2 velocity, double mass1, double mass2, double restitution) {
    // [impactImpulse] They push along the line of their centres,
    // just hard enough to part at e times the speed of approach.
    const double reducedMass = mass1 * mass2 / (mass1 + mass2);
    return gap * (-(1 + restitution) * reducedMass * dot(gap, velocity) / dot(gap, gap));
}

} // namespace simcore::bodies
