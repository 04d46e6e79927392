#pragma once

#include <simcore/scene.h>

#include <QPointF>
#include <QRectF>

#include <array>

namespace ui {

/// How the user has moved away from the fitted view.
struct View {
    double zoom = 1;
    simcore::Vec2 pan; ///< The shift of the view's centre, in model units.
    double yaw = 0;    ///< The turn of an orbiting camera, in radians.
    double pitch = 0;

    bool operator==(const View&) const = default;
};

/// Maps a scene onto a rectangle of the screen, flat or in perspective.
class Projection {
public:
    Projection(const simcore::Scene& scene, const View& view, const QRectF& area);

    [[nodiscard]] QPointF toScreen(simcore::Vec3 point) const;
    /// In perspective, the point on the plane through the origin that faces the camera.
    [[nodiscard]] simcore::Vec3 toModel(QPointF point) const;

    /// The change of View::pan that carries what is at one point of the screen to another.
    [[nodiscard]] simcore::Vec2 panBetween(QPointF from, QPointF to) const {
        return simcore::Vec2{(from - to).x() / scale_.x, (from - to).y() / scale_.y} * distance_;
    }

    /// How far a point is in front of the camera; 1 in a flat scene.
    [[nodiscard]] double depthOf(simcore::Vec3 point) const;
    [[nodiscard]] bool isInFront(simcore::Vec3 point) const { return depthOf(point) > 0.02; }
    /// Pixels for a model unit along x, at that point's depth.
    [[nodiscard]] double scaleAt(simcore::Vec3 point) const { return scale_.x / depthOf(point); }
    [[nodiscard]] const QRectF& area() const { return area_; }

    /// Applied to (x, y, z, 1), its rows give the screen's x and y times the depth, and the depth.
    [[nodiscard]] std::array<std::array<float, 4>, 3> matrix() const;
    bool operator==(const Projection&) const = default;

private:
    QRectF area_;
    simcore::Vec2 centre_;
    simcore::Vec2 scale_;
    simcore::Vec3 right_{1, 0, 0};
    simcore::Vec3 up_{0, 1, 0};
    simcore::Vec3 backwards_{0, 0, 0};
    double distance_ = 1;
};

} // namespace ui
