#pragma once

#include "python/machine/machine.h"

namespace simcore::python {

/// Python's repr() and str().
[[nodiscard]] std::string repr(Machine& m, Value value);
[[nodiscard]] std::string str(Machine& m, Value value);
[[nodiscard]] Value joinStrings(Machine& m, std::span<const Value> strings,
                                std::string_view separator);

} // namespace simcore::python
