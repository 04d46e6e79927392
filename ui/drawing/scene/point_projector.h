#pragma once

#include "canvas/canvas.h"
#include "scene/projection.h"

#include <algorithm>

namespace ui {

/// Turns the points of a cloud into spots. It works in floats, because there may be a million.
struct PointProjector {
    PointProjector(const simcore::Scene& scene, const Projection& projection, double radius)
        : rows(projection.matrix()),
          size(static_cast<float>(1.3 * radius * projection.scaleAt({}) * projection.depthOf({}))),
          fading(static_cast<float>(1.5 / scene.cloud->fadeDepth)),
          // Zooming out moves this back, or the whole cloud would fade away.
          fadedAt(static_cast<float>(
              scene.cloud->fadeDepth +
              std::max(0.0, projection.depthOf({}) -
                                scene.camera.value_or(simcore::Camera{}).distance))) {}

    /// A point behind the camera gets zero opacity.
    Sprite operator()(const simcore::Cloud::Point& point) const {
        const auto along = [&point](const std::array<float, 4>& row) {
            return row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
        };
        const float depth = along(rows[2]);
        const float perDepth = 1 / std::max(depth, nearest);
        const float opacity =
            std::min({(fadedAt - depth) * fading, (depth - nearest) * dawning, 1.0F});
        return {along(rows[0]) * perDepth, along(rows[1]) * perDepth, size * perDepth,
                std::max(opacity, 0.0F)};
    }

    static constexpr float nearest = 0.02F;
    static constexpr float dawning = 3.5F; ///< The opacity gained per unit of depth from there.

    std::array<std::array<float, 4>, 3> rows; ///< See Projection::matrix.
    float size;                               ///< The radius on the screen at a depth of 1.
    float fading;                             ///< The opacity lost per unit of depth.
    float fadedAt;
};

} // namespace ui
