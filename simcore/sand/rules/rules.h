// A block automaton, after Margolus. A step cuts the grid into blocks of 2 × 2 cells, and
// replaces each block by what a table says:
//
//     new block = table[block]
//
// A block is a number from 0 to 15. It is the sum of the values of the cells that hold a grain:
//
//     1  2
//     4  8
//
// For example, table[1] = 4 makes a lone grain at the top left fall.
#pragma once

#include "sand/grains.h"
#include "sand/grid_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

namespace simcore::sand {

using BlockTable = std::array<unsigned, 16>;

/// A cell of a block: how far it is from the top left cell, and what a grain in it counts.
struct BlockCell {
    int dx;
    int dy;
    unsigned value;
};
inline constexpr std::array<BlockCell, 4> blockCells{{{0, 0, 1}, {1, 0, 2}, {0, 1, 4}, {1, 1, 8}}};

inline unsigned readBlock(const Grid& grid, Cell topLeft) {
    unsigned block = 0;
    for (const auto [dx, dy, value] : blockCells) {
        // A cell is 1 with a grain and 0 without.
        block += value * grid.at({topLeft.x + dx, topLeft.y + dy});
    }
    return block;
}

inline void writeBlock(Grid& grid, Cell topLeft, unsigned block) {
    for (const auto [dx, dy, value] : blockCells) {
        grid.put({topLeft.x + dx, topLeft.y + dy},
                 (block & value) != 0 ? content::sand : content::empty);
    }
}

void replaceBlocks(Grid& grid, const BlockTable& table, std::int64_t step, auto& trace) {
    // [blockCut] The cuts shift by one cell in every other step.
    // Otherwise nothing could ever leave its block.
    const int shift = step % 2 == 0 ? 1 : 0;

    for (int y = shift; y + 1 < grid.height(); y += 2) {
        for (int x = shift; x + 1 < grid.width(); x += 2) {
            // [blockLook] Read the four cells as a number, and
            // write back what the table has in that place.
            const unsigned block = readBlock(grid, {x, y});
            writeBlock(grid, {x, y}, table.at(block));
            trace(Cell{x, y}, block);
        }
    }
}

/// Whether every block keeps its number of grains, which is its number of binary ones.
inline bool conservesGrains(const BlockTable& table) {
    for (unsigned block = 0; block < table.size(); ++block) {
        if (std::popcount(table[block]) != std::popcount(block)) {
            return false;
        }
    }
    return true;
}

/// If no two blocks become the same one, every step can be undone.
inline bool isReversible(const BlockTable& table) {
    return std::set(table.begin(), table.end()).size() == table.size();
}

struct BlockAutomaton final : ModelOf<BlockAutomaton, GridModel> {
    // Parameters
    std::string tableText; ///< As the user typed it
    int width = 1;
    int height = 1;
    double fill = 0; ///< The share of the cells of the starting cloud that hold a grain

    // What follows from the parameters
    BlockTable table{};

    static void fields(auto& self, auto& visit) { visit(self.grid); }

    void advance(const Dice& dice) override { replaceBlocks(grid, table, dice.step(), noTrace); }

    // rules.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    void paintSand(const Paint& stroke) { fillStroke(stroke, content::sand); }
    void erase(const Paint& stroke) { fillStroke(stroke, content::empty); }
    [[nodiscard]] std::int64_t grains() const { return grid.count(content::sand); }
    [[nodiscard]] double meanRow() const;
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::sand
