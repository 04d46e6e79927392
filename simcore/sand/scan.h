#pragma once

#include "engine/random.h"
#include "sand/grid.h"

namespace simcore::sand {

enum class Rule : std::uint8_t { fall, scatter, pile };
enum class Order : std::uint8_t { bottomUp, alternating, topDown };

struct Automaton {
    Rule rule = Rule::fall;
    Order order = Order::bottomUp;
    int pour = 0;
};

/// What the rule tells a trace.
enum class Event : std::uint8_t { poured, reached, lookedDown, drew, settled };

/// Where the grain in a cell goes: one row down, or nowhere.
Cell destination(const Grid& grid, Cell grain, Rule rule, const Dice& dice, auto& trace) {
    if (rule != Rule::scatter) {
        // [sandLook] Straight down, if there is room.
        const bool free = grid.isFree(grain.below());
        trace(Event::lookedDown, grain, grain.below());
        if (free || rule == Rule::fall) {
            return free ? grain.below() : grain;
        }
    }

    // [sandDraw] Left, down or right: one try only.
    Random random = dice.forEntity(grid.indexOf(grain));
    const Cell target = grain.below(random.wholeBetween(-1, 1));
    trace(Event::drew, grain, target);
    return grid.isFree(target) ? target : grain;
}

/// The spout is as wide as the grains that it pours in a step.
inline void pour(Grid& grid, int grains) {
    const int left = (grid.width() - grains + 1) / 2;
    for (int x = left; x < left + grains; ++x) {
        if (grid.isFree({x, 0})) {
            grid.set({x, 0}, true);
        }
    }
}

/// The grid changes in place, so each grain sees the moves
/// made before its turn. That is why the order matters.
void advance(Grid& grid, const Automaton& automaton, const Dice& dice, auto& trace) {
    // [sandPour] New grains enter at the top centre.
    pour(grid, automaton.pour);
    trace(Event::poured, Cell{}, Cell{});

    // [sandRest] Visit every cell once.
    const bool upwards = automaton.order != Order::topDown;
    for (int row = 0; row < grid.height(); ++row) {
        const int y = upwards ? grid.height() - 1 - row : row;
        // Turning round with each row and each step favours no side.
        const bool leftwards = automaton.order == Order::alternating && (y + dice.step()) % 2 == 1;
        for (int column = 0; column < grid.width(); ++column) {
            // [sandReach] Only grains have anything to do.
            const Cell here{leftwards ? grid.width() - 1 - column : column, y};
            if (!grid.hasSand(here)) {
                continue;
            }
            trace(Event::reached, here, here);

            // [sandMove] The move is made at once.
            const Cell there = destination(grid, here, automaton.rule, dice, trace);
            grid.move(here, there);
            trace(Event::settled, here, there);
        }
    }
}

} // namespace simcore::sand
