#pragma once

#include "scene/raster.h"

namespace ui {

/// The cells that are in sight, with no more pixels than the screen has for them. Cells that are
/// large enough show their shapes, and the lines between them.
[[nodiscard]] Raster rasterOfCells(const simcore::Scene& scene, const Palette& palette,
                                   const Projection& projection, const QRectF& pane,
                                   double pixelRatio);

} // namespace ui
