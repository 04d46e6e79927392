#pragma once

#include "python/machine/machine.h"

#include <cmath>
#include <limits>

namespace simcore::python {

/// Any of the operators from Op::Add to Op::ShiftRight, on any two values.
[[nodiscard]] Value binary(Machine& m, Op op, Value left, Value right, bool inPlace = false);
[[nodiscard]] Value unary(Machine& m, Op op, Value operand);

[[noreturn]] void failDivision(const char* words);
[[noreturn]] void failFloatOverflow();

[[nodiscard]] std::int64_t wholeProduct(std::int64_t a, std::int64_t b);
[[nodiscard]] double wholeQuotient(std::int64_t a, std::int64_t b);
[[nodiscard]] double realPower(double base, double exponent);
/// Python's // and % on floats.
[[nodiscard]] std::pair<double, double> realDivmod(double a, double b);
/// Drops the fraction. Fails for infinity, NaN and all that needs more than 64 bits.
[[nodiscard]] std::int64_t truncated(double number);

/// + − * / // % on integers. Division rounds down, so a remainder has the sign of the divisor.
template <Op op> inline Value wholeArithmetic(std::int64_t a, std::int64_t b) {
    constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    constexpr std::int64_t smallest = std::numeric_limits<std::int64_t>::min();
    if constexpr (op == Op::Add) {
        if (b > 0 ? a > largest - b : a < smallest - b) {
            refuseLargeInteger();
        }
        return Value::ofInt(a + b);
    } else if constexpr (op == Op::Subtract) {
        if (b < 0 ? a > largest + b : a < smallest + b) {
            refuseLargeInteger();
        }
        return Value::ofInt(a - b);
    } else if constexpr (op == Op::Multiply) {
        const bool areSmall =
            a == static_cast<std::int32_t>(a) && b == static_cast<std::int32_t>(b);
        return Value::ofInt(areSmall ? a * b : wholeProduct(a, b));
    } else if constexpr (op == Op::Divide) {
        return Value::ofFloat(wholeQuotient(a, b));
    } else {
        if (b == 0) {
            failDivision(op == Op::Modulo ? "integer modulo by zero"
                                          : "integer division or modulo by zero");
        }
        if (b == -1) {
            return op == Op::Modulo ? Value::ofInt(0) : wholeArithmetic<Op::Subtract>(0, a);
        }
        const bool wasRoundedUp = a % b != 0 && (a < 0) != (b < 0);
        return Value::ofInt(op == Op::Modulo ? a % b + b * wasRoundedUp : a / b - wasRoundedUp);
    }
}

/// The same on floats.
template <Op op> double realArithmetic(double a, double b) {
    if constexpr (op == Op::Add) {
        return a + b;
    } else if constexpr (op == Op::Subtract) {
        return a - b;
    } else if constexpr (op == Op::Multiply) {
        return a * b;
    } else if constexpr (op == Op::Divide) {
        if (b == 0) {
            failDivision("float division by zero");
        }
        return a / b;
    } else {
        if (b == 0) {
            failDivision(op == Op::Modulo ? "float modulo" : "float floor division by zero");
        }
        return op == Op::Modulo ? realDivmod(a, b).second : realDivmod(a, b).first;
    }
}

/// What % and // on floats cost: the processor finds a remainder a bit at a time.
[[nodiscard]] inline int workOfRemainder(double a, double b) {
    return std::abs(a) < 1e6 * std::abs(b) ? 12 : 1500;
}

} // namespace simcore::python
