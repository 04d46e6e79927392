#pragma once

#include "waves/rope_model.h"

namespace simcore::waves {

/// The string between heights of ± reach, drawn thicker where it is denser.
[[nodiscard]] Scene pictureOf(const Rope& rope, double reach, Entity selected);

} // namespace simcore::waves
