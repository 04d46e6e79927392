// Explains a step of the block automaton.
#include "sand/rules/rules.h"

#include "engine/shapes.h"
#include "markers.h"
#include "sand/picture.h"

namespace simcore::sand {
namespace {

/// A block as it was before the step.
struct OldBlock {
    Cell topLeft;
    unsigned number = 0;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= topLeft.x && cell.x < topLeft.x + 2 && cell.y >= topLeft.y &&
               cell.y < topLeft.y + 2;
    }
};

/// Writes a block as its top row and its bottom row, such as ●○/○○ for block 1.
Text blockAsDots(unsigned block) {
    const auto dot = [block](unsigned bit) { return symbols((block & bit) != 0 ? "●" : "○"); };
    return symbols("%1%2/%3%4").with(dot(1), dot(2), dot(4), dot(8));
}

} // namespace

Explanation BlockAutomaton::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const BlockAutomaton before = *this;
    std::vector<OldBlock> blocks;
    const auto record = [&blocks](Cell topLeft, unsigned number) {
        blocks.push_back({topLeft, number});
    };
    replaceBlocks(grid, table, dice.step(), record);

    const Cell cell = cellToExplain(entity, before.grid);
    const auto cutPhase = [cell](const BlockAutomaton& model, const Text& result) {
        return model.phaseAt(cell, "cut", marker::blockCut, TR("lab", "Block"),
                             TR("lab", "Which block holds this cell in this step?"),
                             symbols("(x, y) = %1").with(cell.corner()), result);
    };
    const auto block =
        std::ranges::find_if(blocks, [cell](const OldBlock& each) { return each.contains(cell); });
    if (block == blocks.end()) {
        return {entityOf(cell),
                {cutPhase(*this, TR("lab", "None. At the edge it waits for the next step."))}};
    }

    const Vec2 corner = block->topLeft.corner();
    const auto describeBlock = [](unsigned number) {
        return symbols("%1 = %2").with(blockAsDots(number), number);
    };
    Explanation explanation{
        entityOf(cell),
        {cutPhase(before, TR("lab", "The one that starts at %1.").with(corner)),
         phaseAt(cell, "look_up", marker::blockLook, TR("lab", "Look up"),
                 TR("lab", "new block = table[block]"), describeBlock(block->number),
                 describeBlock(table.at(block->number)))}};
    for (Phase& phase : explanation.phases) {
        for (const int dx : {0, 1}) {
            markAsked(phase.scene, {block->topLeft.x + dx, block->topLeft.y});
            markAsked(phase.scene, block->topLeft.below(dx));
        }
        phase.scene.lines.push_back(frameAround({corner, corner + Vec2{2, 2}}, Colour::fourth));
        markSubject(phase.scene, cell);
    }
    return explanation;
}

} // namespace simcore::sand
