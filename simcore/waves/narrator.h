#pragma once

#include "waves/pulse.h"

#include <simcore/simulation.h>

namespace simcore::waves {

[[nodiscard]] Values valuesOf(const Pulse& pulse);

/// Advances one of the two pulses, and tells how. The other has already moved.
std::vector<Phase> advanceExplained(std::span<Pulse, 2> pulses, std::size_t subject, double dt,
                                    std::size_t cells);

} // namespace simcore::waves
