// The cells of the automata that know only sand and walls.
#pragma once

#include "sand/grid.h"

namespace simcore::sand {

namespace content {
inline constexpr std::uint8_t empty = 0;
inline constexpr std::uint8_t sand = 1;
inline constexpr std::uint8_t wall = 2;
} // namespace content

inline bool hasSand(const Grid& grid, Cell cell) { return grid.at(cell) == content::sand; }

/// A cell outside the grid is never free, so no grain can leave.
inline bool isFree(const Grid& grid, Cell cell) {
    return grid.contains(cell) && grid.at(cell) == content::empty;
}

inline void moveGrain(Grid& grid, Cell from, Cell to) {
    grid.put(from, content::empty);
    grid.put(to, content::sand);
}

/// How a cell is written when the state is shown as text.
inline char letterOfContent(std::uint8_t value) {
    if (value == content::wall) {
        return '#';
    }
    return value == content::sand ? 's' : '.';
}

} // namespace simcore::sand
