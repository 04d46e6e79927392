#pragma once

#include "canvas/canvas.h"

namespace ui {

/// Draws the sprites inside a rectangle into an image, with ratio image pixels per canvas pixel.
[[nodiscard]] QImage imageOfSprites(std::span<const Sprite> sprites, const QColor& colour,
                                    const QRectF& place, float ratio);

} // namespace ui
