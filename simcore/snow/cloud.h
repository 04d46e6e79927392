// Turns the positions and velocities of many flakes into a cloud of points for the picture.
#pragma once

#include "engine/columns.h"

#include <simcore/scene.h>

namespace simcore::snow {

/// The flakes of a picture: those whose flag has the value `shownIf`.
struct FlakesToShow {
    const Columns* positions = nullptr;
    const Columns* velocities = nullptr;
    std::span<const std::uint8_t> flags;
    std::uint8_t shownIf = 1;
};

struct CloudStyle {
    double radius = 0;
    /// As in a photograph, a flake leaves a streak along its way during this time.
    double exposure = 0;
    /// So many flakes stand out. The others are small spots without a streak.
    std::size_t prominent = 2000;
    /// The radius of those spots goes as their number to this power, or they would be a white wall.
    double shrinking = -0.4;
};

[[nodiscard]] Cloud cloudOf(const FlakesToShow& flakes, const CloudStyle& style);

} // namespace simcore::snow
