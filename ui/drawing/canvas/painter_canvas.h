#pragma once

#include "canvas/canvas.h"

class QBrush;

namespace ui {

/// Enlarges an image by a whole factor, because viewers of SVG and PDF blur a small one.
[[nodiscard]] QImage withSharpCells(const QImage& image);

/// The renderer for exports and for machines without OpenGL.
class PainterCanvas final : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter);

    [[nodiscard]] double pixelRatio() const override;
    void clip(const QRectF& rect) override;
    void fill(const QRectF& rect, const QColor& colour) override;
    void disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) override;
    void ball(QPointF centre, double radius, const QColor& colour) override;
    void line(const QPolygonF& points, const Pen& pen) override;
    void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) override;
    void area(const QPolygonF& top, double base, const QColor& colour,
              const QColor& atBase) override;
    void polygon(const QPolygonF& corners, const QColor& colour) override;
    void image(const QImage& image, const QRectF& rect) override;
    void sprites(std::span<const Sprite> sprites, const QColor& colour) override;
    void caption(const Caption& caption, QPointF topLeft) override;

private:
    void round(QPointF centre, double radius, const QColor& colour, const Pen& rim, bool isBall);
    void shape(const QPolygonF& corners, const QBrush& inside);
    /// The rectangle that shapes are clipped to. QPainter takes seconds to draw a
    /// shape that runs far off the screen.
    [[nodiscard]] QRectF reach() const;

    QPainter* painter_;
    QRectF clip_;
    double radiiDrawn_ = 0; ///< Their sum, which measures the time that discs have taken.
};

} // namespace ui
