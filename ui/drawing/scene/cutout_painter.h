#pragma once

#include "canvas/canvas.h"
#include "canvas/palette.h"
#include "scene/projection.h"

namespace ui {

/// Draws the sky, and then the cut-outs in their order.
void paintCutouts(Canvas& canvas, const simcore::Scenery& scenery, const Palette& palette,
                  const Projection& projection, const QRectF& pane);

} // namespace ui
