// Pressure, which lets a liquid find its level in connected vessels.
//
// At rest, the pressure in a connected body of liquid is the same at equal heights. So all its
// surfaces have the same level, if we count any oil that floats on them by its weight:
//
//     level = h + 0.8 d
//
//     h     the height of the surface above the floor of the grid
//     d     the depth of the oil on it, if the liquid is water
//     0.8   the density of oil, divided by that of water
//
// Where two levels differ by more than a cell, the higher surface sinks by a cell and the lower
// one rises by a cell. The liquid in between looks the same afterwards, so only its ends change.
// The air that gives way needs a path to the other surface. That keeps a diving bell dry.
//
// An open pond levels by running sideways. So we look only at bodies that pass under a roof.
#pragma once

#include "sand/materials/regions.h"

#include <optional>

namespace simcore::sand {

/// The top of one column of a liquid.
struct Surface {
    Cell top;
    int height = 0;
    int oilDepth = 0;
    int airRegion = 0; ///< The number of the open space above it

    /// In tenths of a cell, so that it is a whole number.
    [[nodiscard]] int level() const { return 10 * height + 8 * oilDepth; }
    [[nodiscard]] Cell overTop() const { return {top.x, top.y - 1}; }
    [[nodiscard]] Cell topOfOil() const { return {top.x, top.y - oilDepth}; }
    [[nodiscard]] Cell overOil() const { return {top.x, top.y - oilDepth - 1}; }
};

/// One cell of liquid that goes from a higher surface to a lower one.
struct Transfer {
    Surface from;
    Surface to;
};

/// Finding the bodies is a lot of work, so each liquid has its turn only in every eighth step.
inline std::optional<Material> liquidToLevel(std::int64_t step) {
    if (step % 4 != 0) {
        return {};
    }
    return step % 8 == 0 ? water : oil;
}

inline bool isRoof(std::uint8_t cell) { return materialOf(cell) >= wood; }

/// The resting cells of a liquid that have wood or a wall directly above them.
[[nodiscard]] std::vector<Cell> cellsUnderRoofs(const Grid& grid, Material liquid);

/// What pressure moves in the bodies that the roofed cells belong to.
[[nodiscard]] std::vector<Transfer> findTransfers(const Grid& grid, Material liquid,
                                                  std::span<const Cell> roofed,
                                                  RunFinder findRuns = runsOf);

void carryOut(Grid& grid, const Transfer& transfer);

} // namespace simcore::sand
