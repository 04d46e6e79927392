#pragma once

#include "sand/scan.h"

#include <simcore/simulation.h>

namespace simcore::sand {

/// A cell's quantities: its column, its row and whether it holds sand.
[[nodiscard]] Values valuesOf(const Grid& grid, Cell cell);

/// Takes one step and tells what the scan did at a cell. If a grain only
/// arrived there, it tells of that grain. Without a cell, of the first that moves.
Explanation advanceExplained(Grid& grid, const Automaton& automaton, const Dice& dice,
                             std::optional<Cell> cell);

} // namespace simcore::sand
