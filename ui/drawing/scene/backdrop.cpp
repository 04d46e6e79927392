#include "scene/backdrop.h"

#include <algorithm>
#include <cmath>
#include <random>

#include <QtMath>

namespace ui {
namespace {

/// Puts one speck somewhere in each square of a grid. The grid moves with the origin, so that the
/// specks follow when the view is dragged.
void scatterSpecks(Canvas& canvas, const QRectF& place, QPointF origin, const QColor& colour,
                   double size) {
    const double pitch = 38 * size;
    const QRectF squares((place.topLeft() - origin) / pitch, place.size() / pitch);
    for (int row = qFloor(squares.top()); row < squares.bottom(); ++row) {
        for (int column = qFloor(squares.left()); column < squares.right(); ++column) {
            std::minstd_rand chance(static_cast<std::uint32_t>(qHashMulti(0, row, column)));
            const auto share = [&chance] { return static_cast<double>(chance() % 1000) / 1000; };
            const QPointF at = origin + QPointF{column + share(), row + share()} * pitch;
            if (const double weight = std::pow(share(), 2); place.contains(at)) {
                canvas.disc(at, (0.7 + 0.8 * weight) * size,
                            withOpacity(colour, 0.2 + 0.4 * weight), {});
            }
        }
    }
}

} // namespace

void paintBackdrop(Canvas& canvas, const simcore::Backdrop& backdrop, const Projection& projection,
                   const QRectF& pane, const Palette& palette, double magnification) {
    // Sides that lie outside the pane are drawn just beyond its edges.
    const QRectF reach = pane + QMarginsF(4, 4, 4, 4) * magnification;
    const simcore::Vec3 a = projection.toModel(reach.topLeft());
    const simcore::Vec3 b = projection.toModel(reach.bottomRight());
    const auto onScreen = [&](simcore::Vec2 corner) {
        return projection.toScreen({std::clamp(corner.x, std::min(a.x, b.x), std::max(a.x, b.x)),
                                    std::clamp(corner.y, std::min(a.y, b.y), std::max(a.y, b.y))});
    };
    const QRectF place =
        QRectF(onScreen(backdrop.place.low), onScreen(backdrop.place.high)).normalized();
    if (!place.intersects(pane)) {
        return;
    }
    const QColor colour = palette.colourOf(backdrop.colour);
    canvas.area({place.topLeft(), place.topRight()}, place.bottom(),
                withOpacity(colour, backdrop.opacityAtTop),
                withOpacity(colour, backdrop.opacityAtBottom));
    if (backdrop.specks != simcore::Colour::none) {
        scatterSpecks(canvas, place, projection.toScreen({}), palette.colourOf(backdrop.specks),
                      magnification);
    }
    if (backdrop.edge != simcore::Colour::none) {
        canvas.frame(place,
                     {palette.colourOf(backdrop.edge), 3 * magnification * palette.lineWeight});
    }
}

} // namespace ui
