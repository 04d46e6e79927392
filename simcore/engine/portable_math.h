#pragma once

#include <simcore/geometry.h>
#include <simcore/portable_power.h>

#include <numbers>

// The system's sin, exp and the like differ in the last bit from one machine to the
// next, and a chaotic run grows that bit into a different future. These use only
// + − × ÷ and square roots, which IEEE 754 fixes exactly.
namespace simcore::portable {

/// Within 10⁻¹⁵ for |x| up to 10⁶. Beyond that the error grows with |x|.
double sin(double x);
double cos(double x);
/// The unit vector at an angle from the x axis.
inline Vec2 direction(double angle) { return {cos(angle), sin(angle)}; }
inline constexpr double degree = std::numbers::pi / 180;

double exp(double x);
double log(double x);
double atan2(double y, double x);

} // namespace simcore::portable
