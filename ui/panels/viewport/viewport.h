#pragma once

#include "access/painted_widget.h"
#include "viewport/pointer.h"
#include "viewport/surface.h"

class QLabel;

namespace ui {

/// The scene, with all that lies over it. The keyboard has a crosshair here, which does whatever
/// the mouse does. While it shows, the arrow keys move it.
class Viewport : public PaintedWidget {
    Q_OBJECT
public:
    Viewport(Workbench& bench, Renderer renderer, double magnification = 1);

    /// The document must have a frame.
    [[nodiscard]] Pointer::ShownPicture shownPicture() const;
    /// Puts a control in the middle of the scene.
    void layOver(QWidget* control);
    [[nodiscard]] QSize sizeHint() const override { return {700, 420}; }
    [[nodiscard]] QString description() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Returns whether a program has taken the event.
    bool passKeyToProgram(QEvent* event);
    void paint(Canvas& canvas) const;
    void paintPointer(Canvas& canvas, const Pointer::ShownPicture& shownPicture) const;
    void showCrosshair(QPointF at);
    void wordHint();
    void hideCrosshair();
    void nudge(QPointF by);
    void jump();
    [[nodiscard]] QString crosshairPlace() const;

    Workbench* bench_;
    double magnification_;
    QWidget* surface_;
    QLabel* hint_;
    Pointer pointer_;
    std::optional<QPointF> pointerPosition_;
    bool showsCrosshair_ = false;
    mutable RasterCache rasters_;
};

} // namespace ui
