#pragma once

#include "canvas/canvas.h"
#include "scene/label_placer.h"
#include "scene/projection.h"
#include "scene/raster.h"

#include <simcore/catalog.h>

#include <set>

namespace ui {

/// The user's choice of what a scene shows.
struct Display {
    std::set<std::size_t> vectors; ///< Indices into Scenario::vectors.
    bool components = false;
    bool values = true;
    bool grid = true;
    bool trails = false;
    bool strobe = false;
    bool energyBars = false;
    bool sideBySide = false;

    [[nodiscard]] static Display initialFor(const simcore::Scenario& scenario);
    bool operator==(const Display&) const = default;
};

/// Where the images of a scene may be cached between repaints.
struct Rasters {
    RasterCache* cache = nullptr;
    std::shared_ptr<const simcore::Scene> owner;
};

/// Where a body has been, from the oldest place to the latest.
struct Track {
    simcore::Entity entity = simcore::noEntity;
    std::vector<simcore::Vec3> trail;
    std::vector<simcore::Vec3> flashes; ///< Where a strobe has caught it.
};

/// Draws the parts of one scene through one projection.
class ScenePainter {
public:
    /// The magnification enlarges text and lines, as for a projector.
    ScenePainter(Canvas& canvas, const simcore::Scene& scene, const Projection& projection,
                 const Palette& palette, double magnification);

    void background(const QRectF& pane);
    void grid();
    /// Draws the numbers along the axes, inside the pane. A number that would
    /// overlap earlier text is left out.
    void axes(const QRectF& pane);
    /// Cells, clouds, areas, lines and discs. A track takes the look of its body.
    void shapes(simcore::Entity selected = simcore::noEntity, const Rasters& kept = {},
                std::span<const Track> tracks = {});
    void arrows(const Display& display, std::span<const simcore::VectorKind> kinds,
                simcore::Entity selected);
    /// Draws the scene's own labels and then the names of the arrows, without overlaps.
    void labels();
    [[nodiscard]] LabelPlacer& words() { return words_; }
    void handles();
    /// Draws the outlines of another branch's scene over this one.
    void ghost(const simcore::Scene& other, const QColor& colour);

    /// Leaves out what is behind the camera, and breaks the line at a NaN.
    void line(std::span<const simcore::Vec3> points, Pen pen);
    void dot(simcore::Vec3 point, double radius, const QColor& colour);
    /// The colours of this scene, which are dark for a scene at night.
    [[nodiscard]] const Palette& palette() const { return *palette_; }

private:
    void polygon(const simcore::Polygon& shape);
    [[nodiscard]] QColor colourOf(simcore::Colour role) const { return palette_->colourOf(role); }
    void raster(const Rasters& kept);
    void shading(const simcore::Shading& shading);

    void characters(const simcore::CharacterRow& row);
    void components(const simcore::Arrow& arrow, const Pen& pen);
    void avoidBodiesAndWalls(simcore::Entity selected);
    void nameArrow(const QString& text, QLineF shaft, const QColor& colour);
    [[nodiscard]] std::pair<std::vector<double>, std::vector<double>> ticks() const;

    // scene_painter_bodies.cpp
    [[nodiscard]] double radiusOf(const simcore::Disc& disc) const;
    [[nodiscard]] QColor colourOf(const simcore::Disc& disc) const;
    void disc(const simcore::Disc& shape);
    void discs(simcore::Entity selected);
    void captions();
    void trail(std::span<const simcore::Vec3> points, const QColor& colour, double strength);
    void track(const Track& track, bool standsOut);

    Canvas* canvas_;
    const simcore::Scene* scene_;
    const Palette* palette_;
    Projection projection_;
    QRectF pane_;
    double size_;
    LabelPlacer words_;
    std::vector<std::tuple<QString, QLineF, QColor>> arrowNames_;
};

} // namespace ui
