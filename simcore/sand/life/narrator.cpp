// Explains a step of the Game of Life.
#include "sand/life/life.h"

#include "markers.h"
#include "sand/picture.h"

namespace simcore::sand {
namespace {

/// Marks the cells that the rule reads: all eight neighbours, or only the three above.
Phase withNeighbours(Phase phase, Cell cell, bool onlyAbove) {
    for (int dy = -1; dy <= (onlyAbove ? -1 : 1); ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (dx != 0 || dy != 0) {
                markAsked(phase.scene, {cell.x + dx, cell.y + dy});
            }
        }
    }
    markSubject(phase.scene, cell); // Again, so that its frame lies on top.
    return phase;
}

} // namespace

Explanation Life::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const Life before = *this;
    // What the rule read for each cell: the count n, or in one dimension the pattern p.
    std::vector<std::uint8_t> inputs(grid.cells().size());
    int newestRow = 0;
    const auto record = [&](Cell computed, int read) {
        inputs[grid.indexOf(computed)] = static_cast<std::uint8_t>(read);
        newestRow = computed.y;
    };
    step(dice, record);

    Cell cell = cellToExplain(entity, before.grid);
    if (rule.wolframNumber) {
        cell.y = newestRow; // No other row was computed.
    }
    const std::int64_t input = inputs[grid.indexOf(cell)];
    const Text place = symbols("(x, y) = %1").with(cell.corner());
    const Text outcome =
        isAlive(cell) ? TR("lab", "The cell is now alive.") : TR("lab", "The cell is now dead.");
    const Entity subject = entityOf(cell);
    if (rule.wolframNumber) {
        return {
            subject,
            {withNeighbours(
                 phaseAt(cell, "count", marker::lineCount, TR("lab", "Neighbours"),
                         TR("lab", "Read the three cells above as a binary number."), place,
                         symbols("%1%2%3 = %4").with(input / 4, input / 2 % 2, input % 2, input)),
                 cell, true),
             phaseAt(cell, "decide", marker::lineDecide, TR("lab", "Rule"),
                     TR("lab", "Take that bit of the rule's number."),
                     symbols("⌊%1 / 2^%2⌋ mod 2").with(*rule.wolframNumber, input), outcome)}};
    }
    return {
        subject,
        {withNeighbours(before.phaseAt(cell, "count", marker::lifeCount, TR("lab", "Neighbours"),
                                       TR("lab", "How many of its eight neighbours are alive?"),
                                       place, symbols("n = %1").with(input)),
                        cell, false),
         phaseAt(cell, "decide", marker::lifeDecide, TR("lab", "Rule"),
                 before.isAlive(cell) ? TR("lab", "It lives. Is n among the digits after S?")
                                      : TR("lab", "It is dead. Is n among the digits after B?"),
                 symbols("n = %1   %2").with(input, nameOf(rule)), outcome)}};
}

} // namespace simcore::sand
