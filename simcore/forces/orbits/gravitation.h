// Newton's gravitation. A mass M gives a body the acceleration
//
//     a = G M d / r³        with r = √(|d|² + ε²)
//
//     d   the vector from the body to the mass    G   the constant of gravitation
//     r   the distance between them               ε   the softening
//
// With ε = 0 this is G M / r², towards the mass. A small ε keeps the force finite when two
// bodies pass through each other.
#pragma once

#include "engine/vector_list.h"

#include <algorithm>

namespace simcore::forces {

struct Gravitation {
    double constant = 1;        ///< G
    double softening = 0;       ///< ε
    double sunMass = 0;         ///< 0 if there is no sun.
    std::vector<double> masses; ///< One for each body that moves.

    [[nodiscard]] bool hasSun() const { return sunMass > 0; }

    /// r² for the vector d. ε counts as a nanometre at least, so r is safe to divide by.
    [[nodiscard]] double softenedSquare(Vec2 gap) const {
        return dot(gap, gap) + std::max(softening * softening, 1e-18);
    }
    [[nodiscard]] double softenedDistance(Vec2 gap) const { return std::sqrt(softenedSquare(gap)); }

    /// a for the mass M and the vector d.
    [[nodiscard]] Vec2 pullOf(double mass, Vec2 gap) const {
        const double r = softenedDistance(gap);
        return gap * (constant * mass / (r * r * r));
    }
};

inline Vec2 accelerationOfPlanet(const Gravitation& law, Vec2 position) {
    // [sunForce] A planet feels only the sun, which is
    // fixed at the origin.
    return law.pullOf(law.sunMass, position * -1);
}

inline VectorList accelerationsOfStars(const Gravitation& law, const std::vector<Vec2>& positions) {
    // [orbitForces] The two stars of a pair pull equally
    // hard on each other, so momentum is conserved.
    VectorList a{std::vector<Vec2>(positions.size())};
    for (std::size_t i = 0; i < positions.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            const Vec2 gap = positions[k] - positions[i];
            const Vec2 perKilogram = law.pullOf(1, gap);
            a.each[i] += perKilogram * law.masses[k];
            a.each[k] += perKilogram * -law.masses[i];
        }
    }

    return a;
}

} // namespace simcore::forces
