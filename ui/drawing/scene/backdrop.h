#pragma once

#include "canvas/canvas.h"
#include "canvas/palette.h"
#include "scene/projection.h"

namespace ui {

/// Draws the part of a backdrop that lies in a pane.
void paintBackdrop(Canvas& canvas, const simcore::Backdrop& backdrop, const Projection& projection,
                   const QRectF& pane, const Palette& palette, double magnification);

} // namespace ui
