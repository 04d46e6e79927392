#pragma once

#include "python/machine/machine.h"

#include <simcore/simulation.h>

namespace simcore {

/// Each global of a program that holds data, as JSON.
[[nodiscard]] std::vector<StatePart> globalsAsJson(const python::State& state);

} // namespace simcore
