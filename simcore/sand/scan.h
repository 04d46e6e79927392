// Falling sand. A step scans the grid, and gives each grain one turn to move. A grain at (x, y)
// follows one of three rules:
//
//     fall      Move to (x, y + 1) if that cell is free.
//     scatter   Draw dx from −1, 0 and 1. Move to (x + dx, y + 1) if that cell is free.
//     pile      Fall if possible. Otherwise try the move of scatter, once.
//
//     x   the column, counted from the left    y   the row, counted from the top
#pragma once

#include "engine/random.h"
#include "sand/grains.h"

namespace simcore::sand {

enum class GrainRule : std::uint8_t { fall, scatter, pile };
enum class ScanOrder : std::uint8_t { bottomUp, alternating, topDown };

struct Scan {
    GrainRule rule = GrainRule::fall;
    ScanOrder order = ScanOrder::bottomUp;
    int spoutWidth = 0;
};

/// What a scan reports to its trace.
enum class ScanEvent : std::uint8_t { poured, reached, lookedDown, drew, finishedTurn };

/// Where the grain in a cell goes: one row down, or nowhere.
Cell destination(const Grid& grid, Cell grain, GrainRule rule, const Dice& dice, auto& trace) {
    if (rule != GrainRule::scatter) {
        // [sandLook] Straight down, if there is room.
        const bool free = isFree(grid, grain.below());
        trace(ScanEvent::lookedDown, grain, grain.below());
        if (free || rule == GrainRule::fall) {
            return free ? grain.below() : grain;
        }
    }

    // [sandDraw] Left, down or right: one try only.
    Random random = dice.forEntity(grid.indexOf(grain));
    const Cell target = grain.below(random.wholeBetween(-1, 1));
    trace(ScanEvent::drew, grain, target);
    return isFree(grid, target) ? target : grain;
}

/// Puts a grain into each free cell of the spout.
inline void pour(Grid& grid, int spoutWidth) {
    const int left = leftOfSpout(grid.width(), spoutWidth);
    for (int x = left; x < left + spoutWidth; ++x) {
        if (isFree(grid, {x, 0})) {
            grid.put({x, 0}, content::sand);
        }
    }
}

/// The grid changes in place, so each grain sees the moves
/// made before its turn. That is why the order matters.
void scanGrid(Grid& grid, const Scan& scan, const Dice& dice, auto& trace) {
    // [sandPour] New grains enter at the top centre.
    pour(grid, scan.spoutWidth);
    trace(ScanEvent::poured, Cell{}, Cell{});

    // [sandRest] Visit every cell once.
    const bool upwards = scan.order != ScanOrder::topDown;
    for (int row = 0; row < grid.height(); ++row) {
        const int y = upwards ? grid.height() - 1 - row : row;
        // Changing direction with each row and each step favours neither side.
        const bool leftwards = scan.order == ScanOrder::alternating && (y + dice.step()) % 2 == 1;
        for (int column = 0; column < grid.width(); ++column) {
            // [sandReach] Only grains have anything to do.
            const Cell here{leftwards ? grid.width() - 1 - column : column, y};
            if (!hasSand(grid, here)) {
                continue;
            }
            trace(ScanEvent::reached, here, here);

            // [sandMove] The move is made at once.
            const Cell there = destination(grid, here, scan.rule, dice, trace);
            moveGrain(grid, here, there);
            trace(ScanEvent::finishedTurn, here, there);
        }
    }
}

} // namespace simcore::sand
