#pragma once

#include "snow/flake.h"

#include <span>

namespace simcore::snow {

/// The flakes as the camera sees them, with a side view of the camera itself.
[[nodiscard]] Scene pictureOf(std::span<const Flake> flakes, const Weather& weather,
                              Entity selected);

} // namespace simcore::snow
