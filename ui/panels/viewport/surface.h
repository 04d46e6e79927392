#pragma once

#include "canvas/canvas.h"

#include <QSurfaceFormat>

#include <functional>

class QWidget;

namespace ui {

enum class Renderer : std::uint8_t {
    automatic, ///< OpenGL, unless the processor only emulates it: then QPainter is faster.
    openGl,
    software
};

[[nodiscard]] QSurfaceFormat openGlFormat();

/// A widget that draws through one of the two renderers, and leaves mouse events to its parent.
/// Where OpenGL doesn't work, QPainter takes over.
[[nodiscard]] QWidget* makeSurface(Renderer wanted, std::function<void(Canvas&)> paint);

} // namespace ui
