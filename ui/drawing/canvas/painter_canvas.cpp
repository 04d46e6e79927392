#include "canvas/painter_canvas.h"
#include "canvas/clipping.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>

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

/// A disc with its radius rounded to a quarter of a pixel, from a cache of the latest ones.
QImage imageOfDisc(double radius, const QColor& colour, const Pen& rim, double ratio) {
    constexpr qsizetype mostBytes = 32'000'000;
    static QCache<QList<qint64>, QImage> cache(mostBytes);
    const int quarters = qRound(4 * radius * ratio);
    QColor inside = colour;
    inside.setAlpha((colour.alpha() + 2) / 5 * 5); // Fading discs share their images too.
    const QList<qint64> key{quarters, inside.rgba(), rim.colour.rgba(), qRound64(100 * rim.width),
                            qRound64(100 * ratio)};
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
        paintDisc(painter, QPointF(side, side) / (2 * ratio), quarters / (4 * ratio), inside, rim);
    }
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

// Adds one spot to an image of opacities.
void splat(const Sprite& spot, QImage& cover) {
    const auto within = [](float place, int size) {
        return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(size)));
    };
    const int left = within(spot.x - spot.radius, cover.width());
    const int right = within(spot.x + spot.radius + 1, cover.width());
    const int bottom = within(spot.y + spot.radius + 1, cover.height());
    const float perRadiusSquared = 1 / (spot.radius * spot.radius);
    for (int y = within(spot.y - spot.radius, cover.height()); y < bottom; ++y) {
        uchar* row = cover.scanLine(y);
        const float dy = static_cast<float>(y) + 0.5F - spot.y;
        for (int x = left; x < right; ++x) {
            const float dx = static_cast<float>(x) + 0.5F - spot.x;
            const float fade = std::max(0.0F, 1 - (dx * dx + dy * dy) * perRadiusSquared);
            row[x] +=
                static_cast<uchar>(static_cast<float>(255 - row[x]) * fade * fade * spot.opacity);
        }
    }
}

} // namespace

QImage withSharpCells(const QImage& image) {
    constexpr int enough = 1600;
    return image.scaled(image.size() *
                        std::max(1, enough / std::max(image.width(), image.height())));
}

// Writing straight into an image is many times faster than drawing each spot as a shape.
QImage imageOfSprites(std::span<const Sprite> sprites, const QColor& colour, const QRectF& place,
                      float ratio) {
    QImage cover((place.size() * ratio).toSize(), QImage::Format_Indexed8);
    QList<QRgb> shades;
    for (int alpha = 0; alpha < 256; ++alpha) {
        shades << qRgba(colour.red(), colour.green(), colour.blue(), alpha);
    }
    cover.setColorTable(shades);
    cover.fill(0);
    const auto left = static_cast<float>(place.left());
    const auto top = static_cast<float>(place.top());
    for (const auto& [x, y, radius, opacity] : sprites) {
        splat({(x - left) * ratio, (y - top) * ratio, radius * ratio, opacity}, cover);
    }
    return cover;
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
        const QImage image = imageOfDisc(radius, colour, rim, pixelRatio());
        const QSizeF half = image.deviceIndependentSize() / 2;
        painter_->drawImage(centre - QPointF(half.width(), half.height()), image);
    } else {
        paintDisc(*painter_, centre, radius, colour, rim);
    }
}

void PainterCanvas::line(const QPolygonF& points, const Pen& pen) {
    painter_->setPen(qtPen(pen));
    // Stroking takes time quadratic in the number of crossings, so long curves go in pieces.
    const qsizetype longest = pen.dashed ? 256 : 16;
    const QRectF near = reach();
    QPolygonF piece;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (const std::optional<QLineF> part = partWithin(near, {points[i - 1], points[i]});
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
    if (!reach().intersects(corners.boundingRect())) {
        return;
    }
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->drawPolygon(corners);
}

void PainterCanvas::triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) {
    polygon({a, b, c}, colour);
}

void PainterCanvas::area(const QPolygonF& top, double base, const QColor& colour) {
    if (!top.isEmpty()) {
        QPolygonF shape = top;
        shape << QPointF(top.last().x(), base) << QPointF(top.first().x(), base);
        for (QPointF& point : shape) {
            point.setY(std::clamp(point.y(), reach().top(), reach().bottom()));
        }
        polygon(shape, colour);
    }
}

void PainterCanvas::image(const QImage& image, const QRectF& rect) {
    const bool toPdf = painter_->paintEngine()->type() == QPaintEngine::Pdf;
    painter_->drawImage(rect, toPdf ? withSharpCells(image) : image);
}

void PainterCanvas::sprites(std::span<const Sprite> sprites, const QColor& colour) {
    const auto ratio = static_cast<float>(pixelRatio());
    painter_->drawImage(clip_, imageOfSprites(sprites, colour, clip_, ratio));
}

void PainterCanvas::caption(const Caption& caption, QPointF topLeft) {
    caption.paint(*painter_, topLeft);
}

} // namespace ui
