#pragma once

#include "render/canvas.h"

#include <functional>

class QWidget;

namespace ui {

enum class Renderer : std::uint8_t { openGl, software };

/// Whether a QOpenGLWidget can be shown here and can run our shaders. Showing one where
/// it can't would crash, so this tries it out of sight first.
[[nodiscard]] bool hasUsableOpenGl();

/// A widget that draws through one of the two renderers, and leaves the pointer to its parent.
/// Where OpenGL doesn't work, QPainter takes over.
[[nodiscard]] QWidget* makeSurface(Renderer wanted, std::function<void(Canvas&)> paint);

} // namespace ui
