#pragma once

#include "scene/picture.h"
#include "workbench.h"

namespace ui {

/// What pressing, moving and releasing do in the scene, whether by mouse or by keys.
class Pointer : public QObject {
    Q_OBJECT
public:
    /// The picture under the pointer, and the rectangle that it fills.
    struct ShownPicture {
        Picture picture;
        QRectF whole;

        [[nodiscard]] Projection projection() const { return picture.projectionIn(whole); }
    };

    Pointer(Workbench& bench, std::function<ShownPicture()> shownPicture);

    void press(QPointF point, Qt::MouseButton button);
    /// A movement of fewer pixels than slack doesn't turn a click into a drag.
    void move(QPointF point, double slack);
    void release();
    /// Zooms, keeping what is under the point in its place.
    void zoom(double factor, QPointF point);
    /// Moves the picture by some pixels.
    void pan(QPointF by);
    /// The visible points that can be dragged.
    [[nodiscard]] QPolygonF grips() const;
    /// The scene's bounds at the press. The view keeps them during a drag, or the dragged thing
    /// would slip away from the pointer as the bounds grow.
    [[nodiscard]] std::optional<simcore::Box> heldBounds() const {
        return hold_ ? hold_->bounds : std::nullopt;
    }
    [[nodiscard]] bool isDown() const { return hold_.has_value(); }

private:
    /// A drag in progress, as callbacks for what happens next.
    struct ActiveDrag {
        std::function<void(QPointF from, QPointF to)> move;
        std::function<void()> step; ///< Called when playback advances under a still pointer.
        std::function<void(bool moved)> release;
        std::optional<simcore::Box> bounds;
    };

    [[nodiscard]] ActiveDrag holdAt(QPointF point, Qt::MouseButton button);
    [[nodiscard]] ActiveDrag paint(std::size_t brush);
    /// Hands the pointer to a program's on_press and on_drag.
    [[nodiscard]] ActiveDrag control();
    [[nodiscard]] ActiveDrag turn(const simcore::Handle& handle, const simcore::Box& bounds);
    [[nodiscard]] ActiveDrag carry(Entity entity, simcore::Vec2 centre, const simcore::Box& bounds);
    [[nodiscard]] ActiveDrag moveView(bool orbit, std::function<void()> click);
    [[nodiscard]] simcore::Vec3 inModel(QPointF point) const {
        return shownPicture_().projection().toModel(point);
    }
    [[nodiscard]] std::optional<simcore::Vec2> throwVelocity() const;

    Workbench* bench_;
    std::function<ShownPicture()> shownPicture_;
    std::optional<ActiveDrag> hold_;
    QPointF last_;
    bool moved_ = false;
    QElapsedTimer clock_;
    std::deque<std::pair<qint64, QPointF>> recent_;
};

/// Zooms about the centre of the view.
void zoomView(View& view, double factor);

} // namespace ui
