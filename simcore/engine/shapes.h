#pragma once

#include <simcore/scene.h>

#include <array>

// Shapes that the pictures of several chapters need.
namespace simcore {

inline Line frameAround(const Box& box, Colour colour) {
    const auto [low, high] = box;
    return {{low, {high.x, low.y}, high, {low.x, high.y}, low}, colour};
}

/// Colours for things that only need to be told apart.
inline Colour colourNumber(std::size_t index) {
    return static_cast<Colour>(static_cast<std::size_t>(Colour::first) + index % 4);
}

/// The named forces of a scenario, in their order.
inline Colour forceColour(std::size_t index) {
    constexpr std::array colours{Colour::force, Colour::first, Colour::ink, Colour::second};
    return colours.at(index % colours.size());
}

/// An empty scene in metres with y up, and a little room around its world.
[[nodiscard]] Scene labScene(const Box& world);

/// Doubles a box about a centre until it holds a point. The view then keeps up
/// with a runaway body in a few jumps, instead of creeping all the time.
[[nodiscard]] Box grownToHold(Box box, Vec2 centre, Vec2 point);

[[nodiscard]] Line circle(Vec2 centre, double radius, Colour colour, Stroke stroke = Stroke::solid);
/// The dashed outline that stands for an exact solution.
[[nodiscard]] inline Line exactOutline(Vec2 centre, double radius) {
    Line outline = circle(centre, radius, Colour::muted, Stroke::dashed);
    outline.isTheory = true;
    return outline;
}
/// The wire of a spring.
[[nodiscard]] std::vector<Vec3> coilBetween(Vec2 from, Vec2 to, double radius, int turns);
[[nodiscard]] Area block(const Box& box, Colour colour, float opacity = 1);
/// A meadow that reaches up to a height, and the sky above it.
void addGround(Scene& scene, double height = 0);

/// A point with a tenth of the scene on each side, for a close-up.
[[nodiscard]] inline Box surroundingsOf(Vec3 point, const Scene& scene) {
    return Box::around(point.flat(), scene.bounds.size().y / 10);
}
/// Lays arrows tip to tail, draws their sum from the first tail, and magnifies the lot.
/// Arrows along one line stand side by side, so that none hides another.
void addTipToTail(Scene& scene, std::vector<Arrow> parts, const Arrow& sum);

/// An empty diagram with axes, to stand beside the scene.
[[nodiscard]] Inset diagram(const Text& title, const Box& world);
/// Adds bars of equal width, from one x on.
void addBars(Scene& scene, const std::vector<double>& heights, double from, double width);

} // namespace simcore
