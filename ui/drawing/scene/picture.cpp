#include "scene/picture.h"

#include "scene/comparison.h"
#include "scene/legends.h"
#include "text/wording.h"

#include <algorithm>

namespace ui {
namespace {

using simcore::Inset;
using simcore::Scene;

/// The area that is left for the scenes, once a strip is set aside for an inset.
QRectF withoutStrip(const Picture& picture, const QRectF& whole) {
    const Scene& scene = *picture.main.scene;
    const double size = picture.magnification;
    const auto inset = std::ranges::find(scene.insets, Inset::Place::beside, &Inset::place);
    if (inset == scene.insets.end()) {
        return whole;
    }
    // In a narrow pane the inset goes below, or the scene would become tiny.
    const bool isWide = !picture.isSideBySide() && !scene.stretched &&
                        scene.bounds.size().x > 2 * scene.bounds.size().y;
    if (inset->scene.world && whole.width() < whole.height() * (isWide ? 1.6 : 1)) {
        return whole - QMarginsF(0, 0, 0, std::round(std::min(260 * size, whole.height() / 2)));
    }
    return whole - QMarginsF(0, 0, std::round(std::min(240 * size, whole.width() / 2)), 0);
}

/// Whether a scene is so wide that two of them fit better stacked than side by side.
bool isVeryWide(const Scene& scene) {
    return !scene.camera && !scene.stretched && scene.bounds.size().x > 3 * scene.bounds.size().y;
}

/// The height reserved for the close-up at the top of an upright pane. Zero in a wide pane, where
/// the close-up goes on the right.
double closeUpHeight(const Picture& picture, const QRectF& pane) {
    return pane.height() > 0.95 * pane.width()
               ? std::min(260 * picture.magnification, pane.height() * 0.42)
               : 0;
}

// A scene with axes leaves room for their numbers.
Projection projectionOf(const Scene& scene, const Picture& picture, const QRectF& pane) {
    const double size = picture.magnification;
    const QMarginsF margins = scene.world ? QMarginsF(44, 12, 20, 26) * size : QMarginsF();
    QRectF area = pane - margins;
    // The scene makes room on its right for the legend, the bars and the close-up.
    const bool overlaid =
        picture.hasCloseUp || !picture.bars.empty() || (picture.other && !picture.isSideBySide());
    if (const double band = closeUpHeight(picture, pane);
        picture.hasCloseUp && !scene.camera && band > 0) {
        area.setTop(area.top() + band + 8);
    } else if (overlaid && !scene.camera && (picture.hasCloseUp || !scene.stretched)) {
        // The legend alone is small, so for it the scene only moves and doesn't shrink.
        const double fitted =
            std::min(area.width(), area.height() * scene.bounds.size().x / scene.bounds.size().y);
        const double least =
            picture.hasCloseUp || !picture.bars.empty() ? area.width() * 0.6 : fitted;
        area.setWidth(std::max(area.width() - 240 * size, least));
    }
    return {scene, picture.view, area};
}

Palette coloursOf(const Scene& scene, const BranchPicture& owner, const Picture& picture) {
    return picture.other ? paletteOfBranch(scene, owner.colour, *picture.palette)
                         : picture.palette->forScene(scene);
}

void paintInset(Canvas& canvas, const Scene& scene, const Text& title, const QRectF& box,
                const Picture& picture, const BranchPicture& owner, const Scene* ghost = nullptr) {
    const double size = picture.magnification;
    const Palette palette = coloursOf(scene, owner, picture);
    const Caption words{say(title), palette.muted, 12 * size, true, false, palette.paper};
    const double below =
        16 * static_cast<double>(words.inLines(box.width() - 6 * size - 6, 3).size());
    const QMarginsF margins =
        scene.world ? QMarginsF(44, below + 15, 14, 28) : QMarginsF(6, below + 7, 6, 6);
    ScenePainter painter(canvas, scene, Projection(scene, {}, box - margins * size), palette, size);
    painter.background(box);
    painter.grid();
    painter.shapes();
    if (ghost != nullptr) {
        painter.ghost(*ghost, picture.other->colour);
    }
    painter.arrows({}, {}, simcore::noEntity);
    painter.words().heading(words, box.topLeft() + QPointF(6, 4) * size, Qt::AlignLeft);
    painter.labels();
    painter.axes(box);
    canvas.frame(box.adjusted(0.5, 0.5, -0.5, -0.5), {painter.palette().rule, 1});
}

/// The close-up's rectangle: at the top of the pane, where it doesn't hide the
/// detail that it shows.
QRectF closeUpPlace(const Scene& scene, simcore::Box detail, const QRectF& pane,
                    const Picture& picture) {
    if (const double band = closeUpHeight(picture, pane); band > 0 && !scene.camera) {
        return {pane.left() + 8, pane.top() + 8, pane.width() - 16, band};
    }
    const double width = std::min(240 * picture.magnification, pane.width() * 0.38);
    const bool onLeft = projectionOf(scene, picture, pane).toScreen(detail.centre()).x() >
                        pane.right() - width - 24;
    return {
        onLeft ? pane.left() + 8 : pane.right() - width - 8, pane.top() + 8, width,
        std::min(picture.hasCloseUp && !scene.camera ? pane.height() : width, pane.height() - 16)};
}

QRectF cornerPlace(const QRectF& pane, const Picture& picture) {
    const double width = std::min(230 * picture.magnification, pane.width() * 0.4);
    return {pane.bottomRight() - QPointF(width + 8, width * 0.85 + 8), QSizeF(width, width * 0.85)};
}

// Draws a detail of the scene magnified, and without perspective.
void paintCloseUp(Canvas& canvas, const Scene& scene, simcore::Box detail, const QRectF& box,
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
    // Bodies that pass through the subject would bury its arrows.
    const auto subject = std::ranges::find(scene.discs, picture.selected, &simcore::Disc::entity);
    std::erase_if(close.discs, [&](const simcore::Disc& disc) {
        const bool overlaps =
            subject != scene.discs.end() &&
            length(disc.centre - subject->centre) < 0.95 * (disc.radius + subject->radius);
        return disc.entity != simcore::noEntity && disc.entity != picture.selected &&
               (disc.opacity < 0.8F || overlaps);
    });
    for (simcore::Disc& disc : close.discs) {
        disc.caption = {};
        disc.opacity *= disc.radius > 0 ? 0.15F : 1;
    }
    paintInset(canvas, close, TR("viewport", "Close-up"), box.toRect(), picture, picture.main);
}

/// At the top left, beside what is already at the top, or below it if there is no room.
/// Returns the place that it takes.
QRectF paintWarning(Canvas& canvas, const Text& warning, const QRectF& pane, const QRectF& taken,
                    const Picture& picture) {
    const double size = picture.magnification;
    QRectF room = pane - QMarginsF(8, 8, 8, 0);
    if (!taken.isEmpty() && taken.left() - room.left() > 240 * size) {
        room.setRight(taken.left() - 8);
    } else if (!taken.isEmpty()) {
        room.setTop(taken.bottom() + 6);
    }
    const Palette& colours = picture.colours();
    const Caption words{say(warning), colours.paper, 13 * size, true, false, colours.warning};
    return canvas.writeLines(words.inLines(room.width(), 8), room.topLeft(), Qt::AlignLeft);
}

void paintBranch(Canvas& canvas, const BranchPicture& branchPicture, const BranchPicture* ghost,
                 const QRectF& pane, const Picture& picture) {
    const Scene& scene = *branchPicture.scene;
    const double size = picture.magnification;
    const Palette palette = coloursOf(scene, branchPicture, picture);
    ScenePainter painter(canvas, scene, projectionOf(scene, picture, pane), palette, size);
    painter.background(pane);
    if (picture.display.grid) {
        painter.grid();
    }
    const auto paintPaths = [&painter](const BranchPicture& owner) {
        for (const Path& path : owner.paths) {
            painter.line(path.points, path.pen);
        }
        for (const Mark& mark : owner.marks) {
            painter.dot(mark.point, 3, mark.colour);
        }
    };
    painter.shapes(picture.selected, {picture.rasters, branchPicture.scene}, branchPicture.tracks);
    paintPaths(branchPicture);
    if (ghost != nullptr) {
        painter.ghost(*ghost->scene, ghost->colour);
        paintPaths(*ghost);
    }

    // If there is a close-up, the arrows are drawn in it instead.
    if (!scene.closeUp) {
        painter.arrows(picture.display, picture.vectorKinds, picture.selected);
    }
    if (&branchPicture == &picture.main && !picture.explaining && picture.interactive) {
        painter.handles();
    }
    // The scene's remark is left out when a close-up would cover it.
    const QStringList notes{branchPicture.note, scene.closeUp ? QString() : say(scene.remark)};
    QRectF heading;
    if (const QString words = notes.join("  ").trimmed(); !words.isEmpty()) {
        heading = painter.words().heading(
            {words, picture.colours().ink, 13 * size, false, false, picture.colours().marker},
            {pane.center().x(), pane.top() + 8}, Qt::AlignHCenter);
    }

    const std::array both{&branchPicture, ghost};
    const auto branchPictures = std::span(both).first(ghost != nullptr ? 2 : 1);
    const auto corner = std::ranges::find(scene.insets, Inset::Place::corner, &Inset::place);
    const bool hasBars = &branchPicture == &picture.main && !picture.bars.empty() && !scene.closeUp;
    const QRectF bars = hasBars ? barsPlace(picture, pane) : QRectF();
    const QRectF legend =
        picture.other ? legendPlace(branchPictures, pane, bars, picture) : QRectF();
    const QRectF inset = corner != scene.insets.end() ? cornerPlace(pane, picture) : QRectF();
    const QRectF closeUp =
        scene.closeUp ? closeUpPlace(scene, *scene.closeUp, pane, picture) : QRectF();
    for (const QRectF& place : {bars, legend, inset, closeUp}) {
        painter.words().reserve(place);
    }
    if (!scene.warning.empty()) {
        painter.words().reserve(
            paintWarning(canvas, scene.warning, pane, heading | bars | legend | closeUp, picture));
    }
    painter.labels();
    if (picture.display.grid) {
        painter.axes(pane);
    }
    if (hasBars) {
        paintBars(canvas, picture, bars);
    }
    if (picture.other) {
        paintLegend(canvas, branchPictures, legend, picture);
    }
    if (corner != scene.insets.end()) {
        const Inset* other = ghost != nullptr ? counterpartOf(*corner, *ghost->scene) : nullptr;
        paintInset(canvas, corner->scene, corner->title, inset.toRect(), picture, branchPicture,
                   other != nullptr ? &other->scene : nullptr);
    }
    if (scene.closeUp) {
        paintCloseUp(canvas, scene, *scene.closeUp, closeUp, picture);
    }
}

/// In a comparison a diagram with axes holds both branches, and any other inset is drawn for each.
void paintStrip(Canvas& canvas, const Inset& inset, QRectF box, const Picture& picture) {
    const Inset* other = picture.other ? counterpartOf(inset, *picture.other->scene) : nullptr;
    if (other != nullptr && !inset.scene.world) {
        box.setHeight(std::round(box.height() / 2));
        paintInset(canvas, other->scene,
                   simcore::symbols("%1").with(picture.other->name.toStdString()),
                   box.translated(0, box.height()), picture, *picture.other);
        other = nullptr;
    }
    paintInset(canvas, inset.scene, inset.title, box, picture, picture.main,
               other != nullptr ? &other->scene : nullptr);
}

} // namespace

QRectF Picture::mainPaneIn(const QRectF& whole) const {
    QRectF pane = withoutStrip(*this, whole);
    if (isSideBySide() && isVeryWide(*main.scene)) {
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
        const bool stacked = isVeryWide(*main.scene);
        second.moveTopLeft(stacked ? pane.bottomLeft() : pane.topRight());
        paintBranch(canvas, main, nullptr, pane, *this);
        paintBranch(canvas, *other, nullptr, second, *this);
        canvas.clip(whole);
        // Sand and snow keep their own colours, so a frame tells whose pane it is.
        const double width = 2.5 * magnification;
        const QMarginsF inside(width, width, width, width);
        canvas.frame(pane - inside, {main.colour, width});
        canvas.frame(second - inside, {other->colour, width});
    } else {
        paintBranch(canvas, main, other ? &*other : nullptr, pane, *this);
    }
    for (const Inset& inset : main.scene->insets) {
        if (inset.place == Inset::Place::beside) {
            const QRectF rest = withoutStrip(*this, whole);
            const QPointF corner =
                rest.width() < whole.width() ? rest.topRight() : rest.bottomLeft();
            paintStrip(canvas, inset, QRectF(corner, whole.bottomRight()), *this);
        }
    }
    canvas.clip(whole);
}

} // namespace ui
