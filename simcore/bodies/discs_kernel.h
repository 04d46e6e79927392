#pragma once

#include "bodies/discs.h"

namespace simcore::bodies {

/// The very list that overlapsIn() gives, found with vector instructions.
[[nodiscard]] std::vector<DiscPair> overlapsQuickly(const Gas& gas);

} // namespace simcore::bodies
