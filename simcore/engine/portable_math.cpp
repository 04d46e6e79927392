#include "engine/portable_math.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace simcore::portable {
namespace {

using std::numbers::pi;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

// π/2 and ln 2 in two parts. The first is short enough to be multiplied by a
// whole number without rounding; the second is what is left over.
constexpr double halfPiHigh = 0x1.921fb544p+0;
constexpr double halfPiLow = 6.077100506506192e-11;
constexpr double ln2High = 0x1.62e42feep-1; // NOLINT(modernize-use-std-numbers)
constexpr double ln2Low = 1.9082149292705877e-10;

// Taylor's series for cos x (first = 1) or for sin x / x (first = 2), with |x| ≤ π/4.
// Summing from the smallest term up keeps the rounding errors small.
double circleSeries(double x, int first) {
    double sum = 1;
    for (int n = first + 16; n >= first; n -= 2) {
        sum = 1 - x * x / (n * (n + 1)) * sum;
    }
    return sum;
}

// sin(x + quarters × π/2), after removing whole quarter turns from x.
double turnedSine(double x, int quarters) {
    if (!std::isfinite(x)) {
        return notANumber;
    }
    if (std::abs(x) > 1e9) {
        x = std::fmod(x, 2 * pi);
    }
    const double turns = std::round(x / (pi / 2));
    const double rest = (x - turns * halfPiHigh) - turns * halfPiLow;
    const unsigned quadrant = static_cast<unsigned>(static_cast<int>(turns) + quarters) % 4;
    const double size = quadrant % 2 == 0 ? rest * circleSeries(rest, 2) : circleSeries(rest, 1);
    return quadrant < 2 ? size : -size;
}

// 1 + q/3 + q²/5 + …, which gives atanh x / x for q = x² and atan x / x for q = −x².
double oddSeries(double q) {
    double sum = 0;
    for (int n = 25; n >= 1; n -= 2) {
        sum = 1.0 / n + q * sum;
    }
    return sum;
}

// atan x for x from 0 to 1. Halving the angle twice makes the series short.
double smallArcTangent(double x) {
    for (int halvings = 0; halvings < 2; ++halvings) {
        x /= 1 + std::sqrt(1 + x * x);
    }
    return 4 * x * oddSeries(-x * x);
}

double wholePower(double base, unsigned exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) {
            result *= base;
        }
        base *= base;
    }
    return result;
}

} // namespace

double sin(double x) { return turnedSine(x, 0); }

double cos(double x) { return turnedSine(x, 1); }

double exp(double x) {
    if (std::isnan(x)) {
        return x;
    }
    if (std::abs(x) > 750) {
        return x > 0 ? infinity : 0;
    }
    // eˣ = 2ᵏ eʳ with a small r, and scaling by 2ᵏ is exact.
    const double k = std::round(x / std::numbers::ln2);
    const double r = (x - k * ln2High) - k * ln2Low;
    double sum = 1;
    for (int n = 14; n >= 1; --n) {
        sum = 1 + r / n * sum;
    }
    return std::ldexp(sum, static_cast<int>(k));
}

double log(double x) {
    if (std::isnan(x) || x < 0) {
        return notANumber;
    }
    if (x == 0 || std::isinf(x)) {
        return x == 0 ? -infinity : infinity;
    }
    // x = 2ᵏ m with m near 1, and ln m = 2 atanh((m − 1)/(m + 1)).
    int k = 0;
    double m = std::frexp(x, &k);
    if (m < std::numbers::sqrt2 / 2) {
        m *= 2;
        --k;
    }
    const double s = (m - 1) / (m + 1);
    return k * ln2High + (2 * s * oddSeries(s * s) + k * ln2Low);
}

double pow(double base, double exponent) {
    const bool whole = exponent == std::floor(exponent);
    if (whole && std::abs(exponent) <= 64) {
        const double size = wholePower(base, static_cast<unsigned>(std::abs(exponent)));
        return exponent < 0 ? 1 / size : size;
    }
    if (base < 0 && whole) {
        const double size = exp(exponent * log(-base));
        return std::fmod(exponent, 2) == 0 ? size : -size;
    }
    return exp(exponent * log(base));
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return notANumber;
    }
    // Find the angle in the first quadrant, then mirror it into the right one.
    const double across = std::abs(x);
    const double up = std::abs(y);
    double angle = 0;
    if (up > across) {
        angle = pi / 2 - smallArcTangent(across / up);
    } else if (up > 0) {
        angle = up == across ? pi / 4 : smallArcTangent(up / across);
    }
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

} // namespace simcore::portable
