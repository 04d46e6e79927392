#include "viewport/picking.h"

#include "controllers/sweeper.h"

#include <QLineF>

namespace ui {

using simcore::Vec3;

Entity entityAt(const simcore::Scene& scene, const Projection& projection, QPointF point) {
    // Among overlapping shapes, the one whose centre is nearest.
    constexpr double smallestTarget = 12;
    Entity found = simcore::noEntity;
    double nearest = std::numeric_limits<double>::infinity();
    const auto consider = [&](Vec3 centre, double radius, Entity entity) {
        const double distance = QLineF(projection.toScreen(centre), point).length();
        if (entity != simcore::noEntity && projection.isInFront(centre) && distance < nearest &&
            distance <= std::max(smallestTarget, radius * projection.scaleAt(centre))) {
            found = entity;
            nearest = distance;
        }
    };
    for (const simcore::Disc& disc : scene.discs) {
        consider(disc.centre, disc.radius, disc.entity);
    }
    if (scene.cloud) {
        for (const auto& [x, y, z, entity] : scene.cloud->points) {
            consider({x, y, z}, scene.cloud->radius, entity);
        }
    }
    const Vec3 at = projection.toModel(point);
    if (scene.cells && at.x >= 0 && at.y >= 0 && at.x < scene.cells->width &&
        at.y < scene.cells->height) {
        return static_cast<int>(at.y) * scene.cells->width + static_cast<int>(at.x);
    }
    return found;
}

std::optional<std::size_t> sweptRunAt(const Sweeper& sweeper, const Projection& projection,
                                      QPointF point) {
    std::optional<std::size_t> nearest;
    double least = 7;
    for (std::size_t i = 0; i < sweeper.runs().size(); ++i) {
        const std::optional<SweptRun>& run = sweeper.runs()[i];
        for (std::size_t k = 1; run && k < run->path.size(); ++k) {
            const QPointF from = projection.toScreen(run->path[k - 1]);
            const QPointF along = projection.toScreen(run->path[k]) - from;
            const double share = QPointF::dotProduct(point - from, along) /
                                 (QPointF::dotProduct(along, along) + 1e-12);
            const double distance =
                QLineF(from + along * std::clamp(share, 0.0, 1.0), point).length();
            if (distance < least) {
                least = distance;
                nearest = i;
            }
        }
    }
    return nearest;
}

} // namespace ui
