#include "render/picture.h"

#include "text/wording.h"

#include <algorithm>

namespace ui {
namespace {

using simcore::Inset;
using simcore::Scene;

/// What is left for the scenes, beside or above the strip of an inset.
QRectF withoutStrip(const Picture& picture, const QRectF& whole) {
    const Scene& scene = *picture.main.scene;
    const double size = picture.magnification;
    const auto inset = std::ranges::find(scene.insets, Inset::Place::beside, &Inset::place);
    if (inset == scene.insets.end()) {
        return whole;
    }
    // In a narrow pane a diagram goes below, or the scene would shrink to a stamp.
    const bool isWide = !picture.isSideBySide() && !scene.stretched &&
                        scene.bounds.size().x > 2 * scene.bounds.size().y;
    if (inset->scene.world && whole.width() < whole.height() * (isWide ? 1.6 : 1)) {
        return whole - QMarginsF(0, 0, 0, std::round(std::min(260 * size, whole.height() / 2)));
    }
    return whole - QMarginsF(0, 0, std::round(std::min(240 * size, whole.width() / 2)), 0);
}

/// Two of these are larger one above the other.
bool isLongAndLow(const Scene& scene) {
    return !scene.camera && !scene.stretched && scene.bounds.size().x > 3 * scene.bounds.size().y;
}

// A scene with axes leaves room for their numbers.
Projection projectionOf(const Scene& scene, const Picture& picture, const QRectF& pane) {
    const double size = picture.magnification;
    const QMarginsF margins = scene.world ? QMarginsF(44, 12, 20, 26) * size : QMarginsF();
    QRectF area = pane - margins;
    // The scene makes room on its right for the legend, the bars and the close-up.
    const bool overlaid =
        picture.explaining || !picture.bars.empty() || (picture.other && !picture.isSideBySide());
    if (overlaid && !scene.camera && (picture.explaining || !scene.stretched)) {
        // The legend alone is small, so for it the scene only moves and doesn't shrink.
        const double fitted =
            std::min(area.width(), area.height() * scene.bounds.size().x / scene.bounds.size().y);
        const double least =
            picture.explaining || !picture.bars.empty() ? area.width() * 0.6 : fitted;
        area.setWidth(std::max(area.width() - 240 * size, least));
    }
    return {scene, picture.view, area};
}

double barsHeight(const Picture& picture) {
    return (34 * static_cast<double>(picture.bars.size()) + 8) * picture.magnification;
}

void paintLegendEntry(Canvas& canvas, const Take& take, QPointF topLeft, double width, bool dashed,
                      const Picture& picture) {
    const double size = picture.magnification;
    const QPointF middle = topLeft + QPointF(0, 11 * size);
    canvas.segment(middle, middle + QPointF(24 * size, 0), {take.colour, 2.5 * size, dashed});
    canvas.write(
        Caption{take.name, picture.colours().ink, 13 * size}.inLines(width - 42 * size, 1).front(),
        middle + QPointF(28 * size, 0), Qt::AlignLeft);
}

void paintLegend(Canvas& canvas, std::span<const Take* const> takes, const QRectF& pane,
                 const Picture& picture) {
    const double size = picture.magnification;
    double width = 0;
    for (const Take* take : takes) {
        width = std::max(width, Caption{take->name, {}, 13 * size}.extent().width() + 44 * size);
    }
    width = std::min(width, pane.width() - 16);
    const double below = picture.bars.empty() ? 0 : barsHeight(picture) + 6;
    const QRectF box(pane.right() - width - 8, pane.top() + 8 + below, width,
                     (22 * static_cast<double>(takes.size()) + 6) * size);
    canvas.fill(box, withOpacity(picture.colours().paper, 0.92));
    canvas.frame(box, {picture.colours().rule, 1});
    QPointF row = box.topLeft() + QPointF(8, 3) * size;
    for (const Take* take : takes) {
        paintLegendEntry(canvas, *take, row, width, take != &picture.main, picture);
        row.ry() += 22 * size;
    }
}

void paintBars(Canvas& canvas, const Picture& picture, QPointF topRight) {
    const double size = picture.magnification;
    const QRectF box(topRight.x() - 230 * size, topRight.y(), 230 * size, barsHeight(picture));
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

void paintInset(Canvas& canvas, const Scene& scene, const Text& title, const QRectF& box,
                const Picture& picture) {
    const double size = picture.magnification;
    const Palette& palette = picture.palette->forScene(scene);
    const Caption words{say(title), palette.muted, 12 * size, true, false, palette.paper};
    const double below =
        16 * static_cast<double>(words.inLines(box.width() - 6 * size - 6, 3).size());
    const QMarginsF margins =
        scene.world ? QMarginsF(44, below + 15, 14, 28) : QMarginsF(6, below + 7, 6, 6);
    ScenePainter painter(canvas, scene, Projection(scene, {}, box - margins * size), palette, size);
    painter.background(box);
    painter.grid();
    painter.shapes();
    painter.arrows({}, {}, simcore::noEntity);
    painter.words().heading(words, box.topLeft() + QPointF(6, 4) * size, Qt::AlignLeft);
    painter.labels();
    painter.axes(box);
    canvas.frame(box.adjusted(0.5, 0.5, -0.5, -0.5), {painter.palette().rule, 1});
}

// The same scene, flat and magnified, in a top corner that doesn't hide the detail.
void paintCloseUp(Canvas& canvas, const Scene& scene, simcore::Box detail, const QRectF& pane,
                  const Picture& picture) {
    Scene close{.bounds = detail,
                .yUp = scene.yUp,
                .stretched = scene.stretched,
                .night = scene.night,
                .cells = scene.cells,
                .areas = scene.areas,
                .lines = scene.lines,
                .discs = scene.discs,
                .arrows = scene.arrows};
    std::erase_if(close.discs, [&](const simcore::Disc& disc) {
        return disc.entity != simcore::noEntity && disc.entity != picture.selected &&
               disc.opacity < 0.8F;
    });
    for (simcore::Disc& disc : close.discs) {
        disc.opacity *= disc.radius > 0 ? 0.15F : 1;
    }
    const double side =
        std::min({240 * picture.magnification, pane.width() * 0.36, pane.height() * 0.62});
    const bool onLeft =
        projectionOf(scene, picture, pane).toScreen(detail.centre()).x() > pane.right() - side - 24;
    const QRectF box(onLeft ? pane.left() + 8 : pane.right() - side - 8, pane.top() + 8, side,
                     side);
    paintInset(canvas, close, TR("viewport", "Close-up"), box.toRect(), picture);
}

void paintTake(Canvas& canvas, const Take& take, const Take* ghost, const QRectF& pane,
               const Picture& picture) {
    const Scene& scene = *take.scene;
    const double size = picture.magnification;
    ScenePainter painter(canvas, scene, projectionOf(scene, picture, pane), *picture.palette, size);
    painter.background(pane);
    if (picture.display.grid) {
        painter.grid();
    }
    const auto paintPaths = [&painter](const Take& owner) {
        for (const Path& path : owner.paths) {
            painter.line(path.points, path.pen);
        }
        for (const Mark& mark : owner.marks) {
            painter.dot(mark.point, 3, mark.colour);
        }
    };
    painter.shapes(picture.selected, {picture.rasters, take.scene});
    paintPaths(take);
    if (ghost != nullptr) {
        painter.ghost(*ghost->scene, ghost->colour);
        paintPaths(*ghost);
    }

    // With a close-up, the arrows are named there.
    if (!scene.closeUp) {
        painter.arrows(picture.display, picture.vectorKinds, picture.selected);
    }
    if (&take == &picture.main && !picture.explaining && picture.interactive) {
        painter.handles();
    }
    const QStringList notes{take.note, say(scene.remark)};
    if (const QString words = notes.join("  ").trimmed(); !words.isEmpty()) {
        painter.words().heading(
            {words, picture.colours().ink, 13 * size, false, false, picture.colours().marker},
            {pane.center().x(), pane.top() + 8}, Qt::AlignHCenter);
    }
    painter.labels();
    if (picture.display.grid) {
        painter.axes(pane);
    }
    if (picture.other) {
        const std::array takes{&take, ghost};
        paintLegend(canvas, std::span(takes).first(ghost != nullptr ? 2 : 1), pane, picture);
    }
    for (const Inset& inset : scene.insets) {
        if (inset.place == Inset::Place::corner) {
            const double width = std::min(230 * size, pane.width() * 0.4);
            const QRectF box(pane.bottomRight() - QPointF(width + 8, width * 0.85 + 8),
                             QSizeF(width, width * 0.85));
            paintInset(canvas, inset.scene, inset.title, box.toRect(), picture);
        }
    }
    if (scene.closeUp) {
        paintCloseUp(canvas, scene, *scene.closeUp, pane, picture);
    }
}

} // namespace

QRectF Picture::mainPaneIn(const QRectF& whole) const {
    QRectF pane = withoutStrip(*this, whole);
    if (isSideBySide() && isLongAndLow(*main.scene)) {
        pane.setHeight(std::round(pane.height() / 2));
    } else if (isSideBySide()) {
        pane.setWidth(std::round(pane.width() / 2));
    }
    return pane;
}

Projection Picture::projectionIn(const QRectF& whole) const {
    return projectionOf(*main.scene, *this, mainPaneIn(whole));
}

void Picture::paint(Canvas& canvas, const QRectF& whole) const {
    const QRectF pane = mainPaneIn(whole);
    if (other && isSideBySide()) {
        QRectF second = pane;
        const bool stacked = isLongAndLow(*main.scene);
        second.moveTopLeft(stacked ? pane.bottomLeft() : pane.topRight());
        paintTake(canvas, main, nullptr, pane, *this);
        paintTake(canvas, *other, nullptr, second, *this);
        canvas.clip(whole);
        canvas.segment(second.topLeft(), pane.bottomRight(), {colours().rule, 2});
    } else {
        paintTake(canvas, main, other ? &*other : nullptr, pane, *this);
    }
    for (const Inset& inset : main.scene->insets) {
        if (inset.place == Inset::Place::beside) {
            const QRectF rest = withoutStrip(*this, whole);
            const QPointF corner =
                rest.width() < whole.width() ? rest.topRight() : rest.bottomLeft();
            paintInset(canvas, inset.scene, inset.title, QRectF(corner, whole.bottomRight()),
                       *this);
        }
    }
    canvas.clip(whole);
    if (!bars.empty() && !main.scene->closeUp) {
        paintBars(canvas, *this, pane.topRight() + QPointF(-8, 8));
    }
}

} // namespace ui
