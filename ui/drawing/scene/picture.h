#pragma once

#include "scene/scene_painter.h"

#include <memory>

namespace ui {

/// A line through model space that isn't part of the scene: a trail, a preview, a swept run.
struct Path {
    std::vector<simcore::Vec3> points;
    Pen pen;
};

struct Mark {
    simcore::Vec3 point;
    QColor colour;
};

struct Bar {
    QString label;
    double value = 0;
};

/// What the picture shows of one branch.
struct BranchPicture {
    std::shared_ptr<const simcore::Scene> scene;
    QString name;
    QColor colour;
    std::vector<Path> paths;
    std::vector<Mark> marks;
    QString note;
    std::vector<Track> tracks;
};

/// All that the viewport or an export shows, and its layout.
struct Picture {
    BranchPicture main;
    std::optional<BranchPicture> other;
    View view;
    Display display;
    std::span<const simcore::VectorKind> vectorKinds;
    simcore::Entity selected = simcore::noEntity;
    std::vector<Bar> bars;
    bool explaining = false; ///< Whether the scene shows a phase of a step.
    /// Whether the phase has a close-up, for which the scene leaves room.
    bool hasCloseUp = false;
    bool interactive = true; ///< Whether it shows what can be dragged and clicked.
    const Palette* palette = &exportPalette();
    double magnification = 1;
    RasterCache* rasters = nullptr;

    /// Where the main scene lands when the picture fills a rectangle.
    [[nodiscard]] Projection projectionIn(const QRectF& whole) const;
    [[nodiscard]] QRectF mainPaneIn(const QRectF& whole) const;
    void paint(Canvas& canvas, const QRectF& whole) const;

    /// The colours for what lies over the scenes.
    [[nodiscard]] const Palette& colours() const { return palette->forScene(*main.scene); }
    /// Whether two branches get a pane each, instead of one being a ghost over the other. Grids and
    /// clouds always do, because one would hide the other.
    [[nodiscard]] bool isSideBySide() const {
        return other && (display.sideBySide || main.scene->cells || main.scene->cloud);
    }
};

} // namespace ui
