// Finds connected regions of a liquid, and of the open space around it, by flood fill.
//
// The fill works on runs, which are stretches of like cells in a row, because a pond has far fewer
// runs than cells. It looks only at the rows that it reaches.
#pragma once

#include "sand/grid.h"
#include "sand/materials/cell.h"

#include <span>
#include <vector>

namespace simcore::sand {

/// What a cell is to one of the liquids. Whatever has just fallen counts as open space: it
/// neither carries weight nor seals anything.
enum class Medium : std::uint8_t { liquid, open, other };

inline Medium mediumOf(std::uint8_t cell, Material liquid) {
    if (isGas(cell) || (cell & hasMoved) != 0) {
        return Medium::open;
    }
    return materialOf(cell) == liquid ? Medium::liquid : Medium::other;
}

/// The cells of a row from the column "begin" up to, but not including, the column "end".
struct Run {
    int begin = 0;
    int end = 0;
    Medium medium{};
    int region = 0; ///< Counted from 1. It is 0 until a fill gets here.
};

/// Cuts a row into runs.
[[nodiscard]] std::vector<Run> runsOf(std::span<const std::uint8_t> row, Material liquid);

/// runsOf, or a faster function with the same result.
using RunFinder = decltype(&runsOf);

class Regions {
public:
    Regions(const Grid& grid, Material liquid, RunFinder findRuns);

    /// Two cells have the same number if they are connected. All open space that reaches the top
    /// edge is connected, through the air outside.
    [[nodiscard]] int numberAt(Cell cell);

    /// The cells of a region that have something else above them. It returns none if the region
    /// has been visited before.
    [[nodiscard]] std::vector<Cell> topsOfNewRegionAt(Cell cell);

private:
    struct Reached {
        int y;
        const Run* run;
    };

    struct Row {
        std::vector<Run> runs;
        /// Which run holds every 16th column, so that a search can start close to its goal.
        std::vector<std::size_t> shortcuts;
    };
    static constexpr int shortcutSpacing = 16;

    [[nodiscard]] Row cutRow(int y) const;
    std::vector<Reached> fillFrom(Cell start);
    std::span<Run> runsTouching(int y, int begin, int end);

    const Grid* grid_;
    Material liquid_;
    RunFinder findRuns_;
    std::vector<Row> rows_;
    int count_ = 0;
};

} // namespace simcore::sand
