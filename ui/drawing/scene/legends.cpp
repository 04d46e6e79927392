#include "scene/legends.h"

#include "text/wording.h"

namespace ui {
namespace {

void paintLegendEntry(Canvas& canvas, const BranchPicture& branchPicture, QPointF topLeft,
                      double width, bool dashed, const Picture& picture) {
    const double size = picture.magnification;
    const QPointF middle = topLeft + QPointF(0, 11 * size);
    canvas.segment(middle, middle + QPointF(24 * size, 0),
                   {branchPicture.colour, 2.5 * size, dashed});
    canvas.write(Caption{branchPicture.name, picture.colours().ink, 13 * size}
                     .inLines(width - 42 * size, 1)
                     .front(),
                 middle + QPointF(28 * size, 0), Qt::AlignLeft);
}

QSizeF usualSizeOfBars(const Picture& picture) {
    return {230, 34 * static_cast<double>(picture.bars.size()) + 8};
}

} // namespace

QRectF barsPlace(const Picture& picture, const QRectF& pane) {
    // They shrink where the scene is too low for them.
    const QSizeF usual = usualSizeOfBars(picture);
    const QSizeF size =
        usual * std::clamp((pane.height() - 16) / usual.height(), 0.1, picture.magnification);
    return {pane.topRight() + QPointF(-8 - size.width(), 8), size};
}

QRectF legendPlace(std::span<const BranchPicture* const> branchPictures, const QRectF& pane,
                   const QRectF& bars, const Picture& picture) {
    const double size = picture.magnification;
    double width = 0;
    for (const BranchPicture* branchPicture : branchPictures) {
        width = std::max(width,
                         Caption{branchPicture->name, {}, 13 * size}.extent().width() + 44 * size);
    }
    width = std::min(width, pane.width() - 16);
    const QRectF box(pane.right() - width - 8, bars.isEmpty() ? pane.top() + 8 : bars.bottom() + 6,
                     width, (22 * static_cast<double>(branchPictures.size()) + 6) * size);
    return box.bottom() <= pane.bottom() ? box : QRectF(pane.topLeft() + QPointF(8, 8), box.size());
}

void paintLegend(Canvas& canvas, std::span<const BranchPicture* const> branchPictures,
                 const QRectF& box, const Picture& picture) {
    const double size = picture.magnification;
    canvas.fill(box, withOpacity(picture.colours().paper, 0.92));
    canvas.frame(box, {picture.colours().rule, 1});
    QPointF row = box.topLeft() + QPointF(8, 3) * size;
    for (const BranchPicture* branchPicture : branchPictures) {
        paintLegendEntry(canvas, *branchPicture, row, box.width(), branchPicture != &picture.main,
                         picture);
        row.ry() += 22 * size;
    }
}

void paintBars(Canvas& canvas, const Picture& picture, const QRectF& box) {
    const double size = box.height() / usualSizeOfBars(picture).height();
    canvas.fill(box, withOpacity(picture.colours().paper, 0.92));
    canvas.frame(box, {picture.colours().rule, 1});
    double largest = std::numeric_limits<double>::min();
    for (const Bar& bar : picture.bars) {
        largest = std::max(largest, std::abs(bar.value));
    }
    QRectF row = box.adjusted(8 * size, 4 * size, -8 * size, 0);
    for (std::size_t i = 0; i < picture.bars.size(); ++i) {
        const auto& [label, value] = picture.bars[i];
        canvas.write(Caption{label, picture.colours().ink, 12 * size}
                         .inLines(row.width() - 56 * size, 1)
                         .front(),
                     row.topLeft(), Qt::AlignLeft | Qt::AlignTop);
        canvas.write({sayNumber(value, 4), picture.colours().ink, 12 * size, true}, row.topRight(),
                     Qt::AlignRight | Qt::AlignTop);
        canvas.fill(
            {row.left(), row.top() + 19 * size, row.width() * std::abs(value) / largest, 10 * size},
            picture.colours().series(i));
        row.translate(0, 34 * size);
    }
}

} // namespace ui
