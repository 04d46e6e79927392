#include "scene/cloud_painter.h"

#include "scene/haze_kernel.h"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

using simcore::Cloud;

std::span<const Cloud::Point> restOf(const Cloud& cloud) {
    return std::span(cloud.points).subspan(cloud.tails.size());
}

/// Draws a spot out into a streak, or makes a crystal of one that is near.
Sprite withShape(Sprite spot, const Cloud& cloud, std::size_t index,
                 const PointProjector& projector, const Projection& projection) {
    const Cloud::Point& point = cloud.points[index];
    if (cloud.look == Cloud::Look::crystals && spot.radius > 3.5F &&
        projection.depthOf({point.x, point.y, point.z}) < 0.85 * projection.depthOf({})) {
        // Each crystal turns as it falls, some one way and some the other.
        const float angle = static_cast<float>(point.entity % 60) +
                            point.y * static_cast<float>(point.entity % 5 - 2);
        return {spot.x,          spot.y, 1.25F * spot.radius, spot.opacity, std::cos(angle),
                std::sin(angle), true};
    }
    const simcore::Vec3 tail = cloud.tails[index];
    const Sprite end =
        projector({point.x + static_cast<float>(tail.x), point.y + static_cast<float>(tail.y),
                   point.z + static_cast<float>(tail.z), point.entity});
    // A flake that brushes past the camera would streak across the whole picture.
    const float longest = static_cast<float>(projection.area().height()) / 3;
    const float length = std::abs(end.x - spot.x) + std::abs(end.y - spot.y);
    const float share = longest / std::max(longest, length);
    spot.tailX = (end.x - spot.x) * share;
    spot.tailY = (end.y - spot.y) * share;
    return spot;
}

} // namespace

bool hasHaze(const Cloud& cloud, const Projection& projection) {
    constexpr std::size_t mostSprites = 40'000;
    return restOf(cloud).size() > mostSprites &&
           cloud.restRadius.value_or(cloud.radius) * projection.scaleAt({}) < 2;
}

Raster rasterOfHaze(const simcore::Scene& scene, const Palette& palette,
                    const Projection& projection, const QRectF& pane, double pixelRatio) {
    const Cloud& cloud = *scene.cloud;
    const PointProjector projector(scene, projection, cloud.restRadius.value_or(cloud.radius));
    return {imageOfHaze(restOf(cloud), projector, palette.snow, pane,
                        static_cast<float>(std::min(pixelRatio, 2.0))),
            pane};
}

void paintSprites(Canvas& canvas, const simcore::Scene& scene, const Palette& palette,
                  const Projection& projection) {
    const Cloud& cloud = *scene.cloud;
    const PointProjector prominent(scene, projection, cloud.radius);
    const PointProjector rest(scene, projection, cloud.restRadius.value_or(cloud.radius));
    const bool areStars = cloud.look == Cloud::Look::stars;
    std::vector<Sprite> white;
    std::vector<Sprite> yellow;
    const std::size_t count = hasHaze(cloud, projection) ? cloud.tails.size() : cloud.points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Cloud::Point& point = cloud.points[i];
        Sprite spot = i < cloud.tails.size()
                          ? withShape(prominent(point), cloud, i, prominent, projection)
                          : rest(point);
        spot.radius = std::max(1.3F, spot.radius);
        const double reach = spot.radius + std::abs(spot.tailX) + std::abs(spot.tailY);
        if (spot.opacity > 0 &&
            projection.area().adjusted(-reach, -reach, reach, reach).contains(spot.x, spot.y)) {
            (areStars && point.entity % 5 == 0 ? yellow : white).push_back(spot);
        }
    }
    if (!yellow.empty()) {
        canvas.sprites(yellow, blend(palette.snow, palette.colourOf(simcore::Colour::flame), 0.7));
    }
    if (!white.empty()) {
        canvas.sprites(white, blend(palette.snow, palette.accent, areStars ? 0.25 : 0));
    }
}

} // namespace ui
