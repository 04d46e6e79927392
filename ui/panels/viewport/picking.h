#pragma once

#include "scene/projection.h"

// What lies under a point of the screen.
namespace ui {

class Sweeper;

/// The body, flake or cell.
[[nodiscard]] simcore::Entity entityAt(const simcore::Scene& scene, const Projection& projection,
                                       QPointF point);
/// The run of a sweep whose path passes near.
[[nodiscard]] std::optional<std::size_t> runOfFanAt(const Sweeper& sweeper,
                                                    const Projection& projection, QPointF point);

} // namespace ui
