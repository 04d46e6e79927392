// The part of ScenePainter that draws discs, what is written on them, and where they have been.
#include "scene/scene_painter.h"
#include "text/wording.h"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

/// Whether a body has gone out on one side of its world and come back on the other.
bool wrapsAround(simcore::Vec3 from, simcore::Vec3 to, const simcore::Scene& scene) {
    const simcore::Vec2 size = scene.world.value_or(scene.bounds).size();
    return std::abs(to.x - from.x) > 0.8 * size.x || std::abs(to.y - from.y) > 0.8 * size.y;
}

} // namespace

double ScenePainter::radiusOf(const simcore::Disc& disc) const {
    return disc.radius > 0 ? std::max(0.8, disc.radius * projection_.scaleAt(disc.centre))
                           : 5 * size_;
}

QColor ScenePainter::colourOf(const simcore::Disc& disc) const {
    const QColor colour = colourOf(disc.colour);
    return disc.strength < 1 ? blend(Qt::white, colour, disc.strength) : colour;
}

void ScenePainter::disc(const simcore::Disc& shape) {
    const QPointF centre = projection_.toScreen(shape.centre);
    const double radius = radiusOf(shape);
    const QColor colour = colourOf(shape);
    if (shape.finish == simcore::Finish::glowing) {
        for (int ring = 12; ring > 0; --ring) {
            canvas_->disc(centre, radius * (1 + ring * ring / 100.0),
                          withOpacity(colour, 0.055 * shape.opacity), {});
        }
        canvas_->disc(centre, radius, withOpacity(blend(colour, Qt::white, 0.35), shape.opacity),
                      {});
    } else if (shape.finish == simcore::Finish::shaded && shape.opacity >= 0.5F && radius > 3) {
        canvas_->ball(centre, radius, withOpacity(colour, shape.opacity));
        if (shape.strength < 1) { // Pale balls of one colour would melt into each other.
            canvas_->disc(centre, radius, Qt::transparent,
                          {blend(colourOf(shape.colour), Qt::black, 0.45), 1.2 * size_});
        }
    } else {
        canvas_->disc(centre, radius, withOpacity(colour, shape.opacity),
                      {colour, radius > 3 ? 1.5 * size_ : 0});
    }
}

void ScenePainter::discs(simcore::Entity selected) {
    const simcore::Disc* marked = nullptr;
    for (const simcore::Disc& each : scene_->discs) {
        if (!projection_.isInFront(each.centre)) {
            continue;
        }
        if (each.colour != simcore::Colour::none) {
            disc(each);
        }
        marked = each.entity == selected && selected != simcore::noEntity ? &each : marked;
    }
    if (marked != nullptr) {
        canvas_->disc(projection_.toScreen(marked->centre), radiusOf(*marked) + 4 * size_,
                      Qt::transparent, {colourOf(simcore::Colour::ink), 2 * size_});
    }
}

void ScenePainter::captions() {
    for (auto each = scene_->discs.begin(); each != scene_->discs.end(); ++each) {
        if (each->caption.empty() || !projection_.isInFront(each->centre)) {
            continue;
        }
        const double radius = radiusOf(*each);
        const QPointF centre = projection_.toScreen(each->centre);
        Caption words{say(each->caption),
                      qGray(colourOf(*each).rgb()) > 135 ? Qt::black : Qt::white,
                      std::min(1.15 * radius, 22 * size_), true};
        words.size *= std::min(1.0, 1.95 * radius / words.extent().width());
        const auto covers = [&](const simcore::Disc& later) {
            return later.opacity >= 0.5F && later.colour != simcore::Colour::none &&
                   QLineF(centre, projection_.toScreen(later.centre)).length() <
                       radiusOf(later) + words.extent().width() / 3;
        };
        if (words.size >= 9 && std::none_of(each + 1, scene_->discs.end(), covers)) {
            canvas_->write(words, centre);
        }
    }
}

// The trail goes in pieces, each a little stronger than the one before.
void ScenePainter::trail(std::span<const simcore::Vec3> points, const QColor& colour,
                         double strength) {
    const double width = 2.4 * size_ * palette_->lineWeight;
    QPolygonF piece;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool isSeen = !std::isnan(points[i].x) && projection_.isInFront(points[i]);
        const bool goesOn =
            i + 1 < points.size() && !wrapsAround(points[i], points[i + 1], *scene_);
        if (const QPointF at = projection_.toScreen(points[i]);
            isSeen && (piece.isEmpty() || !goesOn || (at - piece.last()).manhattanLength() > 4)) {
            piece << at;
        }
        if (!isSeen || !goesOn || piece.size() > 12) {
            const double age = 1 - static_cast<double>(i + 1) / static_cast<double>(points.size());
            canvas_->line(piece,
                          {blend(palette_->paper, colour, strength * (1 - 0.55 * age)), width});
            piece = isSeen && goesOn ? QPolygonF{piece.last()} : QPolygonF();
        }
    }
}

void ScenePainter::track(const Track& track, bool standsOut) {
    const auto found = std::ranges::find(scene_->discs, track.entity, &simcore::Disc::entity);
    const bool hasDisc = found != scene_->discs.end() && found->colour != simcore::Colour::none;
    const QColor colour = hasDisc ? colourOf(found->colour) : palette_->muted;
    const double strength = standsOut ? 0.85 : 0.45;
    trail(track.trail, colour, strength);

    simcore::Disc image{.radius = hasDisc ? found->radius : 0};
    for (std::size_t i = 0; i < track.flashes.size(); ++i) {
        image.centre = track.flashes[i];
        if (std::isnan(image.centre.x) || !projection_.isInFront(image.centre)) {
            continue;
        }
        const double age =
            1 - static_cast<double>(i + 1) / static_cast<double>(track.flashes.size());
        const QColor faded = withOpacity(colour, strength * (1 - 0.7 * age));
        canvas_->disc(projection_.toScreen(image.centre), radiusOf(image), withOpacity(faded, 0.22),
                      {withOpacity(faded, 0.7), 1.3 * size_ * palette_->lineWeight});
        dot(image.centre, 2, faded);
    }
}

} // namespace ui
