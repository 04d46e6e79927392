#pragma once

#include "scene/projection.h"

// Functions that find what lies under a point of the screen.
namespace ui {

class Sweeper;

/// The body, flake or cell at a point.
[[nodiscard]] simcore::Entity entityAt(const simcore::Scene& scene, const Projection& projection,
                                       QPointF point);
/// The run of a sweep whose path passes near a point.
[[nodiscard]] std::optional<std::size_t> sweptRunAt(const Sweeper& sweeper,
                                                    const Projection& projection, QPointF point);

} // namespace ui
