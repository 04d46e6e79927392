#pragma once

#include <simcore/scene.h>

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

} // namespace simcore
