// The module math. It rests on portable_math.h, so its last digit may differ from CPython's, which
// itself differs from system to system.

#include "engine/portable_math.h"
#include "python/operations/arithmetic.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <numbers>
#include <numeric>

namespace simcore::python {
namespace maths {
namespace {

using std::numbers::pi;

/// Python raises an exception where C gives NaN or infinity for an ordinary number.
Value checked(Machine& m, Value argument, double result) {
    if (std::isnan(result) && !std::isnan(argument.real())) {
        fail(
            Error::ValueError,
            TR("python",
               "This function isn't defined for `%1`. Check the sign and the size of its argument.")
                .with(brief(m, argument)),
            "math domain error");
    }
    if (std::isinf(result) && std::isfinite(argument.real())) {
        failFloatOverflow();
    }
    return Value::ofFloat(result);
}

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

double logarithm(double x) { return x == 0 ? undefined : portable::log(x); }

/// A whole power of the base gets its exact logarithm.
double logarithm(double x, double base) {
    const double rough = logarithm(x) / portable::log(base);
    const double whole = std::round(rough);
    return std::abs(whole) < 300 && realPower(base, whole) == x ? whole : rough;
}

/// eˣ − 1, without the loss of digits near 0.
double expMinusOne(double x) {
    if (!(std::abs(x) < 0.5)) {
        return portable::exp(x) - 1;
    }
    double sum = 1;
    for (int n = 18; n >= 2; --n) {
        sum = 1 + x / n * sum;
    }
    return x * sum;
}

double hyperbolicTangent(double x) {
    const double grown = expMinusOne(2 * std::min(std::abs(x), 30.0));
    return std::copysign(grown / (grown + 2), x);
}

Value log(Machine& m, const Arguments& a) {
    const Value natural = checked(m, a[0], logarithm(realOf(m, a[0])));
    if (!a[1].isSet()) {
        return natural;
    }
    return binary(m, Op::Divide, natural, checked(m, a[1], logarithm(realOf(m, a[1]))));
}

Value power(Machine& m, const Arguments& a) {
    const double base = realOf(m, a[0]);
    const double exponent = realOf(m, a[1]);
    const bool areFinite = std::isfinite(base) && std::isfinite(exponent);
    if (areFinite &&
        ((base == 0 && exponent < 0) || (base < 0 && exponent != std::floor(exponent)))) {
        failValue(m, "pow", a[0], "math domain error");
    }
    return Value::ofFloat(realPower(base, exponent));
}

Value hypotenuse(Machine& m, const Arguments& a) {
    double largest = 0;
    for (const Value& side : a.positional) {
        largest = std::max(largest, std::abs(realOf(m, side)));
    }
    if (std::isinf(largest)) {
        return Value::ofFloat(largest);
    }
    // Scaling by a power of 2 is exact, and keeps the squares from overflowing.
    const int scale = largest > 0 ? std::ilogb(largest) : 0;
    double sum = 0;
    for (const Value& side : a.positional) {
        m.spend(10);
        const double scaled = std::ldexp(side.real(), -scale);
        sum += scaled * scaled;
    }
    return Value::ofFloat(std::ldexp(std::sqrt(sum), scale));
}

Value distance(Machine& m, const Arguments& a) {
    std::vector<Value>& sides = m[listOf(m, a[0])].items;
    const std::vector<Value>& other = m[listOf(m, a[1])].items;
    if (sides.size() != other.size()) {
        failValue(m, "dist", a[1]);
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        sides[i] = Value::ofFloat(realOf(m, sides[i]) - realOf(m, other[i]));
    }
    return hypotenuse(m, {sides});
}

Value isClose(Machine& m, const Arguments& a) {
    const auto tolerance = [&](const char* name, double otherwise) {
        const double given = a.keyword(name).isSet() ? realOf(m, a.keyword(name)) : otherwise;
        if (given < 0) {
            failValue(m, "isclose", a.keyword(name));
        }
        return given;
    };
    const double x = realOf(m, a[0]);
    const double y = realOf(m, a[1]);
    const double allowed = std::max(tolerance("rel_tol", 1e-9) * std::max(std::abs(x), std::abs(y)),
                                    tolerance("abs_tol", 0));
    return Value::ofBool(x == y ||
                         (std::isfinite(x) && std::isfinite(y) && std::abs(x - y) <= allowed));
}

Value remainder(Machine& m, const Arguments& a) {
    const double x = realOf(m, a[0]);
    const double y = realOf(m, a[1]);
    m.spend(workOfRemainder(x, y));
    return std::isnan(y) ? a[1] : checked(m, a[0], std::fmod(x, y));
}

Value withSignOf(Machine& m, const Arguments& a) {
    if (std::isnan(realOf(m, a[1]))) {
        refuse("copysign(x, nan)"); // Its sign depends on the processor.
    }
    return Value::ofFloat(std::copysign(realOf(m, a[0]), a[1].real()));
}

Value factorial(Machine& m, const Arguments& a) {
    if (wholeOf(m, a[0]) < 0) {
        failValue(m, "factorial", a[0]);
    }
    std::int64_t product = 1;
    for (std::int64_t factor = 2; factor <= a[0].bits; ++factor) {
        product = wholeProduct(product, factor);
    }
    return Value::ofInt(product);
}

Value greatestDivisor(Machine& m, const Arguments& a) {
    std::int64_t divisor = 0;
    for (const Value& number : a.positional) {
        m.spend(100);
        divisor = std::gcd(divisor, wholeProduct(number.bits, wholeOf(m, number) < 0 ? -1 : 1));
    }
    return Value::ofInt(divisor);
}

template <double (*function)(double)> Value ofOne(Machine& m, const Arguments& a) {
    return checked(m, a[0], function(realOf(m, a[0])));
}

template <double (*function)(double)> Value toWhole(Machine& m, const Arguments& a) {
    return Value::ofInt(a[0].isWhole() ? a[0].bits : truncated(function(realOf(m, a[0]))));
}

double root(double x) { return std::sqrt(x); }
double size(double x) { return std::abs(x); }
double down(double x) { return std::floor(x); }
double up(double x) { return std::ceil(x); }
double inwards(double x) { return std::trunc(x); }
double sine(double x) { return x == 0 ? x : portable::sin(checkedAngle(x)); }
double cosine(double x) { return portable::cos(checkedAngle(x)); }
double tangent(double x) { return sine(x) / cosine(x); }
double arcSine(double x) { return portable::atan2(x, std::sqrt((1 - x) * (1 + x))); }
double arcCosine(double x) { return portable::atan2(std::sqrt((1 - x) * (1 + x)), x); }
double arcTangent(double x) { return portable::atan2(x, 1); }
double hyperbolicSine(double x) { return (expMinusOne(x) - expMinusOne(-x)) / 2; }
double hyperbolicCosine(double x) { return (portable::exp(x) + portable::exp(-x)) / 2; }

double inverseHyperbolicSine(double x) {
    const double a = std::abs(x);
    if (!(a < 1e8)) {
        return std::copysign(std::isfinite(a) ? portable::log(a) + std::numbers::ln2 : a, x);
    }
    // The logarithm loses digits near 0, and a step of Newton's method wins them back.
    const double slope = std::sqrt(1 + a * a);
    const double rough = portable::log(a + slope);
    return std::copysign(rough - (hyperbolicSine(rough) - a) / slope, x);
}
double binaryLogarithm(double x) { return logarithm(x, 2); }
double commonLogarithm(double x) { return logarithm(x, 10); }
double toDegrees(double x) { return x * (180 / pi); }
double toRadians(double x) { return x * (pi / 180); }

} // namespace
} // namespace maths

void addMath(Library& library) {
    using namespace maths;
    constexpr int series = 40; // The work of summing one.
    library.add(
        Kind::MathModule,
        {
            {.name = "pi", .constant = Value::ofFloat(pi)},
            {.name = "tau", .constant = Value::ofFloat(2 * pi)},
            {.name = "e", .constant = Value::ofFloat(std::numbers::e)},
            {.name = "inf", .constant = Value::ofFloat(std::numeric_limits<double>::infinity())},
            {.name = "nan", .constant = Value::ofFloat(undefined)},
            {"sqrt", 1, 1, ofOne<root>},
            {"fabs", 1, 1, ofOne<size>},
            {"floor", 1, 1, toWhole<down>},
            {"ceil", 1, 1, toWhole<up>},
            {"trunc", 1, 1, toWhole<inwards>},
            {"degrees", 1, 1, ofOne<toDegrees>},
            {"radians", 1, 1, ofOne<toRadians>},
            {"sin", 1, 1, ofOne<sine>, "", series},
            {"cos", 1, 1, ofOne<cosine>, "", series},
            {"tan", 1, 1, ofOne<tangent>, "", 2 * series},
            {"asin", 1, 1, ofOne<arcSine>, "", 2 * series},
            {"acos", 1, 1, ofOne<arcCosine>, "", 2 * series},
            {"atan", 1, 1, ofOne<arcTangent>, "", 2 * series},
            {"atan2", 2, 2,
             [](Machine& m, const Arguments& a) {
                 const double y = realOf(m, a[0]);
                 return Value::ofFloat(portable::atan2(y, realOf(m, a[1])));
             },
             "", 2 * series},
            {"sinh", 1, 1, ofOne<hyperbolicSine>, "", 2 * series},
            {"asinh", 1, 1, ofOne<inverseHyperbolicSine>, "", 4 * series},
            {"cosh", 1, 1, ofOne<hyperbolicCosine>, "", 2 * series},
            {"tanh", 1, 1, ofOne<hyperbolicTangent>, "", series},
            {"exp", 1, 1, ofOne<portable::exp>, "", series},
            {"log", 1, 2, maths::log, "", 2 * series},
            {"log2", 1, 1, ofOne<binaryLogarithm>, "", 4 * series},
            {"log10", 1, 1, ofOne<commonLogarithm>, "", 4 * series},
            {"pow", 2, 2, power, "", 2 * series},
            {"hypot", 0, anyNumber, hypotenuse},
            {"dist", 2, 2, distance},
            {"fmod", 2, 2, maths::remainder},
            {"copysign", 2, 2, withSignOf},
            {"isclose", 2, 2, isClose, "rel_tol abs_tol", series},
            {"isnan", 1, 1,
             [](Machine& m, const Arguments& a) {
                 return Value::ofBool(std::isnan(realOf(m, a[0])));
             }},
            {"isinf", 1, 1,
             [](Machine& m, const Arguments& a) {
                 return Value::ofBool(std::isinf(realOf(m, a[0])));
             }},
            {"isfinite", 1, 1,
             [](Machine& m, const Arguments& a) {
                 return Value::ofBool(std::isfinite(realOf(m, a[0])));
             }},
            {"factorial", 1, 1, factorial, "", series},
            {"gcd", 0, anyNumber, greatestDivisor},
        });
    library.addMissing(Kind::MathModule,
                       "acosh atanh cbrt comb erf erfc exp2 expm1 frexp fsum gamma isqrt lcm "
                       "ldexp lgamma log1p modf nextafter perm prod remainder ulp");
}

} // namespace simcore::python
