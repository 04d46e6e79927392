// Explains a step of the rule in scan.h.
#pragma once

#include "sand/grid_model.h"
#include "sand/scan.h"

namespace simcore::sand {

/// Takes one step on the model's grid, and explains the turn of the grain in the chosen cell.
/// If that cell was empty, it explains the grain that moves into it. If no cell is chosen, it
/// explains the first grain that moves.
Explanation scanGridExplained(GridModel& model, const Scan& scan, const Dice& dice,
                              std::optional<Entity> chosen);

} // namespace simcore::sand
