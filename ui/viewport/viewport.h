#pragma once

#include "viewport/pointer.h"
#include "viewport/surface.h"

#include <QWidget>

namespace ui {

/// The scene, with all that lies over it. Alt and the arrow keys move a crosshair
/// that does whatever the mouse does; Enter presses and releases it.
class Viewport : public QWidget {
    Q_OBJECT
public:
    Viewport(Workbench& bench, Renderer renderer, double magnification = 1);

    /// The document must have a frame.
    [[nodiscard]] Pointer::Scenery scenery() const;
    [[nodiscard]] QSize sizeHint() const override { return {700, 420}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void paint(Canvas& canvas) const;
    void paintPointer(Canvas& canvas, const Pointer::Scenery& scenery) const;
    void nudge(QPointF by);

    Workbench* bench_;
    double magnification_;
    QWidget* surface_;
    Pointer pointer_;
    std::optional<QPointF> at_;
    bool byKeys_ = false;
    mutable RasterCache rasters_;
};

} // namespace ui
