#include "python/operations/iterators.h"

#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/comparing.h"
#include "python/operations/items.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <array>

namespace simcore::python {
namespace {

/// The result of a call, or Unset if it raises the exception that ends a walk.
Value unless(Error ending, const auto& call) {
    try {
        return call();
    } catch (const Fault& fault) {
        if (fault.error != ending) {
            throw;
        }
        return {};
    }
}

Value elementAt(Machine& m, Value sequence, std::int64_t position) {
    if (position < 0) {
        return {};
    }
    if (sequence.is(Kind::Instance)) {
        return unless(Error::IndexError,
                      [&] { return getItem(m, sequence, Value::ofInt(position)); });
    }
    return position < lengthOf(m, sequence) ? getItem(m, sequence, Value::ofInt(position))
                                            : Value{};
}

Value nextCharacter(Machine& m, Object& iterator) {
    const std::string& text = m[iterator.items[0]].text;
    auto at = static_cast<std::size_t>(iterator.count);
    if (at == text.size()) {
        return {};
    }
    const char32_t character = readCharacter(text, at);
    iterator.count = static_cast<std::int64_t>(at);
    return m.string(encode(character));
}

Value nextEntry(Machine& m, Object& iterator, Walk walk) {
    const Object& table = m[iterator.items[0]];
    if (table.tag != iterator.items[2].bits) {
        // CPython notices only a change of size. After any other, its order is an accident.
        fail(table.count != iterator.items[1].bits ? Error::RuntimeError : Error::Refused,
             TR("python", "A dict or a set was changed while this loop went through it. Loop over "
                          "a copy, such as `list(…)`."));
    }
    while (iterator.count < std::ssize(table.items)) {
        m.spend(2);
        const Value* entry = &table.items[iterator.count];
        iterator.count += entrySize;
        if (entry[0].isSet()) {
            return walk == Walk::Items ? m.make(Kind::Tuple, {entry[0], entry[1]})
                                       : entry[walk == Walk::Keys ? 0 : 1];
        }
    }
    return {};
}

/// A tuple with the next element of each iterator.
Value nextOfEach(Machine& m, std::span<const Value> iterators) {
    const Value tuple = m.make(Kind::Tuple);
    for (const Value& iterator : iterators) {
        const Value element = next(m, iterator);
        if (!element.isSet()) {
            return {};
        }
        m.append(tuple, element);
    }
    return iterators.empty() ? Value{} : tuple;
}

Value nextKept(Machine& m, Value test, Value source) {
    while (true) {
        const Machine::Unpinner unpinner(m);
        const Value element = next(m, source);
        if (!element.isSet() || isTrue(m, test.isGiven() ? m.call(test, {element}) : element)) {
            return element;
        }
    }
}

/// For the iterators that draw on others.
Value nextCombined(Machine& m, Object& iterator, Walk walk) {
    const Machine::Nesting nesting(m);
    m.spend(8);
    const std::span<const Value> items = iterator.items;
    if (walk == Walk::Filter) {
        return nextKept(m, items[0], items[1]);
    }
    if (walk == Walk::Zip) {
        return nextOfEach(m, items);
    }
    if (walk == Walk::Map) {
        const Value arguments = nextOfEach(m, items.subspan(1));
        return arguments.isSet() ? m.call(items[0], Arguments{m[arguments].items}) : arguments;
    }
    const Value element = next(m, items[0]);
    if (!element.isSet()) {
        return {};
    }
    const Value number = Value::ofInt(iterator.count);
    iterator.count = wholeArithmetic<Op::Add>(iterator.count, 1).bits;
    return m.make(Kind::Tuple, {number, element});
}

Value tableIterator(Machine& m, Walk walk, Value table) {
    return makeIterator(
        m, walk, std::array{table, Value::ofInt(m[table].count), Value::ofInt(m[table].tag)});
}

} // namespace

Value makeIterator(Machine& m, Walk walk, std::span<const Value> items, std::int64_t position) {
    const Value iterator = m.make(Kind::Iterator, items);
    m[iterator].tag = static_cast<std::uint32_t>(walk);
    m[iterator].count = position;
    return iterator;
}

Value iteratorOf(Machine& m, Value iterable) {
    switch (iterable.kind) {
    case Kind::Iterator:
    case Kind::Generator:
        return m.pin(iterable);
    case Kind::List:
    case Kind::Tuple:
    case Kind::Range:
        return makeIterator(m, Walk::Forwards, {&iterable, 1});
    case Kind::Str:
        return makeIterator(m, Walk::Characters, {&iterable, 1});
    case Kind::Dict:
    case Kind::Set:
        return tableIterator(m, Walk::Keys, iterable);
    case Kind::Keys:
        return tableIterator(m, Walk::Keys, m[iterable].items[0]);
    case Kind::Values:
        return tableIterator(m, Walk::Values, m[iterable].items[0]);
    case Kind::Items:
        return tableIterator(m, Walk::Items, m[iterable].items[0]);
    default:
        break;
    }
    if (const Value method = specialMethod(m, iterable, special::iter); method.isSet()) {
        const Value iterator = m.call(method, {iterable});
        if (!iterator.is(Kind::Iterator) && !iterator.is(Kind::Generator) &&
            !specialMethod(m, iterator, special::next).isSet()) {
            failType(m, iterator, "iterator");
        }
        return iterator;
    }
    if (specialMethod(m, iterable, special::getItem).isSet()) {
        return makeIterator(m, Walk::Forwards, {&iterable, 1});
    }
    fail(Error::TypeError,
         iterable.isWhole()
             ? TR("python",
                  "A number has no elements to go through. To count up to it, write `range(%1)`.")
                   .with(brief(m, iterable))
             : TR("python",
                  "`%1` has no elements to go through. A list, a tuple or a range is needed here.")
                   .with(brief(m, iterable)));
}

Value next(Machine& m, Value iterator) {
    m.spend(6);
    m.collectIfDue();
    if (iterator.is(Kind::Generator)) {
        return m.resume(iterator);
    }
    if (!iterator.is(Kind::Iterator)) {
        const Value method = specialMethod(m, iterator, special::next);
        if (!method.isSet()) {
            failType(m, iterator, "iterator");
        }
        return unless(Error::StopIteration, [&] { return m.call(method, {iterator}); });
    }
    Object& object = m[iterator];
    const auto walk = static_cast<Walk>(object.tag);
    Value element;
    switch (walk) {
    case Walk::Ended:
        break;
    case Walk::Forwards:
        element = elementAt(m, object.items[0], object.count++);
        break;
    case Walk::Backwards:
        element = elementAt(m, object.items[0], object.count--);
        break;
    case Walk::Characters:
        element = nextCharacter(m, object);
        break;
    case Walk::Keys:
    case Walk::Values:
    case Walk::Items:
        element = nextEntry(m, object, walk);
        break;
    default:
        return m.pin(unless(Error::StopIteration, [&] { return nextCombined(m, object, walk); }));
    }
    if (!element.isSet()) {
        object.tag = static_cast<std::uint32_t>(Walk::Ended);
    }
    return m.pin(element);
}

void extend(Machine& m, Value list, Value iterable) {
    if (!iterable.isListOrTuple()) {
        forEach(m, iterable, [&](Value element) { m.append(list, element); });
        return;
    }
    const std::vector<Value>& source = m[iterable].items; // It may be the list itself.
    const std::ptrdiff_t count = std::ssize(source);
    m.reserveValues(count);
    std::vector<Value>& items = m[list].items;
    items.resize(items.size() + count);
    std::copy_n(source.begin(), count, items.end() - count);
}

Value listOf(Machine& m, Value iterable) {
    const Value list = m.make(Kind::List);
    extend(m, list, iterable);
    return list;
}

void unpack(Machine& m, Value iterable, std::span<Value> targets, int star) {
    m.spend(std::ssize(targets));
    if (!iterable.isListOrTuple()) {
        // Without a star, one element too many shows the fault, even in an endless iterator.
        const Value list = m.make(Kind::List);
        forEachWhile(m, iterable, [&](Value element) {
            m.append(list, element);
            return star >= 0 || m[list].items.size() <= targets.size();
        });
        iterable = list;
    }
    const std::span<const Value> items = m[iterable].items;
    if (star < 0 ? items.size() != targets.size() : items.size() + 1 < targets.size()) {
        fail(Error::ValueError, TR("python", "The %1 names here don't match the number of values "
                                             "in `%2`. Write one name for each value.")
                                    .with(targets.size(), brief(m, iterable)));
    }
    if (star < 0) {
        std::ranges::copy(items, targets.begin());
        return;
    }
    const std::size_t after = targets.size() - star - 1;
    std::ranges::copy(items.first(star), targets.begin());
    targets[star] = m.make(Kind::List, items.subspan(star, items.size() - star - after));
    std::ranges::copy(items.last(after), targets.begin() + star + 1);
}

} // namespace simcore::python
