#pragma once

#include "scene/raster.h"

namespace ui {

/// Whether the points without tails are too many and too small to draw one by one. Zoomed in, few
/// are in sight, and they become sprites again.
[[nodiscard]] bool hasHaze(const simcore::Cloud& cloud, const Projection& projection);

/// Those points as one image, in which each only makes its pixel more opaque.
[[nodiscard]] Raster rasterOfHaze(const simcore::Scene& scene, const Palette& palette,
                                  const Projection& projection, const QRectF& pane,
                                  double pixelRatio);

/// Draws the points of a cloud that aren't part of a haze.
void paintSprites(Canvas& canvas, const simcore::Scene& scene, const Palette& palette,
                  const Projection& projection);

} // namespace ui
