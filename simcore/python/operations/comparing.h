#pragma once

#include "python/machine/machine.h"

namespace simcore::python {

/// For one of the six comparisons from < to !=.
template <class T> constexpr bool holds(Comparison comparison, const T& a, const T& b) {
    switch (comparison) {
    case Comparison::Less:
        return a < b;
    case Comparison::LessEqual:
        return a <= b;
    case Comparison::Greater:
        return a > b;
    case Comparison::GreaterEqual:
        return a >= b;
    case Comparison::Equal:
        return a == b;
    default:
        return a != b;
    }
}

/// Mostly a bool, but a method such as __lt__ may give anything.
[[nodiscard]] Value compare(Machine& m, Comparison comparison, Value left, Value right);
/// Python's ==, as containers use it: an object always equals itself.
[[nodiscard]] bool equal(Machine& m, Value left, Value right);
[[nodiscard]] bool contains(Machine& m, Value container, Value element);

[[nodiscard]] bool truthOfAny(Machine& m, Value value);
[[nodiscard]] inline bool isTrue(Machine& m, Value value) {
    return value.isWhole() ? value.bits != 0 : truthOfAny(m, value);
}

} // namespace simcore::python
