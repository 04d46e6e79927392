#pragma once

#include "composing/set_text.h"
#include "run/bookmark.h"

// The parts of a slide that stand around its scene. Their letters grow with the whole slide.
namespace ui {

/// The title or the question across the top of a slide, with the choices under it.
class SlideHeading {
public:
    enum class Shows : std::uint8_t { title, question, answer };

    SlideHeading(const Slide& slide, Shows shows, const Palette& palette, QSizeF whole);

    [[nodiscard]] double height() const { return height_; }
    /// Paints it from the origin on.
    void paint(QPainter& painter) const;

private:
    struct Card {
        QRectF place;
        QColor fill;
        QColor edge;
        double rounding = 0;
    };

    void addBand(const QString& words, const Palette& palette, const QColor& fill, QSizeF whole);
    void addChoices(const Slide& slide, bool marksRight, const Palette& palette, QSizeF whole);

    std::vector<Card> cards_;
    std::vector<std::pair<QPointF, SetText>> texts_;
    double unit_;
    double height_ = 0;
};

/// The share of a slide's width that its text and image take.
[[nodiscard]] double pageShareOf(const Slide& slide);
/// Paints a slide's text and its image into a part of the whole slide.
void paintPage(QPainter& painter, const Slide& slide, const Palette& palette, const QRectF& place,
               QSizeF whole);

/// The size of a slide's letters and gaps, as a multiple of those at 1366 × 768.
[[nodiscard]] inline double slideUnit(QSizeF whole) {
    return std::max(0.4, std::min(whole.width() / 1200, whole.height() / 768));
}

} // namespace ui
