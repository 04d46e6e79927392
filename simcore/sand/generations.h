#pragma once

#include "sand/grid.h"

#include <algorithm>
#include <optional>

// Automata in which all cells change at once, each from its neighbours' old values.
namespace simcore::sand {

/// Bit n of born says whether a dead cell with n living neighbours comes to life, and so on.
/// A rule of one dimension has Wolfram's number instead.
struct LifeRule {
    unsigned born = 0;
    unsigned survives = 0;
    std::optional<unsigned> number;
};

/// The grid with a border of one cell, which is dead or else a copy of the opposite edge.
inline Grid bordered(const Grid& grid, bool wraps) {
    Grid larger(grid.width() + 2, grid.height() + 2);
    for (int y = wraps ? -1 : 0; y < grid.height() + (wraps ? 1 : 0); ++y) {
        const std::span source = grid.row((y + grid.height()) % grid.height());
        std::ranges::copy(source, larger.row(y + 1).begin() + 1);
        larger.row(y + 1).front() = wraps ? source.back() : 0;
        larger.row(y + 1).back() = wraps ? source.front() : 0;
    }
    return larger;
}

void breed(Grid& grid, const LifeRule& rule, bool wraps, auto& trace) {
    const Grid old = bordered(grid, wraps);
    for (int y = 0; y < grid.height(); ++y) {
        const std::span above = old.row(y);
        const std::span level = old.row(y + 1);
        const std::span below = old.row(y + 2);
        for (std::size_t x = 0; x + 2 < level.size(); ++x) {
            // [lifeCount] The eight around it, as they were
            // before this step.
            const int neighbours = above[x] + above[x + 1] + above[x + 2] + level[x] +
                                   level[x + 2] + below[x] + below[x + 1] + below[x + 2];

            // [lifeDecide] One list for birth, one for survival.
            const unsigned allowed = level[x + 1] != 0 ? rule.survives : rule.born;
            grid.row(y)[x] = allowed >> neighbours & 1U;
            trace(Cell{static_cast<int>(x), y}, neighbours);
        }
    }
}

/// Each generation is a row, written under its parent. When the grid is full, it scrolls.
void descend(Grid& grid, unsigned number, bool wraps, std::int64_t step, auto& trace) {
    const int y = static_cast<int>(std::min<std::int64_t>(step, grid.height() - 1));
    const Grid old = bordered(grid, wraps);
    const std::span parent = old.row(step > y ? y + 1 : y);
    if (step > y) {
        std::shift_left(grid.cells().begin(), grid.cells().end(), grid.width());
    }
    for (std::size_t x = 0; x + 2 < parent.size(); ++x) {
        // [lineCount] The three cells above, as a binary number.
        const int pattern = 4 * parent[x] + 2 * parent[x + 1] + parent[x + 2];

        // [lineDecide] That bit of the rule's number is the answer.
        grid.row(y)[x] = number >> pattern & 1U;
        trace(Cell{static_cast<int>(x), y}, pattern);
    }
}

} // namespace simcore::sand
