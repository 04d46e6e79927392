// int, float, abs, round and their like.

#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/digits.h"
#include "python/operations/formatting.h"
#include "python/operations/printing.h"
#include "python/operations/vectors.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <charconv>

namespace simcore::python {
namespace numbers {
namespace {

/// A number as typed, in ASCII, without the spaces around it and without its sign.
struct Typed {
    std::string digits;
    bool isNegative = false;
};

Typed typedIn(Machine& m, Value string) {
    m.spend(100 + 8 * std::ssize(m[string].text));
    std::string text;
    for (const char32_t c : decode(m[string].text)) {
        if (isSpace(c)) {
            text += ' ';
        } else if (c >= U'０' && c <= U'９') {
            text += static_cast<char>('0' + (c - U'０'));
        } else if (c < 0x80) {
            text += static_cast<char>(c);
        }
        // Many scripts have digits of their own, which CPython reads.
        else if ((c >= 0x600 && c < 0x2000) || (c >= 0xA000 && c < 0xAC00) || c > 0xFFFF) {
            refuse("int(" + brief(m, string) + ')');
        } else {
            text += '?';
        }
    }
    text.erase(text.find_last_not_of(' ') + 1).erase(0, text.find_first_not_of(' '));
    return {text.substr(text.find_first_of("+-") == 0 ? 1 : 0), text.starts_with('-')};
}

Value readInteger(Machine& m, Value string, std::int64_t base) {
    if (base < 2 || base > 36) {
        refuse("int(text, " + std::to_string(base) + ')');
    }
    const Typed typed = typedIn(m, string);
    if (base != 10 && typed.digits.find_first_of("xXoObB") == 1 && typed.digits[0] == '0') {
        refuse("int(" + brief(m, string) + ", base)");
    }
    const std::string digits =
        (typed.isNegative ? "-" : "") + withoutUnderscores(typed.digits, static_cast<int>(base));
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number,
                                               static_cast<int>(base));
    if (error == std::errc::invalid_argument || stop != digits.data() + digits.size() ||
        typed.digits.starts_with('-')) {
        failValue(m, "int", string,
                  m[string].count > 150 ? ""
                                        : "invalid literal for int() with base " +
                                              std::to_string(base) + ": " + repr(m, string));
    }
    if (error != std::errc()) {
        refuseLargeInteger();
    }
    return Value::ofInt(number);
}

/// Calls a method such as __float__, which must give a certain type.
Value converted(Machine& m, Value object, special::Name name, Kind kind) {
    const Value method = specialMethod(m, object, name);
    const Value result = method.isSet() ? m.call(method, {object}) : object;
    if (!result.is(kind)) {
        failType(m, result, nameOf(kind));
    }
    return result;
}

Value toInt(Machine& m, const Arguments& a) {
    if (const Value base = a.either(1, "base"); base.isSet()) {
        if (!a[0].is(Kind::Str)) {
            failType(m, a[0], "str");
        }
        return readInteger(m, a[0], wholeOf(m, base));
    }
    if (a[0].is(Kind::Float)) {
        return Value::ofInt(truncated(a[0].real()));
    }
    if (a[0].isWhole() || !a[0].isSet()) {
        return Value::ofInt(a[0].bits);
    }
    return a[0].is(Kind::Str) ? readInteger(m, a[0], 10)
                              : converted(m, a[0], special::toInt, Kind::Int);
}

Value toFloat(Machine& m, const Arguments& a) {
    if (a[0].isNumber() || !a[0].isSet()) {
        return Value::ofFloat(a[0].real());
    }
    if (!a[0].is(Kind::Str)) {
        return converted(m, a[0], special::toFloat, Kind::Float);
    }
    const Typed typed = typedIn(m, a[0]);
    const std::optional<double> size = readFloat(typed.digits);
    if (!size) {
        failValue(m, "float", a[0], "could not convert string to float: " + repr(m, a[0]));
    }
    return Value::ofFloat(typed.isNegative ? -*size : *size);
}

Value absolute(Machine& m, const Arguments& a) {
    if (a[0].is(Kind::Float)) {
        return Value::ofFloat(std::abs(a[0].real()));
    }
    if (a[0].isWhole()) {
        return unary(m, a[0].bits < 0 ? Op::Negate : Op::Plus, a[0]);
    }
    if (a[0].is(Kind::Vec)) {
        return Value::ofFloat(length(vecOf(m, a[0])));
    }
    const Value method = specialMethod(m, a[0], special::abs);
    if (!method.isSet()) {
        failType(m, a[0], "float");
    }
    return m.call(method, {a[0]});
}

/// To the nearest multiple of 10, 100 and so on. A tie goes to the even multiple.
std::int64_t roundWhole(std::int64_t number, std::int64_t zeros) {
    std::int64_t unit = 1;
    for (; zeros > 0; --zeros) {
        unit = wholeProduct(unit, 10);
    }
    const std::int64_t below = wholeArithmetic<Op::FloorDivide>(number, unit).bits;
    const std::int64_t twiceRest = 2 * wholeArithmetic<Op::Modulo>(number, unit).bits;
    return wholeProduct(below + (twiceRest > unit || (twiceRest == unit && below % 2 != 0) ? 1 : 0),
                        unit);
}

Value round(Machine& m, const Arguments& a) {
    const double x = realOf(m, a[0]);
    const Value digits = a.either(1, "ndigits");
    if (!digits.isGiven()) {
        return Value::ofInt(a[0].isWhole() ? a[0].bits : truncated(std::nearbyint(x)));
    }
    const std::int64_t decimals = std::clamp<std::int64_t>(wholeOf(m, digits), -400, 400);
    if (a[0].isWhole()) {
        return Value::ofInt(roundWhole(a[0].bits, -decimals));
    }
    if (!std::isfinite(x) || (decimals >= 0 && std::abs(x) >= 0x1p52)) {
        return a[0];
    }
    m.spend(2 * workOfDigits + 10 * std::abs(decimals));
    // Multiplying by 100 would round too, and could turn 2.675 into a tie. Writing it can't.
    if (decimals >= 0) {
        return Value::ofFloat(
            std::copysign(*readFloat(floatText(std::abs(x), 'f', static_cast<int>(decimals))), x));
    }
    // An odd last digit stands for the fraction, so that 25.1 is no tie.
    const std::int64_t whole = truncated(std::abs(x));
    const std::int64_t tenths =
        wholeProduct(whole, 10) + (std::abs(x) > static_cast<double>(whole) ? 1 : 0);
    const std::int64_t rounded = roundWhole(tenths, 1 - decimals) / 10;
    return Value::ofFloat(std::copysign(static_cast<double>(rounded), x));
}

Value power(Machine& m, const Arguments& a) {
    if (!a[2].isGiven()) {
        return binary(m, Op::Power, a[0], a[1]);
    }
    const std::int64_t modulus = wholeOf(m, a[2]);
    if (wholeOf(m, a[1]) < 0) {
        refuse("pow(x, -1, m)");
    }
    if (modulus == 0) {
        failValue(m, "pow", a[2]);
    }
    const auto reduced = [&](std::int64_t n) {
        return wholeArithmetic<Op::Modulo>(n, modulus).bits;
    };
    std::int64_t result = reduced(1);
    std::int64_t square = reduced(wholeOf(m, a[0]));
    for (std::int64_t rest = a[1].bits; rest > 0; rest /= 2) {
        m.spend(30);
        if (rest % 2 == 1) {
            result = reduced(wholeProduct(result, square));
        }
        square = reduced(wholeProduct(square, square));
    }
    return Value::ofInt(result);
}

Value divmod(Machine& m, const Arguments& a) {
    if (!a[0].isNumber() || !a[1].isNumber()) {
        failType(m, a[a[0].isNumber() ? 1 : 0], "float");
    }
    if (a[1].real() == 0 && (a[0].is(Kind::Float) || a[1].is(Kind::Float))) {
        failDivision("float divmod()");
    }
    return m.make(Kind::Tuple,
                  {binary(m, Op::FloorDivide, a[0], a[1]), binary(m, Op::Modulo, a[0], a[1])});
}

template <char type> Value inBase(Machine& m, const Arguments& a) {
    return m.string(
        formatNumber(m, Value::ofInt(wholeOf(m, a[0])), {.isAlternate = true, .type = type}));
}

} // namespace
} // namespace numbers

void addNumbers(Library& library) {
    constexpr Kind global = Kind::BuiltinsModule;
    library.addType(global, Kind::Int, {"int", 0, 2, numbers::toInt, "base"});
    library.addType(global, Kind::Float, {"float", 0, 1, numbers::toFloat});
    library.add(global, {
                            {"abs", 1, 1, numbers::absolute},
                            {"round", 1, 2, numbers::round, "ndigits"},
                            {"pow", 2, 3, numbers::power},
                            {"divmod", 2, 2, numbers::divmod},
                            {"bin", 1, 1, numbers::inBase<'b'>},
                            {"oct", 1, 1, numbers::inBase<'o'>},
                            {"hex", 1, 1, numbers::inBase<'x'>},
                        });
    library.add(Kind::Float, {{"is_integer", 0, 0, [](Machine&, const Arguments& a) {
                                   return Value::ofBool(std::isfinite(a[0].real()) &&
                                                        a[0].real() == std::floor(a[0].real()));
                               }}});
    library.addMissing(Kind::Float, "real imag conjugate as_integer_ratio hex fromhex");
    library.addMissing(Kind::Int, "real imag conjugate as_integer_ratio numerator denominator "
                                  "bit_length bit_count to_bytes from_bytes");
}

} // namespace simcore::python
