// The functions that go through a collection, or make something to go through.

#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/comparing.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <array>

namespace simcore::python {
namespace iteration {
namespace {

Value range(Machine& m, const Arguments& a) {
    if (a.size() == 1) {
        return makeRange(m, 0, wholeOf(m, a[0]), 1);
    }
    const std::array numbers{wholeOf(m, a[0]), wholeOf(m, a[1]),
                             a[2].isSet() ? wholeOf(m, a[2]) : 1};
    if (numbers[2] == 0) {
        failValue(m, "range", a[2], "range() arg 3 must not be zero");
    }
    return makeRange(m, numbers[0], numbers[1], numbers[2]);
}

/// For zip, map and filter: the arguments from the first one on become iterators.
template <Walk walk, std::size_t first> Value combine(Machine& m, const Arguments& a) {
    std::vector<Value> items(a.positional.begin(), a.positional.end());
    for (Value& item : std::span(items).subspan(first)) {
        item = iteratorOf(m, item);
    }
    return makeIterator(m, walk, items);
}

Value enumerate(Machine& m, const Arguments& a) {
    const Value start = a.either(1, "start");
    const std::int64_t first = start.isSet() ? wholeOf(m, start) : 0;
    return makeIterator(m, Walk::Enumerate, std::array{iteratorOf(m, a[0])}, first);
}

Value reversed(Machine& m, const Arguments& a) {
    Value sequence = a[0];
    if (sequence.is(Kind::Dict) || (sequence.kind >= Kind::Keys && sequence.kind <= Kind::Items)) {
        sequence = listOf(m, sequence);
    }
    if (sequence.is(Kind::Range) && lengthOf(m, sequence) > 0) {
        // Turning it round once is faster than indexing it each time.
        const Value backwards = getItem(
            m, sequence, m.make(Kind::Slice, {Value::none(), Value::none(), Value::ofInt(-1)}));
        return iteratorOf(m, backwards);
    }
    if (sequence.is(Kind::Set) ||
        (sequence.is(Kind::Instance) && !specialMethod(m, sequence, special::getItem).isSet())) {
        failType(m, sequence, "list");
    }
    return makeIterator(m, Walk::Backwards, {&sequence, 1}, lengthOf(m, sequence) - 1);
}

Value nextElement(Machine& m, const Arguments& a) {
    const Value element = next(m, a[0]);
    if (element.isSet() || a[1].isSet()) {
        return element.isSet() ? element : a[1];
    }
    Fault fault(
        Error::StopIteration,
        TR("python", "`%1` has nothing to take from. Check first that the collection isn't empty.")
            .with(std::string("next")));
    fault.object =
        makeInstance(m, {Kind::Class, static_cast<std::uint32_t>(Error::StopIteration)}, {})
            .index();
    throw Fault(std::move(fault));
}

Value sum(Machine& m, const Arguments& a) {
    const Value start = a.either(1, "start");
    if (start.is(Kind::Str)) {
        failType(m, start, "float");
    }
    Value& total = m[m.make(Kind::Cell, {start.isSet() ? start : Value::ofInt(0)})].items[0];
    forEach(m, a[0], [&](Value element) { total = binary(m, Op::Add, total, element); });
    return total;
}

/// min and max. Of several equal elements, they keep the first.
template <Comparison beats> Value extreme(Machine& m, const Arguments& a) {
    if (a.size() == 2 && a.named.empty()) {
        return isTrue(m, compare(m, beats, a[1], a[0])) ? a[1] : a[0];
    }
    const Value key = a.keyword("key");
    const Value otherwise = a.keyword("default");
    if (a.size() > 1 && otherwise.isSet()) {
        refuse("min(a, b, default=…)");
    }
    std::vector<Value>& best =
        m[m.make(Kind::Tuple, {otherwise, Value{}})].items; // An element and its key.
    forEach(m, a.size() == 1 ? a[0] : m.make(Kind::Tuple, a.positional), [&](Value element) {
        const Value score = key.isGiven() ? m.call(key, {element}) : element;
        if (!best[1].isSet() || isTrue(m, compare(m, beats, score, best[1]))) {
            best = {element, score};
        }
    });
    const std::string name = beats == Comparison::Less ? "min" : "max";
    if (!best[0].isSet()) {
        failEmpty(Error::ValueError, name, name + "() arg is an empty sequence");
    }
    return best[0];
}

/// any looks for a true element, and all for a false one.
template <bool sought> Value search(Machine& m, const Arguments& a) {
    bool found = false;
    forEachWhile(m, a[0], [&](Value element) {
        found = isTrue(m, element) == sought;
        return !found;
    });
    return Value::ofBool(found == sought);
}

} // namespace
} // namespace iteration

void addIteration(Library& library) {
    library.addType(Kind::BuiltinsModule, Kind::Range, {"range", 1, 3, iteration::range});
    library.add(
        Kind::BuiltinsModule,
        {
            {"enumerate", 1, 2, iteration::enumerate, "start"},
            {"zip", 0, anyNumber, iteration::combine<Walk::Zip, 0>},
            {"map", 2, anyNumber, iteration::combine<Walk::Map, 1>},
            {"filter", 2, 2, iteration::combine<Walk::Filter, 1>},
            {"reversed", 1, 1, iteration::reversed},
            {"iter", 1, 1, [](Machine& m, const Arguments& a) { return iteratorOf(m, a[0]); }},
            {"next", 1, 2, iteration::nextElement},
            {"sum", 1, 2, iteration::sum, "start"},
            {"min", 1, anyNumber, iteration::extreme<Comparison::Less>, "key default"},
            {"max", 1, anyNumber, iteration::extreme<Comparison::Greater>, "key default"},
            {"any", 1, 1, iteration::search<true>},
            {"all", 1, 1, iteration::search<false>},
        });
    library.addMissing(Kind::Range, "start stop step index count");
}

} // namespace simcore::python
