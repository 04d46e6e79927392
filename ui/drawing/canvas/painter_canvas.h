#pragma once

#include "canvas/canvas.h"

namespace ui {

/// Enlarges an image by a whole factor, because viewers of SVG and PDF blur a small one.
[[nodiscard]] QImage withSharpCells(const QImage& image);
/// Draws the sprites inside a rectangle into an image, with ratio image pixels per canvas pixel.
[[nodiscard]] QImage imageOfSprites(std::span<const Sprite> sprites, const QColor& colour,
                                    const QRectF& place, float ratio);

/// The renderer for exports and for machines without OpenGL.
class PainterCanvas final : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter);

    [[nodiscard]] double pixelRatio() const override;
    void clip(const QRectF& rect) override;
    void fill(const QRectF& rect, const QColor& colour) override;
    void disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) override;
    void line(const QPolygonF& points, const Pen& pen) override;
    void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) override;
    void area(const QPolygonF& top, double base, const QColor& colour) override;
    void polygon(const QPolygonF& corners, const QColor& colour) override;
    void image(const QImage& image, const QRectF& rect) override;
    void sprites(std::span<const Sprite> sprites, const QColor& colour) override;
    void caption(const Caption& caption, QPointF topLeft) override;

private:
    /// The rectangle that shapes are clipped to. QPainter takes seconds to draw a
    /// shape that runs far off the screen.
    [[nodiscard]] QRectF reach() const;

    QPainter* painter_;
    QRectF clip_;
    double radiiDrawn_ = 0; ///< Their sum, which measures the time that discs have taken.
};

} // namespace ui
