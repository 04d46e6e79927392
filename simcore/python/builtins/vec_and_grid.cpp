// The two types of the module passo. passo.py defines the same in Python.

#include "engine/portable_math.h"
#include "python/operations/items.h"
#include "python/operations/vectors.h"

#include <algorithm>

namespace simcore::python {
namespace {

Value newVec(Machine& m, const Arguments& a) {
    const double x = realOf(m, a[0]);
    const double y = realOf(m, a[1]);
    const Value z = a.either(2, "z");
    return makeVec(m, {x, y, z.isSet() ? realOf(m, z) : 0});
}

/// A vector of length 0 has no direction, and stays as it is.
Value unitVec(Machine& m, const Arguments& a) {
    const Vec3 v = vecOf(m, a[0]);
    const double size = length(v);
    return size == 0 ? a[0] : makeVec(m, {v.x / size, v.y / size, v.z / size});
}

Value limitedVec(Machine& m, const Arguments& a) {
    const Vec3 v = vecOf(m, a[0]);
    const double most = realOf(m, a[1]);
    if (most < 0) {
        failValue(m, "limit", a[1]);
    }
    return length(v) > most ? makeVec(m, v * (most / length(v))) : a[0];
}

Value crossProduct(Machine& m, const Arguments& a) {
    const Vec3 u = vecOf(m, a[0]);
    const Vec3 v = vecOf(m, a[1]);
    return makeVec(m, {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x});
}

/// Anticlockwise about the z axis, by an angle in radians.
Value rotatedVec(Machine& m, const Arguments& a) {
    const Vec3 v = vecOf(m, a[0]);
    const Vec2 turn = portable::direction(checkedAngle(realOf(m, a[1])));
    return makeVec(m, {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x, v.z});
}

Value makeGrid(Machine& m, std::int64_t width, std::int64_t height) {
    if (width > limits::memoryBytes / height) {
        refuseMemory();
    }
    m.reserveBytes(width * height);
    const Value grid = m.make(Kind::Grid);
    m[grid].text.resize(width * height);
    m[grid].tag = static_cast<std::uint32_t>(width);
    m[grid].count = height;
    return grid;
}

Value newGrid(Machine& m, const Arguments& a) {
    for (const Value& side : a.positional) {
        if (wholeOf(m, side) < 1) {
            failValue(m, "Grid", side);
        }
    }
    return makeGrid(m, a[0].bits, a[1].bits);
}

Value copyGrid(Machine& m, const Arguments& a) {
    const Value copy = makeGrid(m, m[a[0]].tag, m[a[0]].count);
    m[copy].text = m[a[0]].text;
    return copy;
}

Value isInsideGrid(Machine& m, const Arguments& a) {
    const double x = realOf(m, a[1]);
    const double y = realOf(m, a[2]);
    const Object& grid = m[a[0]];
    return Value::ofBool(x >= 0 && x < grid.tag && y >= 0 && y < static_cast<double>(grid.count));
}

Value countCells(Machine& m, const Arguments& a) {
    const std::string& cells = m[a[0]].text;
    const std::int64_t wanted = wholeOf(m, a[1]);
    m.spend(std::ssize(cells) / 2);
    return Value::ofInt(
        wanted < 0 || wanted > 255 ? 0 : std::ranges::count(cells, static_cast<char>(wanted)));
}

} // namespace

void addVecAndGrid(Library& library) {
    library.addType(Kind::PassoModule, Kind::Vec, {"Vec", 2, 3, newVec, "z"});
    library.add(Kind::Vec, {
                               {"length", 0, 0,
                                [](Machine& m, const Arguments& a) {
                                    return Value::ofFloat(length(vecOf(m, a[0])));
                                }},
                               {"dot", 1, 1,
                                [](Machine& m, const Arguments& a) {
                                    return Value::ofFloat(dot(vecOf(m, a[0]), vecOf(m, a[1])));
                                }},
                               {"unit", 0, 0, unitVec},
                               {"limit", 1, 1, limitedVec},
                               {"cross", 1, 1, crossProduct},
                               {"rotated", 1, 1, rotatedVec, "", 80},
                           });
    library.addType(Kind::PassoModule, Kind::Grid, {"Grid", 2, 2, newGrid});
    library.add(
        Kind::Grid,
        {{"inside", 2, 2, isInsideGrid}, {"count", 1, 1, countCells}, {"copy", 0, 0, copyGrid}});
}

} // namespace simcore::python
