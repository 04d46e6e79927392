#pragma once

#include "waves/pulse.h"

#include <simcore/scene.h>

namespace simcore::waves {

/// One character a cell: the higher the wave, the denser.
[[nodiscard]] std::string textLineOf(std::span<const double> heights);

[[nodiscard]] std::vector<Vec3> curveOf(std::span<const double> heights);

/// Each pulse, their sum in cells, and the line of text.
[[nodiscard]] Scene pictureOf(std::span<const Pulse> pulses, std::size_t cells);

} // namespace simcore::waves
