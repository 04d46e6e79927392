#pragma once

#include <simcore/scene.h>
#include <simcore/text.h>

#include <cmath>

// The parts from which a narrator builds its formulas. A formula is plain text, such as
// "a = (F₁ + F₂) / m", which the step view typesets. docs/adding-a-scenario.md lists the notation.
namespace simcore {

/// A symbol, a word, a number or a vector, in the colour of the arrow that it stands for.
template <class T> Text term(Colour colour, const T& value) {
    return symbols("%1").with(value).in(colour);
}
inline Text term(Colour colour, const char* symbol) { return symbols(symbol).in(colour); }

/// Adds a term to a sum, which may still be empty.
inline Text plus(const Text& sum, const Text& next) {
    return sum.empty() ? next : symbols("%1 + %2").with(sum, next);
}

/// A number that is compared with an upper limit. If rounding would hide that it is beyond the
/// limit, it is written as the limit and the excess: 1 + 2e-16.
inline Text comparedWith(double limit, double value) {
    const bool isBarelyBeyond = value > limit && value - limit < 1e-3 * std::abs(limit);
    return isBarelyBeyond ? symbols("%1 + %2").with(limit, value - limit)
                          : symbols("%1").with(value);
}

} // namespace simcore
