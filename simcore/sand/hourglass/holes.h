// The rule of the hourglass; hourglass.h gives an overview.
#pragma once

#include "engine/random.h"
#include "sand/grains.h"

#include <vector>

namespace simcore::sand {

/// How many columns a grain can slide while it drops one row. A slope comes to rest at 1 in 3.
/// That is flatter than the walls, so the neck stays covered almost to the end.
inline constexpr int longestSlide = 3;

/// What a scan of the holes reports to its trace.
enum class HoleEvent : std::uint8_t { looked, finishedTurn };

/// The grains in the row above a hole that are near enough, and can't fall straight down.
inline std::vector<Cell> grainsThatCanSlideInto(const Grid& grid, Cell hole) {
    std::vector<Cell> grains;
    for (int dx = -longestSlide; dx <= longestSlide; ++dx) {
        const Cell cell{hole.x + dx, hole.y - 1};
        if (grid.contains(cell) && hasSand(grid, cell) && !isFree(grid, cell.below())) {
            grains.push_back(cell);
        }
    }
    return grains;
}

void fillHole(Grid& grid, Cell hole, const Dice& dice, auto& trace) {
    // [holeLook] Grains from the side come first. Otherwise only
    // the column over the neck would move, and leave a shaft.
    const std::vector<Cell> sliding = grainsThatCanSlideInto(grid, hole);
    trace(HoleEvent::looked, hole, hole);

    // [holeFill] One of those slides in, or the grain above falls.
    Cell source{hole.x, hole.y - 1};
    if (!sliding.empty()) {
        Random random = dice.forEntity(grid.indexOf(hole));
        source = sliding[random.bits() % sliding.size()];
    }
    const bool fills = hasSand(grid, source);
    if (fills) {
        moveGrain(grid, source, hole);
    }
    trace(HoleEvent::finishedTurn, hole, fills ? source : hole);
}

void fillHoles(Grid& grid, const Dice& dice, auto& trace) {
    // [holeRest] A grain that moves leaves a hole in the next row
    // of the scan, so a hole rises to the surface within one step.
    for (int y = grid.height() - 1; y > 0; --y) {
        // Each row draws its direction, so that neither side is favoured.
        Random random = dice.forEntity(grid.cells().size() + static_cast<std::size_t>(y));
        const bool leftwards = random.uniform() < 0.5;
        for (int column = 0; column < grid.width(); ++column) {
            const Cell here{leftwards ? grid.width() - 1 - column : column, y};
            if (isFree(grid, here)) {
                fillHole(grid, here, dice, trace);
            }
        }
    }
}

} // namespace simcore::sand
