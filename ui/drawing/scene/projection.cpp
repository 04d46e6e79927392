#include "scene/projection.h"

#include <algorithm>
#include <cmath>

namespace ui {

using simcore::Vec3;

Projection::Projection(const simcore::Scene& scene, const View& view, const QRectF& area)
    : area_(area), centre_(scene.bounds.centre() + view.pan) {
    const double width = std::max(1.0, area.width());
    const double height = std::max(1.0, area.height());
    if (scene.camera) {
        // Zooming moves the camera and keeps its field of view.
        const double focalLength = height / 2 * scene.camera->distance / scene.camera->halfHeight;
        scale_ = {focalLength, focalLength};
        distance_ = scene.camera->distance / view.zoom;
        right_ = {std::cos(view.yaw), 0, -std::sin(view.yaw)};
        const Vec3 level{std::sin(view.yaw), 0, std::cos(view.yaw)};
        backwards_ = level * std::cos(view.pitch) + Vec3{0, std::sin(view.pitch), 0};
        up_ = level * -std::sin(view.pitch) + Vec3{0, std::cos(view.pitch), 0};
    } else {
        scale_ = simcore::Vec2{width / scene.bounds.size().x, height / scene.bounds.size().y} *
                 view.zoom;
        if (!scene.stretched) {
            scale_.x = scale_.y = std::min(scale_.x, scale_.y);
        }
    }
    if (scene.yUp) {
        scale_.y = -scale_.y;
    }
}

double Projection::depthOf(Vec3 point) const { return distance_ - dot(point, backwards_); }

QPointF Projection::toScreen(Vec3 point) const {
    const double depth = depthOf(point);
    const QPointF offset((dot(point, right_) - centre_.x) * scale_.x / depth,
                         (dot(point, up_) - centre_.y) * scale_.y / depth);
    // A run that blows up gives huge coordinates. Limit them, because no renderer can draw those.
    return area_.center() + offset / std::max(1.0, offset.manhattanLength() / 1e6);
}

std::array<std::array<float, 4>, 3> Projection::matrix() const {
    const auto row = [this](Vec3 along, double shift, double middle) {
        const Vec3 factors = along - backwards_ * middle;
        return std::array{static_cast<float>(factors.x), static_cast<float>(factors.y),
                          static_cast<float>(factors.z),
                          static_cast<float>(shift + distance_ * middle)};
    };
    return {row(right_ * scale_.x, -centre_.x * scale_.x, area_.center().x()),
            row(up_ * scale_.y, -centre_.y * scale_.y, area_.center().y()), row({}, 0, 1)};
}

Vec3 Projection::toModel(QPointF point) const {
    const QPointF offset = (point - area_.center()) * distance_;
    return right_ * (offset.x() / scale_.x + centre_.x) + up_ * (offset.y() / scale_.y + centre_.y);
}

} // namespace ui
