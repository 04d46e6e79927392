#pragma once

#include "python/machine/machine.h"

namespace simcore::python {

/// What an iterator walks through. It is the tag of its Object, whose count is its position.
enum class Walk : std::uint8_t {
    Ended,
    Forwards,   ///< items: a list, a tuple, a range, or an object with __getitem__.
    Backwards,  ///< items: the same, or a string.
    Characters, ///< items: the string. The position is in bytes.
    Keys,
    Values,
    Items,     ///< items: the table, its size and its tag at the start.
    Enumerate, ///< items: an iterator.
    Zip,       ///< items: iterators.
    Map,       ///< items: a function, and iterators.
    Filter     ///< items: a function or None, and an iterator.
};

[[nodiscard]] Value makeIterator(Machine& m, Walk walk, std::span<const Value> items,
                                 std::int64_t position = 0);
/// Python's iter().
[[nodiscard]] Value iteratorOf(Machine& m, Value iterable);
/// The next element, pinned, or Unset at the end.
[[nodiscard]] Value next(Machine& m, Value iterator);

/// Visits elements for as long as the visit returns true. What a visit makes or gets is pinned
/// only during that visit, so what must outlast it has to be stored in an object.
void forEachWhile(Machine& m, Value iterable, const auto& visit) {
    const Machine::Unpinner whole(m);
    const Value iterator = iteratorOf(m, iterable);
    while (true) {
        const Machine::Unpinner round(m);
        const Value element = next(m, iterator);
        if (!element.isSet() || !visit(element)) {
            return;
        }
    }
}

void forEach(Machine& m, Value iterable, const auto& visit) {
    forEachWhile(m, iterable, [&](Value element) {
        visit(element);
        return true;
    });
}

void extend(Machine& m, Value list, Value iterable);
[[nodiscard]] Value listOf(Machine& m, Value iterable);
/// For a, *b, c = iterable. The star is the place of the target that has one, or -1.
void unpack(Machine& m, Value iterable, std::span<Value> targets, int star);

} // namespace simcore::python
