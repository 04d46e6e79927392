#pragma once

#include <QColor>
#include <QIcon>

#include <cstdint>

#include "canvas/palette.h"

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
    up,
    down,
    logo,
    pointer,
    eraser,
    finger,
    ruler,
    protractor,
    stopwatch,
    fit
};

/// Drawn from shapes, so that no font has to have the symbol.
[[nodiscard]] QIcon iconOf(Glyph glyph, const QColor& colour);
/// An icon that follows the theme. It has the second colour while its button is checked.
[[nodiscard]] QIcon iconOf(Glyph glyph, QColor Palette::* colour,
                           QColor Palette::* checked = nullptr);

} // namespace ui
