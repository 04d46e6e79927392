#include "canvas/painter_canvas.h"
#include "canvas/clipping.h"
#include "canvas/sprite_image.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <optional>

namespace ui {
namespace {

QPen qtPen(const Pen& pen) {
    if (pen.width <= 0) {
        return Qt::NoPen;
    }
    QPen result(pen.colour, pen.width, Qt::SolidLine, pen.dashed ? Qt::FlatCap : Qt::RoundCap,
                Qt::RoundJoin);
    if (pen.dashed) {
        result.setDashPattern({dashLength, gapLength});
    }
    return result;
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour,
               const Pen& rim) {
    painter.setPen(qtPen({rim.colour, rim.width}));
    painter.setBrush(colour.alpha() > 0 ? QBrush(colour) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

void paintBall(QPainter& painter, QPointF centre, double radius, const QColor& colour,
               const Pen& /*rim*/) {
    QRadialGradient light(centre + BallShading::highlight * radius, BallShading::reach * radius);
    double place = 0;
    for (QColor shade : BallShading::shadesOf(colour)) {
        shade.setAlpha(colour.alpha());
        light.setColorAt(place, shade);
        place += 0.5;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(centre, radius, radius);
}

/// A disc with its radius rounded to a quarter of a pixel, from a cache of the latest ones.
QImage imageOfDisc(double radius, const QColor& colour, const Pen& rim, bool isBall, double ratio) {
    constexpr qsizetype mostBytes = 32'000'000;
    static QCache<QList<qint64>, QImage> cache(mostBytes);
    const int quarters = qRound(4 * radius * ratio);
    QColor inside = colour;
    inside.setAlpha((colour.alpha() + 2) / 5 * 5); // Fading discs share their images too.
    const QList<qint64> key{quarters,
                            inside.rgba(),
                            rim.colour.rgba(),
                            qRound64(100 * rim.width),
                            qRound64(100 * ratio),
                            isBall ? 1 : 0};
    if (const QImage* known = cache.object(key)) {
        return *known;
    }
    const int side = 2 * qCeil(quarters / 4.0 + rim.width * ratio) + 2;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        (isBall ? paintBall : paintDisc)(painter, QPointF(side, side) / (2 * ratio),
                                         quarters / (4 * ratio), inside, rim);
    }
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

/// Qt's PDF loses the transparency of a gradient, but keeps that of an image.
void fillThroughImage(QPainter& painter, const QPolygonF& corners, const QLinearGradient& shades) {
    const QRectF place = corners.boundingRect();
    if (place.isEmpty()) {
        return;
    }
    QImage ramp(1, 128, QImage::Format_ARGB32_Premultiplied);
    ramp.fill(Qt::transparent);
    QPainter onRamp(&ramp);
    onRamp.scale(1 / place.width(), ramp.height() / place.height());
    onRamp.translate(-place.topLeft());
    onRamp.fillRect(place, shades);
    onRamp.end();
    QPainterPath outline;
    outline.addPolygon(corners);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawImage(place, ramp);
    painter.restore();
}

} // namespace

QImage withSharpCells(const QImage& image) {
    constexpr int enough = 1600;
    return image.scaled(image.size() *
                        std::max(1, enough / std::max(image.width(), image.height())));
}

PainterCanvas::PainterCanvas(QPainter& painter) : painter_(&painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

double PainterCanvas::pixelRatio() const { return painter_->deviceTransform().m11(); }

void PainterCanvas::clip(const QRectF& rect) {
    clip_ = rect;
    painter_->setClipRect(rect.toRect());
}

void PainterCanvas::fill(const QRectF& rect, const QColor& colour) {
    painter_->fillRect(rect, colour);
}

void PainterCanvas::disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) {
    round(centre, radius, colour, rim, false);
}

void PainterCanvas::ball(QPointF centre, double radius, const QColor& colour) {
    round(centre, radius, colour, {}, true);
}

void PainterCanvas::round(QPointF centre, double radius, const QColor& colour, const Pen& rim,
                          bool isBall) {
    const double outer = radius + rim.width;
    if (!reach().adjusted(-outer, -outer, outer, outer).contains(centre)) {
        return;
    }
    // Drawing a smooth disc takes ten times as long as copying one. In a crowd nobody sees that
    // the copies are rounded to whole pixels.
    constexpr double crowd = 4000;
    radiiDrawn_ += radius;
    const bool isScreen = painter_->device()->devType() == QInternal::Widget;
    if (radiiDrawn_ > crowd && isScreen && outer * pixelRatio() < 100) {
        const QImage image = imageOfDisc(radius, colour, rim, isBall, pixelRatio());
        const QSizeF half = image.deviceIndependentSize() / 2;
        painter_->drawImage(centre - QPointF(half.width(), half.height()), image);
    } else {
        (isBall ? paintBall : paintDisc)(*painter_, centre, radius, colour, rim);
    }
}

void PainterCanvas::line(const QPolygonF& points, const Pen& pen) {
    painter_->setPen(qtPen(pen));
    // Stroking takes time quadratic in the number of crossings, so long curves go in pieces.
    const qsizetype longest = pen.dashed ? 256 : 16;
    const QRectF shown = reach();
    QPolygonF piece;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (const std::optional<QLineF> part = partWithin(shown, {points[i - 1], points[i]});
            part && part->p1() != part->p2()) { // A stroke of no length is an error in a PDF.
            if (piece.isEmpty() || piece.last() != part->p1() || piece.size() > longest) {
                painter_->drawPolyline(std::exchange(piece, {part->p1()}));
            }
            piece << part->p2();
        }
    }
    painter_->drawPolyline(piece);
}

QRectF PainterCanvas::reach() const {
    return (clip_.isEmpty() ? QRectF(painter_->window()) : clip_).adjusted(-20, -20, 20, 20);
}

void PainterCanvas::polygon(const QPolygonF& corners, const QColor& colour) {
    shape(corners, colour);
}

void PainterCanvas::shape(const QPolygonF& corners, const QBrush& inside) {
    if (!reach().intersects(corners.boundingRect())) {
        return;
    }
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(inside);
    painter_->drawPolygon(corners);
}

void PainterCanvas::triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) {
    polygon({a, b, c}, colour);
}

void PainterCanvas::area(const QPolygonF& top, double base, const QColor& colour,
                         const QColor& atBase) {
    if (!top.isEmpty()) {
        QPolygonF corners = top;
        corners << QPointF(top.last().x(), base) << QPointF(top.first().x(), base);
        for (QPointF& point : corners) {
            point.setY(std::clamp(point.y(), reach().top(), reach().bottom()));
        }
        QLinearGradient shades(0, top.boundingRect().top(), 0, base);
        shades.setStops({{0, colour}, {1, atBase}});
        if (colour != atBase && painter_->paintEngine()->type() == QPaintEngine::Pdf) {
            fillThroughImage(*painter_, corners, shades);
        } else {
            shape(corners, colour == atBase ? QBrush(colour) : QBrush(shades));
        }
    }
}

void PainterCanvas::image(const QImage& image, const QRectF& rect) {
    const bool toPdf = painter_->paintEngine()->type() == QPaintEngine::Pdf;
    painter_->drawImage(rect, toPdf ? withSharpCells(image) : image);
}

void PainterCanvas::sprites(std::span<const Sprite> sprites, const QColor& colour) {
    const auto ratio = static_cast<float>(pixelRatio());
    // QPainter would premultiply each pixel, and not just the table of colours.
    painter_->drawImage(clip_, imageOfSprites(sprites, colour, clip_, ratio)
                                   .convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

void PainterCanvas::caption(const Caption& caption, QPointF topLeft) {
    caption.paint(*painter_, topLeft);
}

} // namespace ui
