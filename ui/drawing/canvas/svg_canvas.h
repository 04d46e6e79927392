#pragma once

#include "canvas/canvas.h"

#include <QXmlStreamWriter>

#include <set>

namespace ui {

/// Draws as SVG. Qt's own generator ignores clipping before version 6.7, so a zoomed scene
/// would spill over its neighbours.
class SvgCanvas final : public Canvas {
public:
    /// Takes the picture's size in pixels, and its size in the canvas's own coordinates.
    SvgCanvas(QSize size, QSizeF layout);

    [[nodiscard]] QByteArray finish();

    [[nodiscard]] double pixelRatio() const override { return 3; }
    void clip(const QRectF& rect) override;
    void fill(const QRectF& rect, const QColor& colour) override;
    void disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) override;
    void ball(QPointF centre, double radius, const QColor& colour) override;
    void line(const QPolygonF& points, const Pen& pen) override;
    void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) override;
    void area(const QPolygonF& top, double base, const QColor& colour,
              const QColor& atBase) override;
    void polygon(const QPolygonF& corners, const QColor& colour) override {
        shape("polygon", corners, colour);
    }
    void image(const QImage& image, const QRectF& rect) override;
    void sprites(std::span<const Sprite> sprites, const QColor& colour) override;
    void caption(const Caption& caption, QPointF topLeft) override;

private:
    void number(const char* name, double value);
    void place(const QRectF& rect);
    void colour(const QString& part, const QColor& value);
    void stroke(const Pen& pen);
    void stops(std::span<const QColor> colours);
    void circle(QPointF centre, double radius);
    void outline(const char* element, const QPolygonF& points);
    void shape(const char* element, const QPolygonF& points, const QColor& inside);

    QByteArray text_;
    QXmlStreamWriter xml_{&text_};
    QRectF clip_;
    int clips_ = 0;
    int gradients_ = 0;
    std::set<QRgb> ballColours_;
};

} // namespace ui
