// Explains a step of the materials, with one phase for each pass.
#include "sand/materials/materials.h"

#include "engine/terms.h"
#include "markers.h"
#include "sand/picture.h"

#include <algorithm>

namespace simcore::sand {
namespace {

/// Shows the transfer that changes the cell, or else the first one.
void showTransfer(Phase& phase, std::span<const Transfer> transfers, Cell cell) {
    const auto own = std::ranges::find_if(transfers, [cell](const Transfer& each) {
        return cell == each.from.top || cell == each.from.topOfOil() || cell == each.to.overTop() ||
               cell == each.to.overOil();
    });
    const auto& [from, to] = own != transfers.end() ? *own : transfers.front();
    phase.source = listingAt(marker::passLevel);
    phase.substituted = symbols("(%1 + %6 × %2) − (%3 + %6 × %4) = %5")
                            .with(from.height, from.oilDepth, to.height, to.oilDepth,
                                  (from.level() - to.level()) / 10.0, 0.8);
    phase.result = TR("lab", "A cell of liquid goes from %1 to %2. Cells moved in all: %3")
                       .with(term(Colour::first, from.top.corner()),
                             term(Colour::first, to.overTop().corner()), transfers.size());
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

/// The cells with which a pass compares a cell.
std::vector<Cell> cellsAsked(Pass pass, Cell cell) {
    const auto [x, y] = cell;
    switch (pass) {
    case Pass::fell:
        return {{x, y - 1}, {x, y + 1}};
    case Pass::slid:
        return {{x - 1, y - 1}, {x + 1, y - 1}, {x - 1, y + 1}, {x + 1, y + 1}};
    case Pass::flowed:
        return {{x - 1, y}, {x + 1, y}};
    case Pass::reacted:
        return {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
    default:
        return {};
    }
}

/// The case of the rule that has decided about one cell.
Marker codeOfReaction(const Grid& before, const Grid& after, Cell cell) {
    if (std::ranges::none_of(before.cells(), isBurning)) {
        return marker::passNoFire.taking({false});
    }
    const Material old = materialOf(before.at(cell));
    std::vector<BranchOutcome> cases;
    for (const Material each : {wood, oil, water, fire, air, flame}) {
        cases.emplace_back(old == each);
    }
    cases.emplace_back(old != flame || materialOf(after.at(cell)) != flame);
    return marker::passReact.taking(cases);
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
        return phase("pour", marker::passPour.taking({model.spoutWidth > 0, changed > 0}),
                     TR("sand", "Pour"), TR("sand", "The spout fills its free cells."));
    case Pass::fell:
        return phase("fall", marker::passFall.taking({changed > 0}), TR("lab", "Fall"),
                     TR("lab", "A cell swaps with a lighter one below it."));
    case Pass::slid:
        return phase(
            "slide", marker::passSlide, TR("lab", "Slide"),
            TR("lab", "A cell that didn't fall may swap with a lighter one diagonally below."));
    case Pass::levelled:
        return withPressure(
            phase("level",
                  marker::passLevelTurn.taking({liquidToLevel(dice.step()).has_value(), false}),
                  TR("lab", "Level out"),
                  TR("lab", "In connected vessels, liquid goes to a level that is lower by more "
                            "than 1. Level = height + 0.8 × depth of the oil on top.")),
            before, cell, dice);
    case Pass::flowed:
        return phase("flow", marker::passFlow, TR("lab", "Spread"),
                     TR("lab", "A liquid runs up to 8 cells in its direction."));
    case Pass::reacted:
        break;
    }
    return phase("react", codeOfReaction(before, model.grid, cell), TR("lab", "React"),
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
        for (const Cell asked : cellsAsked(pass, cell)) {
            if (grid.contains(asked)) {
                markAsked(explanation.phases.back().scene, asked);
            }
        }
        beforePass = grid;
    };
    runPasses(grid, poured, spoutWidth, dice, narrate);
    activeRows.activateAll(grid); // The plain passes don't keep track of the active rows.
    return explanation;
}

} // namespace simcore::sand
