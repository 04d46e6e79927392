#include "canvas/canvas.h"
#include "canvas/palette.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

QFont fontOf(const Caption& caption) {
    QFont font = QGuiApplication::font();
    if (caption.monospaced) {
        font.setFamilies({"Noto Sans Mono", "monospace"});
        font.setStyleHint(QFont::Monospace);
    }
    font.setPixelSize(std::max(1, qRound(caption.size)));
    font.setWeight(caption.bold ? QFont::DemiBold : QFont::Normal);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

std::array<QColor, 3> BallShading::shadesOf(const QColor& colour) {
    return {blend(colour, Qt::white, 0.5), colour.rgb(), blend(colour, Qt::black, 0.35)};
}

QSizeF Caption::extent() const {
    const double padding = size * (border.alpha() > 0 ? 0.6 : 0.2);
    return {std::ceil(QFontMetricsF(fontOf(*this)).horizontalAdvance(text) + 2 * padding),
            std::ceil(size * 1.25 + padding)};
}

void Caption::paint(QPainter& painter, QPointF topLeft) const {
    const QRectF plate(topLeft, extent());
    if (background.alpha() > 0) {
        painter.setPen(border.alpha() > 0 ? QPen(border, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(background);
        painter.drawRoundedRect(plate.adjusted(1, 1, -1, -1), 4, 4);
    }
    painter.setFont(fontOf(*this));
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
}

std::vector<Caption> Caption::inLines(double width, std::size_t most, Qt::TextElideMode cut) const {
    const double excess = extent().width() - width;
    if (excess <= 0) {
        return {*this};
    }
    const QFontMetricsF metrics(fontOf(*this));
    const double room = metrics.horizontalAdvance(text) - excess;
    QTextLayout layout(text, fontOf(*this));
    layout.beginLayout();
    std::vector<Caption> lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most;
         line = layout.createLine()) {
        line.setLineWidth(room);
        const QString words =
            text.mid(line.textStart(), lines.size() + 1 < most ? line.textLength() : -1);
        lines.emplace_back(*this).text = metrics.elidedText(words.trimmed(), cut, room + 1);
    }
    layout.endLayout();
    return lines;
}

QRectF Canvas::writeLines(std::span<const Caption> lines, QPointF top, Qt::Alignment side) {
    QRectF place;
    for (const Caption& each : lines) {
        place |= write(each, top, side | Qt::AlignTop);
        top.ry() += each.background.alpha() > 0 ? each.extent().height() - 2 : each.size * 1.12;
    }
    return place;
}

void Canvas::arrow(QPointF from, QPointF to, const Pen& pen) {
    const double length = QLineF(from, to).length();
    if (length < 1) {
        return;
    }
    const double head = std::min(length, 3 + 3.2 * pen.width);
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - along * head;
    if (length > head) {
        segment(from, neck, pen);
    }
    triangle(to, neck + across * head * 0.45, neck - across * head * 0.45, pen.colour);
}

QRectF Canvas::write(const Caption& text, QPointF at, Qt::Alignment side) {
    const QSizeF size = text.extent();
    const auto share = [side](Qt::AlignmentFlag low, Qt::AlignmentFlag high) {
        return 0.5 - (side.testFlag(low) ? 0.5 : 0) + (side.testFlag(high) ? 0.5 : 0);
    };
    const QPointF topLeft(
        std::round(at.x() - size.width() * share(Qt::AlignLeft, Qt::AlignRight)),
        std::round(at.y() - size.height() * share(Qt::AlignTop, Qt::AlignBottom)));
    if (!text.text.isEmpty()) {
        caption(text, topLeft);
    }
    return {topLeft, size};
}

} // namespace ui
