#include "composing/slide_parts.h"

#include "canvas/canvas.h"
#include "images/image_file.h"
#include "text/wording.h"

#include <QPainter>

namespace ui {
namespace {

constexpr double sideMargin = 32;

void paintSlideImage(QPainter& painter, const QByteArray& bytes, const QRectF& room,
                     const Palette& palette) {
    try {
        const ImageFile image(bytes);
        QRectF place({}, QSizeF(image.size()).scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        const QSize pixels = painter.deviceTransform().mapRect(place).size().toSize();
        painter.drawImage(place, image.render(pixels.expandedTo({1, 1})));
    } catch (const simcore::BadInput&) { // The file was edited by hand.
        Caption{"⚠", palette.warning, 48}.paint(painter, room.center());
    }
}

} // namespace

SlideHeading::SlideHeading(const Slide& slide, Shows shows, const Palette& palette, QSizeF whole)
    : unit_(slideUnit(whole)) {
    const bool asks = shows != Shows::title && !slide.question.isEmpty();
    if (!slide.title.isEmpty() && !(asks && slide.showsScene)) {
        addBand(slide.title, palette, Qt::transparent, whole);
    }
    if (asks) {
        Palette inverted = palette;
        inverted.ink = palette.paper;
        addBand(slide.question, inverted, palette.accent, whole);
    }
    if (shows != Shows::title && !slide.choices.isEmpty()) {
        addChoices(slide, shows == Shows::answer, palette, whole);
    }
}

void SlideHeading::addBand(const QString& words, const Palette& palette, const QColor& fill,
                           QSizeF whole) {
    const QPointF corner(sideMargin * unit_, height_ + 14 * unit_);
    SetText text(lineWithFormulas(words), palette, (fill.alpha() > 0 ? 36 : 40) * unit_,
                 {whole.width() - 2 * corner.x(), whole.height() / 5}, QFont::DemiBold);
    const double height = text.height() + (fill.alpha() > 0 ? 26 : 18) * unit_;
    cards_.push_back({{0, height_, whole.width(), height}, fill, Qt::transparent});
    texts_.emplace_back(corner, std::move(text));
    height_ += height;
}

// Beside a scene or a text the choices stand in rows, and on their own one under the other.
void SlideHeading::addChoices(const Slide& slide, bool marksRight, const Palette& palette,
                              QSizeF whole) {
    const qsizetype count = slide.choices.size();
    const bool areAlone = !slide.showsScene && !slide.hasPage();
    const bool areShort = std::ranges::all_of(
        slide.choices, [](const QString& choice) { return choice.size() <= 30; });
    const qsizetype columns = areAlone ? 1 : std::min<qsizetype>(count, areShort ? 4 : 2);
    const qsizetype rows = (count + columns - 1) / columns;
    const double gap = (areAlone ? 18 : 10) * unit_;
    const double size = (areAlone ? 36 : 28) * unit_;
    const double room = areAlone ? whole.height() - height_ - gap : whole.height() / 3.5;
    const double pitch =
        (whole.width() - 2 * sideMargin * unit_ + gap) / static_cast<double>(columns);
    const QSizeF roomOfWords(pitch - 2 * gap - 1.9 * size,
                             std::max(size / 2, room / static_cast<double>(rows) - 3 * gap));

    for (qsizetype first = 0; first < count; first += columns) {
        const std::size_t firstCard = cards_.size();
        double tallest = 0;
        for (qsizetype i = first; i < std::min(count, first + columns); ++i) {
            const bool isRight = marksRight && slide.rightChoice == i;
            Palette colours = palette;
            colours.ink = marksRight && slide.rightChoice && !isRight ? palette.muted : palette.ink;
            const QPointF corner(sideMargin * unit_ + static_cast<double>(i - first) * pitch,
                                 height_ + gap);
            cards_.push_back({{corner, QSizeF(pitch - gap, 0)},
                              isRight ? blend(palette.paper, palette.third, 0.25) : palette.panel,
                              isRight ? palette.third : palette.rule,
                              8 * unit_});
            texts_.emplace_back(
                corner + QPointF(1.9 * size, gap),
                SetText(lineWithFormulas(slide.choices[i]), colours, size, roomOfWords));
            tallest = std::max(tallest, texts_.back().second.height());
            colours.ink = isRight ? palette.ink : palette.accent;
            texts_.emplace_back(corner + QPointF(size / 2, gap),
                                SetText(lineWithFormulas(isRight ? "✓" : letterOfChoice(i)),
                                        colours, size, {2 * size, roomOfWords.height()},
                                        QFont::Bold));
        }
        for (Card& card : std::span(cards_).subspan(firstCard)) {
            card.place.setHeight(tallest + 2 * gap);
        }
        height_ += tallest + 3 * gap;
    }
    height_ += gap;
}

void SlideHeading::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [place, fill, edge, rounding] : cards_) {
        painter.setPen(QPen(edge, 2 * unit_));
        painter.setBrush(fill);
        painter.drawRoundedRect(place, rounding, rounding);
    }
    for (const auto& [corner, text] : texts_) {
        text.paint(painter, corner);
    }
}

double pageShareOf(const Slide& slide) {
    if (!slide.showsScene) {
        return 1;
    }
    return slide.hasPage() ? 0.36 : 0;
}

void paintPage(QPainter& painter, const Slide& slide, const Palette& palette, const QRectF& place,
               QSizeF whole) {
    const double unit = slideUnit(whole);
    QRectF room = place - QMarginsF(sideMargin, 20, slide.showsScene ? 12 : sideMargin, 24) * unit;
    if (room.isEmpty()) {
        return;
    }
    if (!slide.text.trimmed().isEmpty()) {
        // The image goes beside the text in a wide place, and otherwise under it.
        const bool isWide = room.width() > room.height();
        const double share = slide.image.isEmpty() ? 1 : 0.52;
        const QSizeF size(room.width() * (isWide ? share : 1),
                          room.height() * (isWide ? 1 : share));
        const SetText text(parseMarkdown(slide.text), palette, (slide.showsScene ? 30 : 35) * unit,
                           size);
        text.paint(painter,
                   room.topLeft() + QPointF(0, isWide ? (size.height() - text.height()) / 4 : 0));
        room -= isWide ? QMarginsF(size.width() + 24 * unit, 0, 0, 0)
                       : QMarginsF(0, text.height() + 16 * unit, 0, 0);
    }
    if (!slide.image.isEmpty()) {
        paintSlideImage(painter, slide.image, room, palette);
    }
}

} // namespace ui
