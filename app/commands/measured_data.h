#pragma once

#include "arguments.h"
#include "run/run.h"

namespace app {

/// The options that lay a column of a table over a quantity, and line it up.
[[nodiscard]] std::vector<Option> dataOptions();

/// Gives a run the measurement that those options describe, and returns its place. Without --data
/// they are about one that the run has already. Gives nothing if there is none. A value whose unit
/// doesn't convert is refused, unless its scale is given or is to be found.
std::optional<std::size_t> addMeasuredData(const Arguments& arguments, ui::Run& run,
                                           bool scaleIsFree = false);

} // namespace app
