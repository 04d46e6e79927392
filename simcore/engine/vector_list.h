#pragma once

#include <simcore/geometry.h>

#include <vector>

namespace simcore {

/// A vector for each of many bodies. It adds and scales like a single one, so an
/// integrator can move bodies that pull on each other all together.
struct VectorList {
    std::vector<Vec2> each;

    static void fields(auto& self, auto& visit) { visit(self.each); }
};

inline VectorList operator+(VectorList a, const VectorList& b) {
    for (std::size_t i = 0; i < a.each.size(); ++i) {
        a.each[i] += b.each[i];
    }
    return a;
}

inline VectorList operator-(VectorList a, const VectorList& b) {
    for (std::size_t i = 0; i < a.each.size(); ++i) {
        a.each[i] = a.each[i] - b.each[i];
    }
    return a;
}

inline VectorList operator*(VectorList a, double k) {
    for (Vec2& vector : a.each) {
        vector = vector * k;
    }
    return a;
}

/// As if all the coordinates belonged to one long vector.
inline double length(const VectorList& a) {
    double sumOfSquares = 0;
    for (const Vec2 vector : a.each) {
        sumOfSquares += dot(vector, vector);
    }
    return std::sqrt(sumOfSquares);
}

} // namespace simcore
