#pragma once

#include "markup/formula_parser.h"

#include <functional>

namespace ui {

/// Cuts a formula into pieces that each fit into a line. It cuts before the loosest signs, and
/// opens a bracket or a fraction only if that is too wide itself. A piece that can't be cut stays
/// too wide.
[[nodiscard]] std::vector<Math>
piecesOf(const Math& math, const std::function<double(const Math&)>& widthOf, double room);

} // namespace ui
