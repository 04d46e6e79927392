// The props that the lab scenes share, so that they look alike. All of them are pale, because the
// bodies and their arrows must stand out.
#pragma once

#include "engine/shapes.h"

#include <limits>

namespace simcore {

/// A side of a backdrop that lies here reaches the edge of every view.
inline constexpr double endless = std::numeric_limits<double>::infinity();
inline constexpr Box everywhere{{-endless, -endless}, {endless, endless}};

[[nodiscard]] inline Box above(double y) { return {{-endless, y}, everywhere.high}; }
[[nodiscard]] inline Box below(double y) { return {everywhere.low, {endless, y}}; }

/// It pales towards the horizon.
[[nodiscard]] inline Backdrop sky(const Box& place) { return {place, Colour::sky, 0.3F, 0.04F}; }
[[nodiscard]] inline Backdrop meadow(const Box& place) {
    return {place, Colour::grass, 0.4F, 0.2F, Colour::grass};
}
/// What lies behind an experiment indoors.
[[nodiscard]] inline Backdrop room(const Box& place) { return {place, Colour::sky, 0.05F, 0.14F}; }
/// A wall, a ceiling or a floor.
[[nodiscard]] inline Backdrop masonry(const Box& place) {
    return {place, Colour::wall, 0.28F, 0.28F, Colour::wall};
}

/// Leaves a box open, and fills all the rest of the view with masonry.
inline void addWallsAround(Scene& scene, const Box& box) {
    const auto [low, high] = box;
    for (const Box& side : {below(low.y), above(high.y), Box{{-endless, low.y}, {low.x, high.y}},
                            Box{{high.x, low.y}, {endless, high.y}}}) {
        scene.backdrops.push_back({side, Colour::wall, 0.16F, 0.16F});
    }
    scene.lines.push_back(frameAround(box, Colour::ink));
}

/// A part of an apparatus, such as a piston.
[[nodiscard]] inline Polygon metal(std::vector<Vec3> corners) {
    return {std::move(corners), Colour::wall, 1, Colour::muted};
}
[[nodiscard]] inline Polygon metalPlate(const Box& box) {
    const auto [low, high] = box;
    return metal({low, {high.x, low.y}, high, {low.x, high.y}});
}

/// Moves an arrow along itself, from the centre of a disc to its rim. That frees the disc for its
/// caption.
[[nodiscard]] inline Arrow fromRim(Arrow arrow, double radius) {
    if (const double size = length(arrow.value); size > 0) {
        arrow.from += arrow.value * (radius / size);
    }
    return arrow;
}

} // namespace simcore
