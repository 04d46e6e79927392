#pragma once

#include "snow/pool.h"

namespace simcore::snow {

/// The flakes as the camera sees them, with a side view of the camera itself.
[[nodiscard]] Scene pictureOf(const Pool& flakes, const Weather& weather, Entity selected);

/// Those whose flag is set, or without flags all of them.
[[nodiscard]] Cloud cloudOf(const Columns& places, std::span<const std::uint8_t> shown,
                            double radius, double fadeDepth);

} // namespace simcore::snow
