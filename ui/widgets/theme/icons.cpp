#include "theme/icons.h"
#include "theme/look.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmap>

namespace ui {
namespace {

// The tools are outlines, so that they stay lighter than the buttons of playback.
void drawTool(QPainter& painter, Glyph glyph, const QColor& colour) {
    painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withOpacity(colour, 0.12));
    if (glyph == Glyph::pointer) {
        painter.drawPolygon(QPolygonF(
            {{6, 2}, {19, 14}, {13.5, 14.5}, {16.5, 21}, {13.5, 22}, {10.5, 16}, {6, 19}}));
    } else if (glyph == Glyph::eraser) {
        painter.drawPolygon(QPolygonF({{14, 3}, {22, 11}, {12, 21}, {7, 21}, {2, 15}}));
        painter.drawLines(QList<QLine>{QLine(7, 10, 15, 18), QLine(12, 21, 21, 21)});
    } else if (glyph == Glyph::finger) {
        painter.drawPolygon(QPolygonF({{8, 14},
                                       {8, 3},
                                       {10, 2},
                                       {12, 3},
                                       {12, 10},
                                       {20, 12},
                                       {19, 22},
                                       {9, 22},
                                       {3, 14},
                                       {5, 12}}));
    } else if (glyph == Glyph::ruler) {
        painter.drawPolygon(QPolygonF({{1, 17}, {17, 1}, {23, 7}, {7, 23}}));
        painter.drawLines(
            QList<QLine>{QLine(5, 13, 8, 16), QLine(9, 9, 11, 11), QLine(13, 5, 16, 8)});
    } else if (glyph == Glyph::protractor) {
        painter.drawChord(QRectF(1, 6, 22, 26), 0, 180 * 16);
        painter.drawLines(
            QList<QLine>{QLine(12, 19, 19, 10), QLine(12, 6, 12, 9), QLine(5, 10, 7, 12)});
    } else if (glyph == Glyph::stopwatch) {
        painter.drawEllipse(QPointF(12, 14), 8.5, 8.5);
        painter.drawLines(QList<QLine>{QLine(9, 2, 15, 2), QLine(12, 2, 12, 5),
                                       QLine(12, 14, 15, 10), QLine(19, 7, 20, 6)});
    } else {
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF({{3, 9}, {3, 3}, {9, 3}}));
            painter.translate(24, 0);
            painter.rotate(90);
        }
        painter.drawEllipse(QPointF(12, 12), 3, 3);
    }
}

// Draws a glyph in a square of 24 × 24 units.
void draw(QPainter& painter, Glyph glyph, const QColor& colour) {
    const auto wedge = [&](double base, double tip) {
        painter.drawPolygon(QPolygonF({{base, 4}, {tip, 12}, {base, 20}}));
    };
    const auto bar = [&](double left, double width = 3) {
        painter.drawRect(QRectF(left, 4, width, 16));
    };
    switch (glyph) {
    case Glyph::start:
        bar(4);
        wedge(20, 8);
        break;
    case Glyph::backwards:
        wedge(11, 1);
        wedge(21, 11);
        break;
    case Glyph::stepBack:
        wedge(14, 3);
        bar(16);
        break;
    case Glyph::play:
        wedge(7, 21);
        break;
    case Glyph::pause:
        bar(6, 4);
        bar(14, 4);
        break;
    case Glyph::stepForward:
        bar(5);
        wedge(10, 21);
        break;
    case Glyph::reset:
        painter.drawPolygon(QPolygonF({{2, 3}, {11, 10}, {2, 11}}));
        painter.setPen(QPen(colour, 2.5));
        painter.drawArc(QRectF(5, 5, 15, 15), 150 * 16, -310 * 16);
        break;
    case Glyph::pin:
        painter.drawPolygon(QPolygonF({{7, 3},
                                       {17, 3},
                                       {15, 6},
                                       {15, 11},
                                       {19, 15},
                                       {13, 15},
                                       {12, 23},
                                       {11, 15},
                                       {5, 15},
                                       {9, 11},
                                       {9, 6}}));
        break;
    case Glyph::swatch:
        painter.drawEllipse(QRectF(3, 3, 18, 18));
        break;
    case Glyph::window:
        painter.drawRect(QRectF(3, 4, 18, 4));
        painter.setPen(QPen(colour, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(4, 5, 16, 14);
        break;
    case Glyph::cross:
        painter.setPen(QPen(colour, 2.5));
        painter.drawLine(5, 5, 19, 19);
        painter.drawLine(19, 5, 5, 19);
        break;
    case Glyph::up:
    case Glyph::down: {
        const double rise = glyph == Glyph::up ? 5 : -5;
        painter.setPen(QPen(colour, 3));
        painter.drawPolyline(QPolygonF({{3, 12 + rise}, {12, 12 - rise}, {21, 12 + rise}}));
        break;
    }
    case Glyph::logo:
        painter.drawRoundedRect(QRectF(0, 0, 24, 24), 5, 5);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(5, 18), 1.5, 1.5);
        painter.drawEllipse(QPointF(9, 11), 2, 2);
        painter.drawEllipse(QPointF(17, 8), 3.5, 3.5);
        break;
    default:
        drawTool(painter, glyph, colour);
    }
}

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, std::function<QColor(QIcon::State)> colour)
        : glyph_(glyph), colour_(std::move(colour)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const QColor colour = withOpacity(colour_(state), mode == QIcon::Disabled ? 0.4 : 1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour);
        draw(*painter, glyph_, colour);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(actualSize(size, mode, state));
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_, colour_); }

private:
    Glyph glyph_;
    std::function<QColor(QIcon::State)> colour_;
};

} // namespace

QIcon iconOf(Glyph glyph, const QColor& colour) {
    return QIcon(new GlyphEngine(glyph, [colour](QIcon::State) { return colour; }));
}

QIcon iconOf(Glyph glyph, QColor Palette::* colour, QColor Palette::* checked) {
    return QIcon(new GlyphEngine(glyph, [colour, checked](QIcon::State state) {
        return colours().*(state == QIcon::On && checked != nullptr ? checked : colour);
    }));
}

} // namespace ui
