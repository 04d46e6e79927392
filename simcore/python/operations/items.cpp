#include "python/operations/items.h"

#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"
#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore::python {
namespace {

/// The places that a slice picks, or the numbers of a range.
struct Progression {
    std::int64_t start = 0;
    std::int64_t stop = 0;
    std::int64_t step = 1;

    [[nodiscard]] std::int64_t size() const {
        if (step > 0 ? start >= stop : start <= stop) {
            return 0;
        }
        const std::int64_t distance = wholeArithmetic<Op::Subtract>(stop, start).bits;
        return wholeArithmetic<Op::Add>((distance - (step > 0 ? 1 : -1)) / step, 1).bits;
    }
    [[nodiscard]] std::int64_t operator[](std::int64_t i) const { return start + i * step; }
};

Progression placesOf(Machine& m, Value slice, std::int64_t length) {
    const std::vector<Value>& parts = m[slice].items;
    const std::int64_t step = parts[2].isGiven() ? wholeOf(m, parts[2]) : 1;
    if (step == 0) {
        failValue(m, "[::]", parts[2], "slice step cannot be zero");
    }
    if (step > 0) {
        return {boundOf(m, parts[0], length, 0), boundOf(m, parts[1], length, length), step};
    }
    // Going backwards, the ends lie between the last element and the place before the first.
    const auto end = [&](Value bound, std::int64_t otherwise) {
        if (!bound.isGiven()) {
            return otherwise;
        }
        const std::int64_t index = wholeOf(m, bound);
        return std::clamp<std::int64_t>(index < 0 ? index + length : index, -1, length - 1);
    };
    return {end(parts[0], length - 1), end(parts[1], -1), step};
}

Value pickCharacters(Machine& m, const Object& string, Progression places) {
    std::string picked;
    const std::int64_t size = places.size();
    m.spend(size);
    if (string.count == std::ssize(string.text)) { // Each character is one byte.
        for (std::int64_t i = 0; i < size; ++i) {
            picked += string.text[places[i]];
        }
    } else {
        m.spend(2 * std::ssize(string.text));
        const std::u32string characters = decode(string.text);
        for (std::int64_t i = 0; i < size; ++i) {
            picked += encode(characters[places[i]]);
        }
    }
    return m.string(std::move(picked));
}

Value getSlice(Machine& m, Value sequence, Value slice) {
    const Progression places = placesOf(m, slice, lengthOf(m, sequence));
    const Object& object = m[sequence];
    if (sequence.is(Kind::Str)) {
        return pickCharacters(m, object, places);
    }
    if (sequence.is(Kind::Range)) {
        const std::int64_t step = object.items[2].bits;
        const auto numberAt = [&](std::int64_t place) {
            return wholeArithmetic<Op::Add>(object.items[0].bits, wholeProduct(place, step)).bits;
        };
        return makeRange(m, numberAt(places.start), numberAt(places.stop),
                         wholeProduct(step, places.step));
    }
    const Value result = m.make(sequence.kind);
    const std::int64_t size = places.size();
    for (std::int64_t i = 0; i < size; ++i) {
        m.append(result, object.items[places[i]]);
    }
    return result;
}

void setSlice(Machine& m, Value list, Value slice, Value source) {
    const std::vector<Value>& replacement = m[listOf(m, source)].items;
    std::vector<Value>& items = m[list].items;
    const Progression places = placesOf(m, slice, std::ssize(items));
    if (places.step == 1) {
        m.reserveValues(std::ssize(replacement));
        m.spend((std::ssize(items) - places.start) / 2);
        const auto first = items.begin() + places.start;
        items.insert(items.erase(first, first + places.size()), replacement.begin(),
                     replacement.end());
        return;
    }
    if (places.size() != std::ssize(replacement)) {
        failValue(m, "[::] =", source);
    }
    for (std::int64_t i = 0; i < std::ssize(replacement); ++i) {
        items[places[i]] = replacement[i];
    }
}

char& checkedCell(Machine& m, Value grid, Value index) {
    if (!index.is(Kind::Tuple) || m[index].items.size() != 2) {
        fail(Error::TypeError,
             TR("python", "A cell of a grid has two coordinates. Write `grid[x, y]`."));
    }
    const std::int64_t x = wholeOf(m, m[index].items[0]);
    const std::int64_t y = wholeOf(m, m[index].items[1]);
    char* cell = cellAt(m, grid, Value::ofInt(x), Value::ofInt(y));
    if (cell == nullptr) {
        fail(Error::IndexError,
             TR("python", "The cell `%1` is outside the grid, whose cells go from `(0, 0)` to "
                          "`%2`. Test it first with `grid.inside(x, y)`.")
                 .with(brief(m, index), '(' + std::to_string(m[grid].tag - 1) + ", " +
                                            std::to_string(m[grid].count - 1) + ')'));
    }
    return *cell;
}

/// Calls a method such as __getitem__.
Value callItemMethod(Machine& m, special::Name name, std::initializer_list<Value> arguments) {
    const Value container = *arguments.begin();
    if (const Value method = specialMethod(m, container, name); method.isSet()) {
        return m.call(method, arguments);
    }
    if (container.is(Kind::Tuple) || container.is(Kind::Str)) {
        fail(Error::TypeError,
             TR("python", "`%1` is a `%2`, which can't be changed. Build a new one, or use a list.")
                 .with(brief(m, container), typeName(m, container)));
    }
    if (container.is(Kind::Builtin)) {
        refuse(brief(m, container) + "[…]");
    }
    failType(m, container, "list");
}

bool hasPlaces(Value value) {
    return value.isListOrTuple() || value.is(Kind::Str) || value.is(Kind::Range);
}

} // namespace

std::int64_t lengthOf(Machine& m, Value container) {
    switch (container.kind) {
    case Kind::List:
    case Kind::Tuple:
        return std::ssize(m[container].items);
    case Kind::Str:
    case Kind::Dict:
    case Kind::Set:
        return m[container].count;
    case Kind::Keys:
    case Kind::Values:
    case Kind::Items:
        return m[m[container].items[0]].count;
    case Kind::Range:
        return m[container].items[3].bits;
    default:
        break;
    }
    if (container.is(Kind::Vec)) {
        fail(
            Error::TypeError,
            TR("python", "`len` counts elements. For the length of a vector `v`, write `abs(v)`."));
    }
    const Value method = specialMethod(m, container, special::len);
    if (!method.isSet()) {
        failType(m, container, "list",
                 "object of type '" + typeName(m, container) + "' has no len()");
    }
    const Value length = m.call(method, {container});
    if (wholeOf(m, length) < 0) {
        failValue(m, "__len__", length);
    }
    return length.bits;
}

std::size_t placeOfIndex(Machine& m, Value sequence, Value index) {
    const std::int64_t length = lengthOf(m, sequence);
    const std::int64_t place = wholeOf(m, index) < 0 ? index.bits + length : index.bits;
    if (place >= 0 && place < length) {
        return place;
    }
    Text message = TR("python", "There is no index %1 in `%2`. Its indices go from 0 to %3.");
    if (length == 0) {
        message = TR("python", "There is no index %1, because `%2` is empty. Add elements with "
                               "`append`, or start with a list such as `[0] * 10`.");
    } else if (place == length) {
        message = TR(
            "python",
            "The index %1 is one too far for `%2`. Counting starts at 0, so the last index is %3.");
    }
    const std::string type = sequence.is(Kind::Str) ? "string" : nameOf(sequence.kind);
    // CPython words it otherwise for all but reading.
    const bool isRead = m.frames().back().next[-1].op == Op::GetItem && !sequence.is(Kind::Range);
    message = message.with(std::to_string(index.bits), brief(m, sequence));
    fail(Error::IndexError, length == 0 ? message : message.with(std::to_string(length - 1)),
         isRead ? type + " index out of range" : "");
}

std::int64_t boundOf(Machine& m, Value bound, std::int64_t length, std::int64_t otherwise) {
    if (!bound.isGiven()) {
        return otherwise;
    }
    const std::int64_t index = wholeOf(m, bound);
    return std::clamp<std::int64_t>(index < 0 ? index + length : index, 0, length);
}

Value makeRange(Machine& m, std::int64_t start, std::int64_t stop, std::int64_t step) {
    return m.make(Kind::Range, {Value::ofInt(start), Value::ofInt(stop), Value::ofInt(step),
                                Value::ofInt(Progression{start, stop, step}.size())});
}

bool isInRange(const Object& range, std::int64_t number) {
    const Progression numbers{range.items[0].bits, range.items[1].bits, range.items[2].bits};
    const bool isBetween = numbers.step > 0 ? numbers.start <= number && number < numbers.stop
                                            : numbers.stop < number && number <= numbers.start;
    return isBetween && (number - numbers.start) % numbers.step == 0;
}

std::size_t findText(Machine& m, std::string_view text, std::string_view part, std::size_t from) {
    for (std::size_t at = from; at + part.size() <= text.size(); ++at) {
        m.spend(1);
        if (!part.empty() && text[at] != part[0]) {
            continue;
        }
        m.spend(2 + std::ssize(part) / 16);
        if (text.substr(at, part.size()) == part) {
            return at;
        }
    }
    return std::string::npos;
}

Value getAnyItem(Machine& m, Value container, Value index) {
    m.spend(5);
    if (container.is(Kind::Dict)) {
        const Value value = lookUp(m, container, index);
        if (!value.isSet()) {
            failKey(m, index);
        }
        return value;
    }
    if (container.is(Kind::Grid)) {
        return Value::ofInt(static_cast<unsigned char>(checkedCell(m, container, index)));
    }
    if (!hasPlaces(container)) {
        return callItemMethod(m, special::getItem, {container, index});
    }
    if (index.is(Kind::Slice)) {
        return getSlice(m, container, index);
    }
    const auto place = static_cast<std::int64_t>(placeOfIndex(m, container, index));
    const Object& object = m[container];
    if (container.is(Kind::Str)) {
        return pickCharacters(m, object, {place, place + 1});
    }
    return container.is(Kind::Range)
               ? Value::ofInt(object.items[0].bits + place * object.items[2].bits)
               : object.items[place];
}

void setAnyItem(Machine& m, Value container, Value index, Value value) {
    m.spend(5);
    if (container.is(Kind::Dict)) {
        put(m, container, index, value);
    } else if (container.is(Kind::Grid)) {
        char& cell = checkedCell(m, container, index);
        if (wholeOf(m, value) < 0 || value.bits > 255) {
            fail(Error::ValueError,
                 TR("python", "A cell of a grid holds a whole number from 0 to 255, not %1.")
                     .with(brief(m, value)));
        }
        cell = static_cast<char>(value.bits);
    } else if (!container.is(Kind::List)) {
        callItemMethod(m, special::setItem, {container, index, value});
    } else if (index.is(Kind::Slice)) {
        setSlice(m, container, index, value);
    } else {
        m[container].items[placeOfIndex(m, container, index)] = value;
    }
}

void deleteItem(Machine& m, Value container, Value index) {
    if (container.is(Kind::Dict)) {
        if (!removeKey(m, container, index).isSet()) {
            failKey(m, index);
        }
        return;
    }
    if (!container.is(Kind::List)) {
        callItemMethod(m, special::deleteItem, {container, index});
        return;
    }
    std::vector<Value>& items = m[container].items;
    if (index.is(Kind::Slice)) {
        const Progression places = placesOf(m, index, std::ssize(items));
        m.spend(2 * std::ssize(items));
        for (std::int64_t i = places.size(); i-- > 0;) {
            items[places[i]] = {};
        }
        std::erase(items, Value{});
        return;
    }
    const auto place = static_cast<std::ptrdiff_t>(placeOfIndex(m, container, index));
    m.spend(5 + (std::ssize(items) - place) / 4);
    items.erase(items.begin() + place);
}

} // namespace simcore::python
