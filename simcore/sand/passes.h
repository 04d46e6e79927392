#pragma once

#include "engine/random.h"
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

/// A fair coin for each cell of a row, 64 from one draw.
class Coins {
public:
    Coins(const Dice& dice, int pass, int row)
        : random_(dice.forEntity(static_cast<std::uint64_t>(row) * 8 +
                                 static_cast<std::uint64_t>(pass))) {}

    bool toss() {
        bits_ = tossed_++ % 64 == 0 ? random_.bits() : bits_ >> 1U;
        return (bits_ & 1U) != 0;
    }

private:
    Random random_;
    std::uint64_t bits_ = 0;
    unsigned tossed_ = 0;
};

/// Written with masks instead of a branch, which a processor would often guess wrongly.
inline void sinkIf(bool sinks, std::uint8_t& upper, std::uint8_t& lower) {
    const unsigned mask = sinks ? 0xffU : 0U;
    const unsigned difference = (upper ^ lower) & mask;
    upper = static_cast<std::uint8_t>(upper ^ difference);
    lower = static_cast<std::uint8_t>((lower ^ difference) | (hasMoved & mask));
}

inline void fall(Grid& grid, const Dice& dice) {
    // [passFall] The denser of two cells goes below. Through
    // anything but air that takes a coin toss, so it is slower.
    for (int y = grid.height() - 2; y >= 0; --y) {
        const std::span upper = grid.row(y);
        const std::span lower = grid.row(y + 1);
        Coins coins(dice, 0, y);
        for (std::size_t x = 0; x < upper.size(); ++x) {
            const bool free = coins.toss() || materialOf(lower[x]) == air;
            sinkIf(free && sinksInto(upper[x], lower[x]), upper[x], lower[x]);
        }
    }
}

inline void slide(Grid& grid, const Dice& dice) {
    // [passSlide] What didn't fall may sink diagonally. Each row
    // draws which side goes first, so a pile doesn't lean.
    // Liquids have a faster way, in the next pass.
    for (int y = grid.height() - 2; y >= 0; --y) {
        Coins coins(dice, 1, y);
        const bool rightFirst = coins.toss();
        for (const bool right : {rightFirst, !rightFirst}) {
            const std::span upper = grid.row(y).subspan(right ? 0 : 1);
            const std::span lower = grid.row(y + 1).subspan(right ? 1 : 0);
            for (std::size_t x = 0; x + 1 < grid.row(y).size(); ++x) {
                const bool tries =
                    coins.toss() && (upper[x] & hasMoved) == 0 && !isLiquid(upper[x]);
                sinkIf(tries && sinksInto(upper[x], lower[x]), upper[x], lower[x]);
            }
        }
    }
}

/// Lets one drop run along its row. It turns round if it can't start.
inline void run(Grid& grid, Cell from, int way) {
    constexpr int farthest = 8;
    const std::uint8_t drop = grid.at(from);
    const auto yields = [drop](std::uint8_t cell) {
        return materialOf(cell) == air || (isLiquid(drop) && sinksInto(drop, cell));
    };
    Cell to = from;
    for (Cell next{from.x + way, from.y}; grid.contains(next) && yields(grid.at(next));
         next.x += way) {
        to = next;
        if (materialOf(grid.at(to)) != air || std::abs(to.x - from.x) == farthest) {
            break;
        }
    }
    grid.put(from, grid.at(to));
    grid.put(
        to, static_cast<std::uint8_t>(to == from ? drop ^ headsRight ^ hasMoved : drop | hasMoved));
}

/// A gas that can't rise spreads under its ceiling, as a liquid does on its floor.
inline bool isCapped(const Grid& grid, Cell gas) {
    return gas.y == 0 || materialOf(grid.at({gas.x, gas.y - 1})) != air;
}

inline void flow(Grid& grid, const Dice& dice) {
    // [passFlow] A liquid keeps its direction until it is blocked.
    // With random steps instead, a pond would take ages to level.
    for (int y = grid.height() - 1; y >= 0; --y) {
        const int first = Coins(dice, 2, y).toss() ? 1 : -1;
        for (const int way : {first, -first}) {
            // Start at the front, so that a row of drops moves as one.
            for (int x = way > 0 ? grid.width() - 1 : 0; x >= 0 && x < grid.width(); x -= way) {
                const unsigned ready = grid.at({x, y}) ^ (way > 0 ? headsRight : 0U);
                if (ready == water || ready == oil ||
                    ((ready == smoke || ready == steam) && isCapped(grid, {x, y}))) {
                    run(grid, {x, y}, way);
                }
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

inline void burn(Grid& grid, const Dice& dice) {
    // All cells look at the same picture, so that fire spreads alike in every direction.
    const Grid old = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const auto at = [&](int dx, int dy) {
                return old.contains({x + dx, y + dy}) ? materialOf(old.at({x + dx, y + dy})) : wall;
            };
            const auto near = [&](Material kind) {
                return at(-1, 0) == kind || at(1, 0) == kind || at(0, -1) == kind ||
                       at(0, 1) == kind;
            };
            const double chance = dice.forEntity(grid.indexOf({x, y}) * 8 + 3).share();
            const Material next = reaction(at(0, 0), near(fire) || near(flame), near(water),
                                           at(0, 1) == fire, chance);
            grid.put({x, y}, next == at(0, 0) ? old.at({x, y}) : std::uint8_t{next});
        }
    }
}

/// What the rule tells a trace.
enum class Pass : std::uint8_t { poured, fell, slid, flowed, reacted };

void advance(Grid& grid, Material poured, int spout, const Dice& dice, auto& trace) {
    // [passPour] The spout fills its free cells at the top centre.
    const int left = (grid.width() - spout + 1) / 2;
    for (int x = std::max(0, left); x < std::min(grid.width(), left + spout); ++x) {
        if (materialOf(grid.at({x, 0})) == air) {
            const bool right = (x + dice.step()) % 2 == 0;
            grid.put({x, 0}, static_cast<std::uint8_t>(poured | (right ? headsRight : 0U)));
        }
    }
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
        alight = alight || materialOf(cell) == fire || materialOf(cell) == flame;
    }
    if (alight) {
        burn(grid, dice);
    }
    trace(Pass::reacted);
}

} // namespace simcore::sand
