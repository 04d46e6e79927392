// The module random. It draws on the run's dice, so a number depends only on the seed, the step
// and how many were drawn before it in that step.

#include "engine/portable_math.h"
#include "python/operations/arithmetic.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace simcore::python {
namespace chance {
namespace {

/// A whole number from 0 to count − 1, each equally likely.
std::int64_t below(Machine& m, std::int64_t count) {
    const auto size = static_cast<std::uint64_t>(count);
    // The last, incomplete run of remainders would favour the small ones, so it is drawn again.
    std::uint64_t bits = m.random.bits();
    while (bits - bits % size > UINT64_MAX - size + 1) {
        bits = m.random.bits();
    }
    return static_cast<std::int64_t>(bits % size);
}

Value choice(Machine& m, Value sequence, Error ifEmpty, const char* name) {
    const std::int64_t length = lengthOf(m, sequence);
    if (length == 0) {
        failEmpty(ifEmpty, name);
    }
    return getItem(m, sequence, Value::ofInt(below(m, length)));
}

Value randomInteger(Machine& m, const Arguments& a) {
    const std::int64_t low = wholeOf(m, a[0]);
    const std::int64_t high = wholeOf(m, a[1]);
    if (high < low) {
        failEmpty(Error::ValueError, "randint");
    }
    return Value::ofInt(
        low +
        below(m, wholeArithmetic<Op::Add>(wholeArithmetic<Op::Subtract>(high, low).bits, 1).bits));
}

Value uniform(Machine& m, const Arguments& a) {
    const double low = realOf(m, a[0]);
    return Value::ofFloat(m.random.between(low, realOf(m, a[1])));
}

/// The Box–Muller method.
Value gauss(Machine& m, const Arguments& a) {
    const Value mean = a.either(0, "mu");
    const Value deviation = a.either(1, "sigma");
    const double radius = std::sqrt(-2 * portable::log(1 - m.random.uniform()));
    const double standard = radius * portable::cos(2 * std::numbers::pi * m.random.uniform());
    const double centre = mean.isSet() ? realOf(m, mean) : 0;
    return Value::ofFloat(centre + standard * (deviation.isSet() ? realOf(m, deviation) : 1));
}

/// The Fisher–Yates method.
Value shuffle(Machine& m, const Arguments& a) {
    if (!a[0].is(Kind::List)) {
        failType(m, a[0], "list");
    }
    std::vector<Value>& items = m[a[0]].items;
    m.spend(20 * std::ssize(items));
    for (std::int64_t last = std::ssize(items) - 1; last > 0; --last) {
        std::swap(items[last], items[below(m, last + 1)]);
    }
    return Value::none();
}

Value listOfSequence(Machine& m, Value sequence) {
    if (!sequence.isListOrTuple() && !sequence.is(Kind::Str) && !sequence.is(Kind::Range)) {
        failType(m, sequence, "list");
    }
    return listOf(m, sequence);
}

/// Draws without putting back: the first turns of a shuffle.
Value sample(Machine& m, const Arguments& a) {
    if (!a.either(1, "k").isSet()) {
        failType(m, Value::none(), "int");
    }
    const std::int64_t count = wholeOf(m, a.either(1, "k"));
    const Value drawn = listOfSequence(m, a[0]);
    std::vector<Value>& items = m[drawn].items;
    if (count < 0 || count > std::ssize(items)) {
        failValue(m, "sample", Value::ofInt(count));
    }
    m.spend(20 * count);
    for (std::int64_t next = 0; next < count; ++next) {
        std::swap(items[next], items[next + below(m, std::ssize(items) - next)]);
    }
    items.resize(count);
    return drawn;
}

/// Draws with putting back. Each element owns a stretch of a line, as long as its weight.
Value choices(Machine& m, const Arguments& a) {
    const Value population = listOfSequence(m, a[0]);
    const Value weights = a.either(1, "weights");
    std::vector<double> ends;
    if (weights.isGiven()) {
        forEach(m, weights, [&](Value weight) {
            if (realOf(m, weight) < 0 || ends.size() == m[population].items.size()) {
                failValue(m, "weights", weights);
            }
            ends.push_back((ends.empty() ? 0 : ends.back()) + realOf(m, weight));
        });
        if (ends.empty() || ends.size() != m[population].items.size() ||
            !std::isfinite(ends.back()) || ends.back() == 0) {
            failValue(m, "weights", weights);
        }
    }
    const auto draw = [&] {
        if (ends.empty()) {
            return choice(m, population, Error::IndexError, "choices");
        }
        const double place = m.random.uniform() * ends.back();
        const auto owner = std::upper_bound(ends.begin(), ends.end() - 1, place);
        return m[population].items[owner - ends.begin()];
    };
    const std::int64_t count = a.keyword("k").isSet() ? wholeOf(m, a.keyword("k")) : 1;
    const Value drawn = m.make(Kind::List);
    for (std::int64_t i = 0; i < count; ++i) {
        m.spend(40);
        m.append(drawn, draw());
    }
    return drawn;
}

Value seed(Machine& /*m*/, const Arguments& /*a*/) {
    fail(Error::Refused,
         TR("python", "Each run has its own seed, so that it can be repeated exactly. Remove "
                      "`random.seed`, and set the seed of the run instead."));
}

} // namespace
} // namespace chance

void addRandom(Library& library) {
    library.add(
        Kind::RandomModule,
        {
            {"random", 0, 0,
             [](Machine& m, const Arguments&) { return Value::ofFloat(m.random.uniform()); }},
            {"uniform", 2, 2, chance::uniform},
            {"randint", 2, 2, chance::randomInteger, "", 12},
            {"randrange", 1, 3,
             [](Machine& m, const Arguments& a) {
                 return chance::choice(m, m.call(m.program.library->typeOf(Kind::Range), a),
                                       Error::ValueError, "randrange");
             }},
            {"choice", 1, 1,
             [](Machine& m, const Arguments& a) {
                 return chance::choice(m, a[0], Error::IndexError, "choice");
             },
             "", 12},
            {"choices", 1, 2, chance::choices, "weights k"},
            {"sample", 1, 2, chance::sample, "k"},
            {"shuffle", 1, 1, chance::shuffle},
            {"gauss", 0, 2, chance::gauss, "mu sigma", 80},
            {"seed", 0, 1, chance::seed},
        });
    library.addMissing(Kind::RandomModule,
                       "Random getrandbits randbytes getstate setstate triangular "
                       "normalvariate lognormvariate expovariate betavariate gammavariate "
                       "paretovariate vonmisesvariate weibullvariate");
}

} // namespace simcore::python
