#include "scene/scene_painter.h"

#include "canvas/ticks.h"
#include "scene/backdrop.h"
#include "scene/cell_raster.h"
#include "scene/cloud_painter.h"
#include "scene/cutout_painter.h"
#include "text/wording.h"

#include <QLineF>

#include <array>

namespace ui {

using simcore::Colour;
using simcore::Entity;
using simcore::Vec2;
using simcore::Vec3;

namespace {

void paintShading(Canvas& canvas, const simcore::Shading& shading, const Projection& projection,
                  const QColor& positive, const QColor& negative) {
    QImage image(static_cast<int>(shading.width), static_cast<int>(shading.height),
                 QImage::Format_ARGB32_Premultiplied);
    std::array<QRgb, 256> shades{};
    for (std::size_t level = 0; level < shades.size(); ++level) {
        const double value = (static_cast<double>(level) - 128) / 128;
        shades.at(level) =
            qPremultiply(withOpacity(value > 0 ? positive : negative, std::abs(value)).rgba());
    }
    std::ranges::transform(shading.levels, reinterpret_cast<QRgb*>(image.bits()),
                           [&shades](std::uint8_t level) { return shades.at(level); });
    canvas.image(image, QRectF(projection.toScreen(shading.place.low),
                               projection.toScreen(shading.place.high))
                            .normalized());
}

} // namespace

Display Display::initialFor(const simcore::Scenario& scenario) {
    Display display{.trails = scenario.trail > 0, .strobe = scenario.strobe > 0};
    for (std::size_t kind = 0; kind < scenario.vectors.size(); ++kind) {
        if (scenario.vectors[kind].shownAtFirst) {
            display.vectors.insert(kind);
        }
    }
    return display;
}

ScenePainter::ScenePainter(Canvas& canvas, const simcore::Scene& scene,
                           const Projection& projection, const Palette& palette,
                           double magnification)
    : canvas_(&canvas), scene_(&scene), palette_(&palette.forScene(scene)), projection_(projection),
      pane_(projection.area()), size_(magnification), words_(canvas, pane_, size_) {}

void ScenePainter::background(const QRectF& pane) {
    pane_ = pane;
    words_ = {*canvas_, pane, size_};
    canvas_->clip(pane);
    canvas_->fill(pane, palette_->paper);
    for (const simcore::Backdrop& backdrop : scene_->backdrops) {
        paintBackdrop(*canvas_, backdrop, projection_, pane, *palette_, size_);
    }
}

std::pair<std::vector<double>, std::vector<double>> ScenePainter::ticks() const {
    if (!scene_->world) {
        return {};
    }
    const QRectF& area = projection_.area();
    const QRectF reach = area.adjusted(-8, -8, 8, 8);
    const Vec3 a = projection_.toModel(reach.topLeft());
    const Vec3 b = projection_.toModel(reach.bottomRight());
    const auto along = [&](double from, double to, double low, double high, double share) {
        const double least = std::abs(to - from) * share * size_;
        return ticksBetween(std::max(low, std::min(from, to)), std::min(high, std::max(from, to)),
                            scene_->cells ? std::max(1.0, least) : least);
    };
    const auto [low, high] = *scene_->world;
    const std::vector<double> xs = along(a.x, b.x, low.x, high.x, 64 / reach.width());
    // One number alone gives no scale.
    return {xs.size() > 1 ? xs : along(a.x, b.x, low.x, high.x, 36 / reach.width()),
            along(a.y, b.y, low.y, high.y, 44 / reach.height())};
}

void ScenePainter::grid() {
    const Pen pen{withOpacity(palette_->faint, 0.25), 1 / palette_->lineWeight};
    const auto [low, high] = scene_->world.value_or(simcore::Box{});
    const auto [xs, ys] = ticks();
    for (const double x : xs) {
        line(std::array<Vec3, 2>{{{x, low.y}, {x, high.y}}}, pen);
    }
    for (const double y : ys) {
        line(std::array<Vec3, 2>{{{low.x, y}, {high.x, y}}}, pen);
    }
}

void ScenePainter::axes(const QRectF& pane) {
    const auto [low, high] = scene_->world.value_or(simcore::Box{});
    const QRectF world = QRectF(projection_.toScreen(low), projection_.toScreen(high)).normalized();
    const double below = std::min(world.bottom() + 4 * size_, pane.bottom() - 19 * size_);
    const double left = std::max(world.left() - 5 * size_, pane.left() + 38 * size_);
    const auto [xs, ys] = ticks();
    const auto number = [this](const QString& text) {
        return Caption{text, colourOf(Colour::muted), 12 * size_};
    };
    for (const double x : xs) {
        const Caption text = number(
            (sayNumber(x, 10) + ' ' + (x == xs.back() ? say(scene_->unit) : QString())).trimmed());
        const double limit = pane.right() - text.extent().width() / 2;
        words_.writeIfFree(text, {std::min(projection_.toScreen({x, 0}).x(), limit),
                                  below + text.extent().height() / 2});
    }
    for (const double y : ys) {
        const Caption text = number(sayNumber(y, 10));
        // A number stands on the horizon, so that the line doesn't strike it through.
        const bool isOnHorizon =
            std::ranges::any_of(scene_->backdrops, [y](const simcore::Backdrop& each) {
                return each.edge != Colour::none && std::isinf(each.place.low.x) &&
                       each.place.high.y == y;
            });
        words_.writeIfFree(
            text, {std::max(left, pane.left() + text.extent().width()) - text.extent().width() / 2,
                   projection_.toScreen({0, y}).y() - (isOnHorizon ? 9 * size_ : 0)});
    }
}

void ScenePainter::raster(const Rasters& kept) {
    const auto make = [this] {
        return (scene_->cells ? rasterOfCells : rasterOfHaze)(*scene_, *palette_, projection_,
                                                              pane_, canvas_->pixelRatio());
    };
    const Raster made = kept.cache != nullptr
                            ? kept.cache->find(kept.owner, projection_, canvas_->pixelRatio(), make)
                            : make();
    if (!made.image.isNull()) {
        canvas_->image(made.image, made.place);
    }
}

// In a comparison the colour tells the branch, and not the sign.
void ScenePainter::shading(const simcore::Shading& shading) {
    const bool isCompared = palette_->branch.isValid();
    paintShading(*canvas_, shading, projection_, isCompared ? palette_->branch : palette_->accent,
                 isCompared ? palette_->branch : palette_->force);
}

void ScenePainter::handles() {
    for (const simcore::Handle& handle : scene_->handles) {
        const QPointF at = projection_.toScreen(handle.at);
        canvas_->disc(at, 7 * size_, palette_->marker, {colourOf(Colour::second), 2.2 * size_});
        canvas_->disc(at, 2 * size_, colourOf(Colour::second), {});
        words_.avoid({at, at}, 8 * size_);
    }
}

void ScenePainter::line(std::span<const Vec3> points, Pen pen) {
    pen.width *= size_ * palette_->lineWeight;
    QPolygonF piece;
    for (const Vec3& point : points) {
        if (std::isnan(point.x) || !projection_.isInFront(point)) {
            canvas_->line(std::exchange(piece, {}), pen);
        } else {
            piece << projection_.toScreen(point);
        }
    }
    canvas_->line(piece, pen);
}

void ScenePainter::polygon(const simcore::Polygon& shape) {
    QPolygonF corners;
    for (const Vec3& corner : shape.corners) {
        if (!projection_.isInFront(corner)) {
            return;
        }
        corners << projection_.toScreen(corner);
    }
    // Renderers lose their precision far outside the pane.
    if (const QRectF reach = pane_.adjusted(-2000, -2000, 2000, 2000);
        !reach.contains(corners.boundingRect())) {
        corners = corners.intersected(reach);
    }
    canvas_->polygon(corners, withOpacity(colourOf(shape.colour), shape.opacity));
    if (shape.edge != Colour::none && !corners.isEmpty()) {
        corners << QPointF(corners.first());
        canvas_->line(corners, {colourOf(shape.edge), 1.5 * size_ * palette_->lineWeight});
    }
}

void ScenePainter::dot(Vec3 point, double radius, const QColor& colour) {
    if (!std::isnan(point.x) && projection_.isInFront(point)) {
        canvas_->disc(projection_.toScreen(point), radius * size_, colour, {});
    }
}

void ScenePainter::shapes(Entity selected, const Rasters& kept, std::span<const Track> tracks) {
    avoidBodiesAndWalls(selected);
    if (scene_->cloud) {
        paintCutouts(*canvas_, scene_->cloud->scenery, *palette_, projection_, pane_);
    }
    if (scene_->cells || (scene_->cloud && hasHaze(*scene_->cloud, projection_))) {
        raster(kept);
    }
    if (scene_->shading) {
        shading(*scene_->shading);
    }
    if (scene_->cloud) {
        paintSprites(*canvas_, *scene_, *palette_, projection_);
    }
    for (const simcore::Area& area : scene_->areas) {
        QPolygonF top;
        for (const Vec2 point : area.top) {
            top << projection_.toScreen(point);
        }
        canvas_->area(
            top, projection_.toScreen({0, area.base}).y(),
            withOpacity(colourOf(area.colour), area.opacity),
            withOpacity(colourOf(area.colour), area.opacityAtBase.value_or(area.opacity)));
    }
    for (const simcore::Polygon& shape : scene_->polygons) {
        polygon(shape);
    }
    for (const Track& each : tracks) {
        // Many tracks, all at full strength, would bury their bodies.
        track(each, tracks.size() <= 4 || each.entity == selected);
    }
    const auto lines = [this](bool inFront) {
        for (const simcore::Line& shape : scene_->lines) {
            if (shape.isInFront == inFront) {
                line(shape.points, {withOpacity(colourOf(shape.colour), shape.opacity), shape.width,
                                    shape.stroke == simcore::Stroke::dashed});
            }
        }
    };
    lines(false);
    discs(selected);
    lines(true);
}

void ScenePainter::ghost(const simcore::Scene& other, const QColor& colour) {
    if (other.shading) {
        paintShading(*canvas_, *other.shading, projection_, colour, colour);
    }
    for (const simcore::Line& shape : other.lines) {
        // Lines that both branches share, such as the walls, are left out of the ghost.
        const bool shared = std::ranges::find(scene_->lines, shape.points,
                                              &simcore::Line::points) != scene_->lines.end();
        if (!shared && shape.stroke == simcore::Stroke::solid) {
            line(shape.points, {colour, 2, true});
        }
    }
    for (const simcore::Area& area : other.areas) {
        const bool isScenery = area.colour != Colour::first && area.colour != Colour::water;
        if (!isScenery && std::ranges::count(scene_->areas, area.top, &simcore::Area::top) == 0) {
            line(std::vector<Vec3>(area.top.begin(), area.top.end()), {colour, 2, true});
        }
    }
    for (const simcore::Polygon& shape : other.polygons) {
        if (std::ranges::count(scene_->polygons, shape.corners, &simcore::Polygon::corners) == 0 &&
            !shape.corners.empty()) {
            std::vector<Vec3> outline = shape.corners;
            outline.push_back(outline.front());
            line(outline, {colour, 2, true});
        }
    }
    for (std::size_t i = 0; i < other.discs.size(); ++i) {
        const simcore::Disc& disc = other.discs[i];
        const bool isSharedProp = i < scene_->discs.size() && disc.entity == simcore::noEntity &&
                                  disc.centre == scene_->discs[i].centre &&
                                  disc.radius == scene_->discs[i].radius;
        if (projection_.isInFront(disc.centre) && disc.colour != Colour::none && !isSharedProp) {
            QPolygonF rim;
            for (int degrees = 0; degrees <= 360; degrees += 10) {
                rim << projection_.toScreen(disc.centre) +
                           QLineF::fromPolar(radiusOf(disc), degrees).p2();
            }
            canvas_->line(rim, {colour, 1.8 * size_, radiusOf(disc) > 8 * size_});
        }
    }
}

void ScenePainter::components(const simcore::Arrow& arrow, const Pen& pen) {
    for (const Vec3 part : {Vec3{arrow.value.x, 0}, Vec3{0, arrow.value.y}}) {
        canvas_->arrow(projection_.toScreen(arrow.from),
                       projection_.toScreen(arrow.from + part * arrow.scale),
                       {pen.colour, pen.width / 2, true});
    }
}

void ScenePainter::nameArrow(const QString& text, QLineF shaft, const QColor& colour) {
    const Caption caption{text, colour, 15 * size_, true, false, withOpacity(palette_->paper, 0.6)};
    if (projection_.area().adjusted(-40, -40, 40, 40).contains(shaft.p1())) {
        words_.writeBeside(caption, shaft);
    }
}

void ScenePainter::arrows(const Display& display, std::span<const simcore::VectorKind> kinds,
                          Entity selected) {
    // With many bodies only the selected one's arrows are named, or words would bury the scene.
    const bool alone =
        std::ranges::all_of(scene_->arrows, [](const auto& arrow) { return arrow.entity <= 1; });

    for (const simcore::Arrow& arrow : scene_->arrows) {
        const Vec3 tip = arrow.from + arrow.value * arrow.scale;
        if ((arrow.kind && !display.vectors.contains(*arrow.kind)) ||
            !projection_.isInFront(arrow.from) || !projection_.isInFront(tip)) {
            continue;
        }
        const QLineF shaft(projection_.toScreen(arrow.from), projection_.toScreen(tip));
        const bool named =
            !arrow.label.empty() && (!arrow.kind || alone || arrow.entity == selected);
        const Pen pen{colourOf(arrow.colour), (named ? 3.4 : 2.2) * size_ * palette_->lineWeight};
        if (arrow.kind && display.components && !arrow.label.empty()) {
            components(arrow, pen);
        }
        canvas_->arrow(shaft.p1(), shaft.p2(), pen);

        QString name = say(arrow.label);
        if (named && arrow.kind && display.values && scene_->arrowsHaveValues) {
            const Text& unit = kinds[*arrow.kind].unit;
            const Text parts = scene_->camera
                                   ? simcore::symbols("%1 %2").with(arrow.value, unit)
                                   : simcore::symbols("%1 %2").with(arrow.value.flat(), unit);
            name +=
                "  " + (display.components
                            ? say(parts)
                            : sayAmount(shaft.length() < 1e-9 ? 0 : length(arrow.value), unit, 3));
        }
        if (named && !name.isEmpty()) {
            arrowNames_.emplace_back(name, shaft, pen.colour);
            words_.avoid(shaft, 4 * size_);
        }
    }
}

void ScenePainter::characters(const simcore::CharacterRow& row) {
    const QLineF span(projection_.toScreen(row.from), projection_.toScreen(row.to));
    const auto count = static_cast<double>(row.characters.size());
    const double size = std::min(span.length() / count * 1.7, 24 * size_);
    canvas_->fill(QRectF(span.p1(), span.p2()).adjusted(0, -14 * size_, 0, 14 * size_),
                  palette_->panel);
    for (std::size_t i = 0; i < row.characters.size() && size >= 3; ++i) {
        if (row.characters[i] != ' ') {
            canvas_->write(
                {QString(QLatin1Char(row.characters[i])), colourOf(Colour::ink), size, true, true},
                span.pointAt((static_cast<double>(i) + 0.5) / count));
        }
    }
}

// Makes labels avoid the bodies and walls. With many bodies only the selected one is avoided, or
// the labels would jump about in every frame.
void ScenePainter::avoidBodiesAndWalls(Entity selected) {
    constexpr std::size_t few = 5;
    for (const simcore::Disc& disc : scene_->discs) {
        if (disc.colour != Colour::none && disc.opacity > 0.2F &&
            (scene_->discs.size() <= few ||
             (disc.entity == selected && selected != simcore::noEntity))) {
            const QPointF centre = projection_.toScreen(disc.centre);
            words_.avoid({centre, centre}, radiusOf(disc));
        }
    }
    for (const simcore::Line& wall : scene_->lines) {
        const bool isWall = wall.colour == Colour::ink && wall.points.size() <= few;
        for (std::size_t i = 1; isWall && i < wall.points.size(); ++i) {
            words_.avoid(
                {projection_.toScreen(wall.points[i - 1]), projection_.toScreen(wall.points[i])},
                size_);
        }
    }
}

void ScenePainter::labels() {
    captions();
    for (const simcore::Label& label : scene_->labels) {
        Caption caption{say(label.text), colourOf(label.colour), (label.boxed ? 13 : 15) * size_,
                        true};
        if (label.boxed) {
            caption.background = palette_->paper;
            caption.border = caption.colour;
        }
        if (const QPointF at = projection_.toScreen(label.at); pane_.contains(at)) {
            words_.writeNear(caption, at);
        }
    }
    for (const auto& [name, shaft, colour] : arrowNames_) {
        nameArrow(name, shaft, colour);
    }
    if (scene_->characters) {
        characters(*scene_->characters);
    }
}

} // namespace ui
