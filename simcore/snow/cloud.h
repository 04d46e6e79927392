// Turns the positions of many flakes into a cloud of points for the picture.
#pragma once

#include "engine/columns.h"

#include <simcore/scene.h>

namespace simcore::snow {

/// Holds each flake whose flag in `shown` is set, or every flake if `shown` is empty.
[[nodiscard]] Cloud cloudOf(const Columns& positions, std::span<const std::uint8_t> shown,
                            double radius, double fadeDepth);

} // namespace simcore::snow
