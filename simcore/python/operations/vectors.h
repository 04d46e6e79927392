#pragma once

#include "python/operations/mistakes.h"

#include <simcore/geometry.h>

namespace simcore::python {

[[nodiscard]] inline Vec3 vecOf(const Heap& heap, Value value) {
    const std::vector<Value>& parts = heap[value].items;
    return {parts[0].real(), parts[1].real(), parts[2].real()};
}

[[nodiscard]] inline Vec3 vecOf(const Machine& m, Value value) {
    if (!value.is(Kind::Vec)) {
        failType(m, value, "Vec");
    }
    return vecOf(m.heap, value);
}

[[nodiscard]] inline Value makeVec(Machine& m, Vec3 v) {
    return m.make(Kind::Vec, {Value::ofFloat(v.x), Value::ofFloat(v.y), Value::ofFloat(v.z)});
}

} // namespace simcore::python
