#pragma once

#include "scene/point_projector.h"

namespace ui {

/// An image of a pane in which each point only makes its pixel more opaque. The ratio is that of
/// its pixels to the canvas's.
[[nodiscard]] QImage imageOfHaze(std::span<const simcore::Cloud::Point> points,
                                 const PointProjector& projector, const QColor& colour,
                                 const QRectF& pane, float ratio);

} // namespace ui
