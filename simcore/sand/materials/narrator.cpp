// Explains a step of the materials, with one phase for each pass.
#include "sand/materials/materials.h"

#include "markers.h"

namespace simcore::sand {
namespace {

/// Shows the transfer that changes the cell, or else the first one.
void showTransfer(Phase& phase, std::span<const Transfer> transfers, Cell cell) {
    const auto own = std::ranges::find_if(transfers, [cell](const Transfer& each) {
        return cell == each.from.top || cell == each.from.topOfOil() || cell == each.to.overTop() ||
               cell == each.to.overOil();
    });
    const auto& [from, to] = own != transfers.end() ? *own : transfers.front();
    phase.substituted = symbols("(%1 + %6 × %2) − (%3 + %6 × %4) = %5")
                            .with(from.height, from.oilDepth, to.height, to.oilDepth,
                                  (from.level() - to.level()) / 10.0, 0.8);
    phase.result = TR("lab", "A cell of liquid goes from %1 to %2. Cells moved in all: %3")
                       .with(from.top.corner(), to.overTop().corner(), transfers.size());
    phase.scene.arrows.push_back({.from = from.top.centre(),
                                  .value = to.overTop().centre() - from.top.centre(),
                                  .colour = Colour::first});
}

Phase withPressure(Phase phase, const Grid& before, Cell cell, const Dice& dice) {
    const std::optional<Material> liquid = liquidToLevel(dice.step());
    if (!liquid) {
        phase.result = TR("lab", "Water and oil each have their turn in every eighth step.");
        return phase;
    }
    const std::vector<Transfer> transfers =
        findTransfers(before, *liquid, cellsUnderRoofs(before, *liquid));
    if (!transfers.empty()) {
        showTransfer(phase, transfers, cell);
    }
    return phase;
}

/// The phase of a pass that has just turned the grid "before" into that of the model.
Phase phaseOfPass(const Materials& model, Pass pass, Cell cell, const Grid& before,
                  const Dice& dice) {
    std::int64_t changed = 0;
    for (std::size_t i = 0; i < before.cells().size(); ++i) {
        changed += materialOf(before.cells()[i]) != materialOf(model.grid.cells()[i]) ? 1 : 0;
    }
    const auto phase = [&](const char* name, const Marker& marker, const Text& title,
                           const Text& rule) {
        return model.phaseAt(cell, name, marker, title, rule,
                             TR("lab", "Cells changed by this pass: %1").with(changed),
                             symbols("%1:  %2 → %3")
                                 .with(cell.corner(),
                                       appearanceOf(materialOf(before.at(cell))).label,
                                       appearanceOf(materialOf(model.grid.at(cell))).label));
    };
    switch (pass) {
    case Pass::poured:
        return phase("pour", marker::passPour, TR("sand", "Pour"),
                     TR("sand", "The spout fills its free cells."));
    case Pass::fell:
        return phase("fall", marker::passFall, TR("lab", "Fall"),
                     TR("lab", "A cell swaps with a lighter one below it."));
    case Pass::slid:
        return phase(
            "slide", marker::passSlide, TR("lab", "Slide"),
            TR("lab", "A cell that didn't fall may swap with a lighter one diagonally below."));
    case Pass::levelled:
        return withPressure(
            phase("level", marker::passLevel, TR("lab", "Level out"),
                  TR("lab", "In connected vessels, liquid goes to a level that is lower by more "
                            "than 1. Level = height + 0.8 × depth of the oil on top.")),
            before, cell, dice);
    case Pass::flowed:
        return phase("flow", marker::passFlow, TR("lab", "Spread"),
                     TR("lab", "A liquid runs up to 8 cells in its direction."));
    case Pass::reacted:
        break;
    }
    return phase("react", marker::passReact, TR("lab", "React"),
                 TR("lab", "Fire spreads to wood and oil, and water puts it out."));
}

} // namespace

Explanation Materials::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    // A step of a copy shows which cells are going to change.
    Materials after = *this;
    after.advance(dice);
    const Cell cell = cellToExplain(entity, after.grid, materialOf);

    Explanation explanation{entityOf(cell)};
    Grid beforePass = grid;
    const auto narrate = [&](Pass pass) {
        explanation.phases.push_back(phaseOfPass(*this, pass, cell, beforePass, dice));
        beforePass = grid;
    };
    runPasses(grid, poured, spoutWidth, dice, narrate);
    activeRows.activateAll(grid); // The plain passes don't keep track of the active rows.
    return explanation;
}

} // namespace simcore::sand
