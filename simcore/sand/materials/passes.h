// The passes that make up a step of the materials automaton; materials.h gives an overview.
//
// Falling and sliding swap pairs of cells between two rows. The pairs never overlap, so the order
// in which they are visited along the row can't favour a side.
#pragma once

#include "engine/trace.h"
#include "sand/grid.h"
#include "sand/materials/cell.h"
#include "sand/materials/coins.h"
#include "sand/materials/pressure.h"

#include <algorithm>
#include <span>

namespace simcore::sand {

inline void sink(std::uint8_t& upper, std::uint8_t& lower) {
    std::swap(upper, lower);
    lower |= hasMoved;
}

inline void fallPair(std::uint8_t& upper, std::uint8_t& lower, bool heads) {
    // [passFall] The denser of two cells goes below. Through
    // anything but air that takes a coin toss, so it is slower.
    if (sinksInto(upper, lower) && (heads || materialOf(lower) == air)) {
        sink(upper, lower);
    }
}

inline void fall(Grid& grid, const Dice& dice) {
    for (int y = grid.height() - 2; y >= 0; --y) {
        const Coins coins(dice, Purpose::fall, y);
        for (std::size_t x = 0; x < grid.row(y).size(); ++x) {
            fallPair(grid.row(y)[x], grid.row(y + 1)[x], coins.heads(x));
        }
    }
}

inline void slidePair(std::uint8_t& upper, std::uint8_t& lower, bool heads) {
    // Liquids don't slide, because the next pass spreads them faster.
    if (sinksInto(upper, lower) && heads && (upper & hasMoved) == 0 && !isLiquid(upper)) {
        sink(upper, lower);
    }
}

inline void slide(Grid& grid, const Dice& dice) {
    // [passSlide] What didn't fall may sink diagonally. Each row
    // draws which side goes first, so a pile doesn't lean.
    for (int y = grid.height() - 2; y >= 0; --y) {
        const int first = firstDirection(dice, Purpose::slideSide, y);
        for (const int dx : {first, -first}) {
            const Coins coins(dice, slidePurpose(dx), y);
            const std::span upper = grid.row(y).subspan(dx < 0 ? 1 : 0);
            const std::span lower = grid.row(y + 1).subspan(dx > 0 ? 1 : 0);
            for (std::size_t x = 0; x + 1 < grid.row(y).size(); ++x) {
                slidePair(upper[x], lower[x], coins.heads(x));
            }
        }
    }
}

/// pressure.h explains this pass.
inline void level(Grid& grid, const Dice& dice) {
    // [passLevelTurn] Water and oil take turns, and only
    // a surface that stands higher gives anything.
    if (const std::optional<Material> liquid = liquidToLevel(dice.step())) {
        for (const Transfer& transfer :
             findTransfers(grid, *liquid, cellsUnderRoofs(grid, *liquid))) {
            carryOut(grid, transfer);
        }
    }
}

/// Lets one drop run along its row, to the right if dx is 1 and to the left if it is −1. If only
/// the way back is open, the drop turns round. Returns whether it ran or turned.
inline bool runSideways(Grid& grid, Cell from, int dx) {
    constexpr int farthest = 8;
    const std::span row = grid.row(from.y);
    const auto cell = [row](int x) -> std::uint8_t& { return row[static_cast<std::size_t>(x)]; };
    const std::uint8_t drop = cell(from.x);
    const auto canEnter = [&](int x) {
        return x >= 0 && x < std::ssize(row) &&
               (materialOf(cell(x)) == air || (isLiquid(drop) && sinksInto(drop, cell(x))));
    };
    int to = from.x;
    while (canEnter(to + dx)) {
        to += dx;
        if (materialOf(cell(to)) != air || to == from.x + dx * farthest) {
            break;
        }
    }
    if (to == from.x && !canEnter(to - dx)) {
        return false;
    }
    cell(from.x) = cell(to);
    cell(to) = static_cast<std::uint8_t>((to == from.x ? drop ^ movesRight : drop) | hasMoved);
    return true;
}

/// A gas that can't rise spreads under its ceiling, as a liquid does on its floor.
inline bool hasCeiling(const Grid& grid, Cell gas) {
    return gas.y == 0 || materialOf(grid.at({gas.x, gas.y - 1})) != air;
}

inline bool flowCell(Grid& grid, Cell cell, int dx) {
    // This is the bare material, without flags, only if the cell faces in the direction dx
    // and hasn't moved yet. So the comparisons below test all three things at once.
    const unsigned unmoved = grid.at(cell) ^ (dx > 0 ? movesRight : 0U);
    const bool flows = unmoved == water || unmoved == oil ||
                       ((unmoved == smoke || unmoved == steam) && hasCeiling(grid, cell));
    return flows && runSideways(grid, cell, dx);
}

inline void flow(Grid& grid, const Dice& dice) {
    // [passFlow] A liquid keeps its direction until it is blocked.
    // With random steps instead, a pond would take ages to level.
    for (int y = grid.height() - 1; y >= 0; --y) {
        const int first = firstDirection(dice, Purpose::flowSide, y);
        for (const int dx : {first, -first}) {
            // Start at the front, so that a row of drops moves as one.
            for (int x = dx > 0 ? grid.width() - 1 : 0; x >= 0 && x < grid.width(); x -= dx) {
                flowCell(grid, {x, y}, dx);
            }
        }
    }
}

/// What a cell becomes. The flags say whether it touches fire or
/// water, and chance is a random number from 0 to 1.
inline Material reaction(Material here, bool burning, bool wet, bool overFire, double chance) {
    // [passReact] Fire spreads to wood and oil, and water puts it out.
    switch (here) {
    case wood:
        return burning && chance < 0.06 ? fire : wood;
    case oil:
        return burning && chance < 0.4 ? fire : oil;
    case water:
        return burning && chance < 0.3 ? steam : water;
    case fire:
        return wet || chance < 0.02 ? flame : fire;
    case air:
        return overFire && chance < 0.6 ? flame : air;
    case flame:
        if (wet || chance < 0.15) {
            return chance < 0.004 ? smoke : air;
        }
        return flame;
    default:
        return here;
    }
}

inline std::uint8_t afterReaction(const Grid& grid, Cell cell, const Dice& dice) {
    const auto at = [&](int dx, int dy) {
        const Cell other{cell.x + dx, cell.y + dy};
        return grid.contains(other) ? materialOf(grid.at(other)) : wall;
    };
    const auto touches = [&](Material kind) {
        return at(-1, 0) == kind || at(1, 0) == kind || at(0, -1) == kind || at(0, 1) == kind;
    };
    const double chance = randomFor(dice, Purpose::react, grid.indexOf(cell)).uniform();
    const Material next = reaction(at(0, 0), touches(fire) || touches(flame), touches(water),
                                   at(0, 1) == fire, chance);
    return next == at(0, 0) ? grid.at(cell) : std::uint8_t{next};
}

inline void react(Grid& grid, const Dice& dice) {
    // Every cell reads the grid as it was, so that fire spreads alike in every direction.
    const Grid old = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid.put({x, y}, afterReaction(old, {x, y}, dice));
        }
    }
}

/// Returns whether it added anything.
inline bool pour(Grid& grid, Material poured, int spoutWidth, const Dice& dice) {
    // [passPour] The spout fills its free cells at the top centre.
    const int left = leftOfSpout(grid.width(), spoutWidth);
    bool added = false;
    for (int x = std::max(0, left); x < std::min(grid.width(), left + spoutWidth); ++x) {
        if (materialOf(grid.at({x, 0})) == air) {
            const bool right = (x + dice.step()) % 2 == 0;
            grid.put({x, 0}, static_cast<std::uint8_t>(poured | (right ? movesRight : 0U)));
            added = true;
        }
    }

    return added;
}

/// What a step reports to its trace, after each pass.
enum class Pass : std::uint8_t { poured, fell, slid, levelled, flowed, reacted };

void runPasses(Grid& grid, Material poured, int spoutWidth, const Dice& dice, auto& trace) {
    pour(grid, poured, spoutWidth, dice);
    trace(Pass::poured);

    fall(grid, dice);
    trace(Pass::fell);
    slide(grid, dice);
    trace(Pass::slid);
    level(grid, dice);
    trace(Pass::levelled);
    flow(grid, dice);
    trace(Pass::flowed);

    // Clear the flag hasMoved for the next step.
    bool anyBurning = false;
    for (std::uint8_t& cell : grid.cells()) {
        cell &= materialBits | movesRight;
        anyBurning = anyBurning || isBurning(cell);
    }

    // [passNoFire] Without fire, nothing reacts.
    if (anyBurning) {
        react(grid, dice);
    }
    trace(Pass::reacted);
}

} // namespace simcore::sand
