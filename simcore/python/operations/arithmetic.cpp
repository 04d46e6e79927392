// Arithmetic on numbers.

#include "python/operations/arithmetic.h"

#include "engine/portable_math.h"

namespace simcore::python {
namespace {

std::uint64_t magnitude(std::int64_t n) {
    return n < 0 ? 0 - static_cast<std::uint64_t>(n) : static_cast<std::uint64_t>(n);
}

/// A number as the sum of two floats, which together hold about 32 digits.
struct Wide {
    double high = 0;
    double low = 0;
};

/// Two halves of 26 bits each, whose products need no rounding (Dekker's method).
Wide halves(double x) {
    const double scaled = x * (0x1p27 + 1);
    const double high = scaled - (scaled - x);
    return {high, x - high};
}

Wide operator*(Wide a, Wide b) {
    const auto [a1, a2] = halves(a.high);
    const auto [b1, b2] = halves(b.high);
    const double product = a.high * b.high;
    const double error =
        ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2 + (a.high * b.low + a.low * b.high);
    const double sum = product + error;
    return {sum, error - (sum - product)};
}

/// Rounds only once, at the end, so that 1.05 ** 10 has the digits that CPython prints.
double preciseWholePower(double base, std::int64_t exponent) {
    Wide result{1};
    Wide square{base};
    for (std::uint64_t rest = magnitude(exponent); rest > 0; rest /= 2) {
        if (rest % 2 == 1) {
            result = result * square;
        }
        if (rest > 1) {
            square = square * square;
        }
    }
    if (exponent >= 0) {
        return result.high;
    }
    const double guess = 1 / result.high; // One step of Newton's method improves it.
    const Wide nearOne = result * Wide{guess};
    return guess + guess * ((1 - nearOne.high) - nearOne.low);
}

/// With a zero or an infinity, a power is 0, 1 or infinite.
double limitOfPower(double base, double exponent) {
    if (base == -1) {
        return 1;
    }
    const double size =
        (std::abs(base) > 1) == (exponent > 0) ? std::numeric_limits<double>::infinity() : 0;
    return std::abs(std::fmod(exponent, 2)) == 1 ? std::copysign(size, base) : size;
}

} // namespace

void failDivision(const char* words) {
    fail(Error::ZeroDivisionError,
         TR("python", "This divides by zero. Test the divisor first, or add a small number to it."),
         words);
}

void failFloatOverflow() {
    fail(Error::OverflowError, TR("python", "The result is too large for a float. If the numbers "
                                            "keep growing, try a smaller time step."));
}

std::int64_t wholeProduct(std::int64_t a, std::int64_t b) {
    const bool isNegative = (a < 0) != (b < 0);
    const std::uint64_t most = (std::uint64_t{1} << 63U) - (isNegative ? 0 : 1);
    if (a != 0 && magnitude(b) > most / magnitude(a)) {
        refuseLargeInteger();
    }
    const std::uint64_t size = magnitude(a) * magnitude(b);
    return static_cast<std::int64_t>(isNegative ? 0 - size : size);
}

double wholeQuotient(std::int64_t a, std::int64_t b) {
    if (b == 0) {
        failDivision("division by zero");
    }
    if (a == 0 || (Value::ofInt(a).isExactAsFloat() && Value::ofInt(b).isExactAsFloat())) {
        return static_cast<double>(a) / static_cast<double>(b);
    }
    // Converting first would round twice. So we divide by hand, to more bits than a float holds.
    const std::uint64_t divisor = magnitude(b);
    std::uint64_t quotient = magnitude(a) / divisor;
    std::uint64_t rest = magnitude(a) % divisor;
    int exponent = 0;
    for (; quotient < std::uint64_t{1} << 60U; --exponent) {
        quotient = 2 * quotient + 2 * rest / divisor;
        rest = 2 * rest % divisor;
    }
    const double size = std::ldexp(static_cast<double>(quotient | (rest != 0 ? 1U : 0U)), exponent);
    return (a < 0) != (b < 0) ? -size : size;
}

std::pair<double, double> realDivmod(double a, double b) {
    double rest = std::fmod(a, b);
    double quotient = (a - rest) / b; // Very nearly a whole number.
    if (rest == 0) {
        rest = std::copysign(0, b);
    } else if ((rest < 0) != (b < 0)) {
        rest += b;
        quotient -= 1;
    }
    const double below = std::floor(quotient);
    if (quotient == 0) {
        return {std::copysign(0, a / b), rest};
    }
    return {quotient - below > 0.5 ? below + 1 : below, rest};
}

double realPower(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (std::isnan(base) || std::isnan(exponent)) {
        return base + exponent;
    }
    if (base == 0 && exponent < 0 && std::isfinite(exponent)) {
        failDivision("0.0 cannot be raised to a negative power");
    }
    if (base == 0 || std::isinf(base) || std::isinf(exponent)) {
        return limitOfPower(base, exponent);
    }
    const bool isWhole = exponent == std::floor(exponent);
    if (base < 0 && !isWhole) {
        fail(Error::Refused,
             TR("python", "A negative number to a fractional power is a complex number, which "
                          "Passo's Python doesn't have. Check the sign, or use `abs`."));
    }
    if (exponent == 0.5) {
        return std::sqrt(base);
    }
    const double rough = portable::pow(base, exponent);
    if (std::isinf(rough)) {
        failFloatOverflow();
    }
    const bool canRefine = isWhole && exponent != 2 && std::abs(exponent) < 1e9 &&
                           std::abs(rough) > 1e-280 && std::abs(rough) < 1e280;
    return canRefine ? preciseWholePower(base, static_cast<std::int64_t>(exponent)) : rough;
}

std::int64_t truncated(double number) {
    if (!std::isfinite(number)) {
        fail(std::isnan(number) ? Error::ValueError : Error::OverflowError,
             TR("python", "`inf` and `nan` can't become whole numbers. Find the step at which the "
                          "numbers grew out of bounds."));
    }
    if (number >= 0x1p63 || number < -0x1p63) {
        refuseLargeInteger();
    }
    return static_cast<std::int64_t>(number);
}

} // namespace simcore::python
