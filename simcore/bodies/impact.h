// The impact of two smooth discs, which the collision and the gas share.
//
//     Δp  the gap: the second disc's centre, seen from the first    d   the sum of their radii
//     Δv  the second disc's velocity, seen from the first           e   the restitution
//
// When do they touch? Squaring |Δp + Δv t| = d gives a quadratic equation in t:
//
//     |Δv|² t² − 2 b t + c = 0,   with the approach b = −Δp · Δv and the clearance c = |Δp|² − d²
//
// Its smaller root can be written t = c / (b + √(b² − |Δv|² c)). Unlike the usual formula, this
// form doesn't subtract two nearly equal numbers, which would lose digits.
//
// How hard do they push? Smooth discs push only along n = Δp / |Δp|. An impulse J on the second
// disc and −J on the first change Δv by J (1/m₁ + 1/m₂). That must turn Δv · n into −e Δv · n, so
//
//     J = −(1 + e) · m₁m₂/(m₁ + m₂) · (Δv · n) n
#pragma once

#include <simcore/geometry.h>

#include <optional>

namespace simcore::bodies {

/// When two discs in free flight first touch. The time is negative if they overlap already,
/// and there is none if they are moving apart or will miss each other.
inline std::optional<double> timeOfContact(Vec2 gap, Vec2 velocity, double sumOfRadii) {
    // [impactTime] Solving for the time, instead of looking for
    // an overlap, means that no speed is too high to be caught.
    const double approach = -dot(gap, velocity);
    const double clearance = dot(gap, gap) - sumOfRadii * sumOfRadii;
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
