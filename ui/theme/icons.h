#pragma once

#include <QColor>
#include <QIcon>

#include <cstdint>

namespace ui {

enum class Glyph : std::uint8_t {
    start,
    backwards,
    stepBack,
    play,
    pause,
    stepForward,
    reset,
    pin,
    swatch,
    window,
    cross,
    logo
};

/// Drawn from shapes, so that no font has to have the symbol.
[[nodiscard]] QIcon iconOf(Glyph glyph, const QColor& colour);

} // namespace ui
