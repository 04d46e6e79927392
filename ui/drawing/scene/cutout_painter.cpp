#include "scene/cutout_painter.h"

namespace ui {
namespace {

/// The part of a polygon where a linear function is positive (Sutherland and Hodgman).
template <class Points> Points partWherePositive(const Points& corners, auto function) {
    Points part;
    for (auto from = corners.begin(); from != corners.end(); ++from) {
        const auto to = from + 1 == corners.end() ? corners.begin() : from + 1;
        const double here = function(*from);
        const double there = function(*to);
        if (here > 0) {
            part.push_back(*from);
        }
        if ((here > 0) != (there > 0)) {
            part.push_back(*from + (*to - *from) * (here / (here - there)));
        }
    }
    return part;
}

/// The ground reaches behind the camera and far out of the pane, where no renderer is precise.
QPolygonF outlineInSight(const std::vector<simcore::Vec3>& corners, const Projection& projection,
                         const QRectF& pane) {
    const auto inFront = [&](simcore::Vec3 point) { return projection.depthOf(point) - 0.1; };
    QPolygonF outline;
    for (const simcore::Vec3& corner : partWherePositive(corners, inFront)) {
        outline << projection.toScreen(corner);
    }
    const QRectF sight = pane.adjusted(-2, -2, 2, 2);
    outline = partWherePositive(outline, [&](QPointF at) { return at.x() - sight.left(); });
    outline = partWherePositive(outline, [&](QPointF at) { return sight.right() - at.x(); });
    outline = partWherePositive(outline, [&](QPointF at) { return at.y() - sight.top(); });
    return partWherePositive(outline, [&](QPointF at) { return sight.bottom() - at.y(); });
}

void paintSkyGlow(Canvas& canvas, double glow, const Palette& palette, const QRectF& pane) {
    // Its bands overlap, so that no seam shows at a fractional scale.
    constexpr int bands = 48;
    const QRect whole = pane.toAlignedRect();
    const int height = whole.height() / (2 * bands) + 1;
    for (int band = 1; band <= bands; ++band) {
        const int top = whole.top() + band * height;
        canvas.fill(
            QRect(whole.left(), top, whole.width(),
                  band == bands ? whole.bottom() + 1 - top : height + 1),
            blend(palette.paper, palette.colourOf(simcore::Colour::sky), glow * band / bands));
    }
}

} // namespace

void paintCutouts(Canvas& canvas, const simcore::Scenery& scenery, const Palette& palette,
                  const Projection& projection, const QRectF& pane) {
    if (scenery.glow > 0) {
        paintSkyGlow(canvas, scenery.glow, palette, pane);
    }
    for (const auto& [corners, colour, light, opacity] : scenery.cutouts) {
        if (const QPolygonF outline = outlineInSight(corners, projection, pane);
            outline.size() > 2 && opacity > 0) {
            canvas.polygon(
                outline,
                withOpacity(blend(palette.paper, palette.colourOf(colour), light), opacity));
        }
    }
}

} // namespace ui
