#pragma once

#include "engine/random.h"
#include "engine/trace.h"
#include "sand/grid.h"

#include <algorithm>
#include <span>

// Many materials in one grid. A step is a few passes. Within a pass of falling or sliding, the
// pairs of cells in a row never overlap, so the order along the row can't favour a side.
namespace simcore::sand {

/// In the order of density, so that "sinks" is a comparison. From fire on, nothing moves.
enum Material : std::uint8_t { steam, smoke, flame, air, oil, water, grain, fire, wood, wall };

// A cell is one byte: its material, and two flags.
inline constexpr unsigned materialBits = 0x0fU;
inline constexpr unsigned headsRight = 0x10U;
inline constexpr unsigned hasMoved = 0x20U;

inline Material materialOf(std::uint8_t cell) { return static_cast<Material>(cell & materialBits); }

inline bool isLiquid(std::uint8_t cell) {
    return materialOf(cell) == water || materialOf(cell) == oil;
}

inline bool sinksInto(std::uint8_t upper, std::uint8_t lower) {
    return materialOf(upper) <= grain && materialOf(upper) > materialOf(lower);
}

inline bool isAlight(std::uint8_t cell) {
    return materialOf(cell) == fire || materialOf(cell) == flame;
}

/// What chance decides. Each purpose has numbers of its own.
enum class Toss : std::uint8_t { fall, slideSide, flowSide, react, slideLeft, slideRight };

inline Toss slideToss(int way) { return way > 0 ? Toss::slideRight : Toss::slideLeft; }

inline Random randomFor(const Dice& dice, Toss toss, std::size_t place) {
    return dice.forEntity(place * 8 + static_cast<std::size_t>(toss));
}

/// A fair coin for each cell of a row, 64 from one draw.
class Coins {
public:
    Coins(const Dice& dice, Toss toss, int row)
        : random_(randomFor(dice, toss, static_cast<std::size_t>(row))) {}

    /// The coins from one cell to the end of its draw, a bit each.
    [[nodiscard]] std::uint64_t from(std::size_t x) const {
        return random_.bitsAfter(x / 64) >> (x % 64);
    }
    [[nodiscard]] bool heads(std::size_t x) const { return (from(x) & 1U) != 0; }

private:
    Random random_;
};

/// To the right is 1, and to the left is −1.
inline int firstWay(const Dice& dice, Toss toss, int row) {
    return Coins(dice, toss, row).heads(0) ? 1 : -1;
}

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
        const Coins coins(dice, Toss::fall, y);
        for (std::size_t x = 0; x < grid.row(y).size(); ++x) {
            fallPair(grid.row(y)[x], grid.row(y + 1)[x], coins.heads(x));
        }
    }
}

inline void slidePair(std::uint8_t& upper, std::uint8_t& lower, bool heads) {
    // Liquids have a faster way, in the next pass.
    if (sinksInto(upper, lower) && heads && (upper & hasMoved) == 0 && !isLiquid(upper)) {
        sink(upper, lower);
    }
}

inline void slide(Grid& grid, const Dice& dice) {
    // [passSlide] What didn't fall may sink diagonally. Each row
    // draws which side goes first, so a pile doesn't lean.
    for (int y = grid.height() - 2; y >= 0; --y) {
        const int first = firstWay(dice, Toss::slideSide, y);
        for (const int way : {first, -first}) {
            const Coins coins(dice, slideToss(way), y);
            const std::span upper = grid.row(y).subspan(way < 0 ? 1 : 0);
            const std::span lower = grid.row(y + 1).subspan(way > 0 ? 1 : 0);
            for (std::size_t x = 0; x + 1 < grid.row(y).size(); ++x) {
                slidePair(upper[x], lower[x], coins.heads(x));
            }
        }
    }
}

/// Lets one drop run along its row. If only the way back is open, it turns round.
/// Returns whether it did either.
inline bool run(Grid& grid, Cell from, int way) {
    constexpr int farthest = 8;
    const std::span row = grid.row(from.y);
    const auto cell = [row](int x) -> std::uint8_t& { return row[static_cast<std::size_t>(x)]; };
    const std::uint8_t drop = cell(from.x);
    const auto yields = [&](int x) {
        return x >= 0 && x < std::ssize(row) &&
               (materialOf(cell(x)) == air || (isLiquid(drop) && sinksInto(drop, cell(x))));
    };
    int to = from.x;
    while (yields(to + way)) {
        to += way;
        if (materialOf(cell(to)) != air || to == from.x + way * farthest) {
            break;
        }
    }
    if (to == from.x && !yields(to - way)) {
        return false;
    }
    cell(from.x) = cell(to);
    cell(to) = static_cast<std::uint8_t>((to == from.x ? drop ^ headsRight : drop) | hasMoved);
    return true;
}

/// A gas that can't rise spreads under its ceiling, as a liquid does on its floor.
inline bool isCapped(const Grid& grid, Cell gas) {
    return gas.y == 0 || materialOf(grid.at({gas.x, gas.y - 1})) != air;
}

inline bool flowCell(Grid& grid, Cell cell, int way) {
    const unsigned ready = grid.at(cell) ^ (way > 0 ? headsRight : 0U);
    const bool flows = ready == water || ready == oil ||
                       ((ready == smoke || ready == steam) && isCapped(grid, cell));
    return flows && run(grid, cell, way);
}

inline void flow(Grid& grid, const Dice& dice) {
    // [passFlow] A liquid keeps its direction until it is blocked.
    // With random steps instead, a pond would take ages to level.
    for (int y = grid.height() - 1; y >= 0; --y) {
        const int first = firstWay(dice, Toss::flowSide, y);
        for (const int way : {first, -first}) {
            // Start at the front, so that a row of drops moves as one.
            for (int x = way > 0 ? grid.width() - 1 : 0; x >= 0 && x < grid.width(); x -= way) {
                flowCell(grid, {x, y}, way);
            }
        }
    }
}

/// What a cell becomes, given what its four neighbours are.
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

inline std::uint8_t burnt(const Grid& grid, Cell cell, const Dice& dice) {
    const auto at = [&](int dx, int dy) {
        const Cell other{cell.x + dx, cell.y + dy};
        return grid.contains(other) ? materialOf(grid.at(other)) : wall;
    };
    const auto near = [&](Material kind) {
        return at(-1, 0) == kind || at(1, 0) == kind || at(0, -1) == kind || at(0, 1) == kind;
    };
    const double chance = randomFor(dice, Toss::react, grid.indexOf(cell)).uniform();
    const Material next =
        reaction(at(0, 0), near(fire) || near(flame), near(water), at(0, 1) == fire, chance);
    return next == at(0, 0) ? grid.at(cell) : std::uint8_t{next};
}

inline void burn(Grid& grid, const Dice& dice) {
    // All cells look at the same picture, so that fire spreads alike in every direction.
    const Grid old = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid.put({x, y}, burnt(old, {x, y}, dice));
        }
    }
}

/// Returns whether it added anything.
inline bool pour(Grid& grid, Material poured, int spout, const Dice& dice) {
    // [passPour] The spout fills its free cells at the top centre.
    const int left = (grid.width() - spout + 1) / 2;
    bool added = false;
    for (int x = std::max(0, left); x < std::min(grid.width(), left + spout); ++x) {
        if (materialOf(grid.at({x, 0})) == air) {
            const bool right = (x + dice.step()) % 2 == 0;
            grid.put({x, 0}, static_cast<std::uint8_t>(poured | (right ? headsRight : 0U)));
            added = true;
        }
    }

    return added;
}

/// What the rule tells a trace.
enum class Pass : std::uint8_t { poured, fell, slid, flowed, reacted };

void advance(Grid& grid, Material poured, int spout, const Dice& dice, auto& trace) {
    pour(grid, poured, spout, dice);
    trace(Pass::poured);

    fall(grid, dice);
    trace(Pass::fell);
    slide(grid, dice);
    trace(Pass::slid);
    flow(grid, dice);
    trace(Pass::flowed);

    bool alight = false;
    for (std::uint8_t& cell : grid.cells()) {
        cell &= materialBits | headsRight;
        alight = alight || isAlight(cell);
    }
    if (alight) {
        burn(grid, dice);
    }
    trace(Pass::reacted);
}

} // namespace simcore::sand
