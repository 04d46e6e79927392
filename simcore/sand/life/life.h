// Conway's Game of Life and its relatives. Each cell is alive or dead. All cells change at once,
// and each looks only at the generation before.
//
//     n        how many of the eight neighbours of a cell are alive
//     B3/S23   a rule: a dead cell is born if n is 3, and a living one survives if n is 2 or 3
//
// A rule may instead be a number R from 0 to 255, as in Wolfram's automata of one dimension. A
// generation is then a single row, and each cell follows from the three cells above it:
//
//     p = 4 · left + 2 · middle + right        new cell = bit p of R
#pragma once

#include "sand/grid_model.h"
#include "sand/life/patterns.h"

#include <algorithm>
#include <optional>

namespace simcore::sand {

/// The values of a cell. Adding up cells therefore counts the living ones.
inline constexpr std::uint8_t deadCell = 0;
inline constexpr std::uint8_t livingCell = 1;

struct LifeRule {
    unsigned born = 0;     ///< Bit n is 1 if a dead cell with n living neighbours is born.
    unsigned survives = 0; ///< Bit n is 1 if a living cell with n living neighbours survives.
    std::optional<unsigned> wolframNumber; ///< R, for a rule of one dimension
};

/// Reads a rule such as "B3/S23", "23/3" or "Rule 90". Throws BadInput for a faulty one.
LifeRule parseLifeRule(const std::string& typed);
/// "B3/S23" or "W90"
std::string nameOf(const LifeRule& rule);

/// The grid with a border of one cell, so that every cell has eight neighbours. The border is
/// a copy of the opposite edge if the grid wraps around, and dead otherwise.
inline Grid withBorder(const Grid& grid, bool wraps) {
    Grid larger(grid.width() + 2, grid.height() + 2);
    for (int y = wraps ? -1 : 0; y < grid.height() + (wraps ? 1 : 0); ++y) {
        const std::span source = grid.row((y + grid.height()) % grid.height());
        std::ranges::copy(source, larger.row(y + 1).begin() + 1);
        larger.row(y + 1).front() = wraps ? source.back() : deadCell;
        larger.row(y + 1).back() = wraps ? source.front() : deadCell;
    }
    return larger;
}

void nextGeneration(Grid& grid, const LifeRule& rule, bool wraps, auto& trace) {
    const Grid old = withBorder(grid, wraps);
    for (int y = 0; y < grid.height(); ++y) {
        const std::span above = old.row(y);
        const std::span same = old.row(y + 1);
        const std::span below = old.row(y + 2);
        for (std::size_t x = 0; x + 2 < same.size(); ++x) {
            // [lifeCount] Add up the eight neighbours, as
            // they were before this step.
            const int neighbours = above[x] + above[x + 1] + above[x + 2] + same[x] + same[x + 2] +
                                   below[x] + below[x + 1] + below[x + 2];

            // [lifeDecide] A living cell follows the digits
            // after S, and a dead one those after B.
            const unsigned allowed = same[x + 1] == livingCell ? rule.survives : rule.born;
            grid.row(y)[x] = allowed >> neighbours & 1U;
            trace(Cell{static_cast<int>(x), y}, neighbours);
        }
    }
}

/// Each generation is a row, written under its parent. When the grid is full, it scrolls.
void nextRow(Grid& grid, unsigned number, bool wraps, std::int64_t step, auto& trace) {
    const int y = static_cast<int>(std::min<std::int64_t>(step, grid.height() - 1));
    const Grid old = withBorder(grid, wraps);
    const bool scrolls = step > y;
    // The border moves every row of old down by one, so its row y is the row above y.
    const std::span parent = old.row(scrolls ? y + 1 : y);
    if (scrolls) {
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

struct Life final : ModelOf<Life, GridModel> {
    // Parameters
    std::string ruleText; ///< As the user typed it
    bool wraps = false;
    LifePattern startPattern{};
    std::string ownPattern; ///< In RLE
    double fill = 0;        ///< The share of living cells in a random start
    int width = 1;
    int height = 1;

    // What follows from the parameters
    LifeRule rule;

    static void fields(auto& self, auto& visit) { visit(self.grid); }

    void step(const Dice& dice, auto& trace) {
        if (rule.wolframNumber) {
            nextRow(grid, *rule.wolframNumber, wraps, dice.step(), trace);
        } else {
            nextGeneration(grid, rule, wraps, trace);
        }
    }

    void advance(const Dice& dice) override { step(dice, noTrace); }
    [[nodiscard]] bool isAlive(Cell cell) const { return grid.at(cell) == livingCell; }

    // life.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    void stamp(const PatternRows& rows, Cell centre);
    void draw(const Paint& stroke) { fillStroke(stroke, livingCell); }
    void erase(const Paint& stroke) { fillStroke(stroke, deadCell); }
    [[nodiscard]] std::int64_t population() const { return grid.count(livingCell); }
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::sand
