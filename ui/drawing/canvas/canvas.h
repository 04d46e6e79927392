#pragma once

#include <QColor>
#include <QImage>
#include <QPolygonF>
#include <QString>

#include <array>
#include <span>

class QPainter;

namespace ui {

struct Pen {
    QColor colour = Qt::transparent;
    double width = 0;
    bool dashed = false;
};

/// The lengths of a dash and of a gap, in pen widths.
inline constexpr double dashLength = 3;
inline constexpr double gapLength = 2.5;

/// How a ball is lit: its colour changes with the distance from a highlight. Lengths are in radii.
struct BallShading {
    static constexpr QPointF highlight{-0.35, -0.4};
    static constexpr double reach = 1.5;

    /// The colours at the highlight, at half the reach, and at the reach.
    [[nodiscard]] static std::array<QColor, 3> shadesOf(const QColor& colour);
};

/// A spot whose opacity falls off as (1 − d²/r²)² with the distance d from its centre. With a tail
/// it is a streak that fades towards its end.
struct Sprite {
    float x;
    float y;
    float radius;
    float opacity;
    float tailX = 0; ///< From the centre to the end of the streak.
    float tailY = 0;
    bool isCrystal = false; ///< A star with six arms instead. The tail is a unit vector along one.
};

/// A line of text, drawn on a filled box if it has a background colour.
struct Caption {
    QString text;
    QColor colour;
    double size = 12; ///< In pixels.
    bool bold = false;
    bool monospaced = false;
    QColor background = Qt::transparent;
    QColor border = Qt::transparent;

    [[nodiscard]] QSizeF extent() const;
    void paint(QPainter& painter, QPointF topLeft) const;
    /// Breaks the text into lines that fit a width. If there are too many, the
    /// last one is cut short.
    [[nodiscard]] std::vector<Caption> inLines(double width, std::size_t most,
                                               Qt::TextElideMode cut = Qt::ElideMiddle) const;
};

/// What a renderer must be able to draw, in device-independent pixels. All layout is done by shared
/// code, so every renderer puts things in the same places.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// Device pixels per canvas pixel.
    [[nodiscard]] virtual double pixelRatio() const = 0;
    virtual void clip(const QRectF& rect) = 0;
    virtual void fill(const QRectF& rect, const QColor& colour) = 0;
    virtual void disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) = 0;
    /// A disc that is shaded to look round.
    virtual void ball(QPointF centre, double radius, const QColor& colour) = 0;
    virtual void line(const QPolygonF& points, const Pen& pen) = 0;
    virtual void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) = 0;
    /// Fills between a curve that runs from left to right and a horizontal line. The colour
    /// changes evenly from the curve's highest point to that line.
    virtual void area(const QPolygonF& top, double base, const QColor& colour,
                      const QColor& atBase) = 0;
    /// Fills any closed shape. Where it overlaps itself, the even-odd rule applies.
    virtual void polygon(const QPolygonF& corners, const QColor& colour) = 0;
    /// Stretches an image without smoothing, so that cells stay square.
    virtual void image(const QImage& image, const QRectF& rect) = 0;
    virtual void sprites(std::span<const Sprite> sprites, const QColor& colour) = 0;
    virtual void caption(const Caption& caption, QPointF topLeft) = 0;

    void segment(QPointF from, QPointF to, const Pen& pen) { line({from, to}, pen); }
    void frame(const QRectF& rect, const Pen& pen) { line(QPolygonF(rect), pen); }
    void arrow(QPointF from, QPointF to, const Pen& pen);
    /// Writes lines one under the other, and returns the rectangle that they cover.
    QRectF writeLines(std::span<const Caption> lines, QPointF top, Qt::Alignment side);
    /// Puts the named side or corner of the caption at a point, and returns its rectangle.
    QRectF write(const Caption& text, QPointF at, Qt::Alignment side = Qt::AlignCenter);
};

} // namespace ui
