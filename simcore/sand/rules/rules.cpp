// Starts and measures the block automaton, and declares the scenario. The rule is in rules.h.
#include "sand/rules/rules.h"

#include "engine/common.h"
#include "engine/lower_case.h"
#include "sand/specs.h"

namespace simcore::sand {
namespace {

/// Reads 16 hexadecimal digits: what block 0 becomes, what block 1 becomes, and so on.
BlockTable parseBlockTable(const std::string& typed) {
    constexpr std::string_view digits = "0123456789abcdef";
    const std::string text = lowerCase(typed);
    BlockTable table{};
    const std::size_t firstError =
        std::min({text.find_first_not_of(digits), text.size(), table.size()});
    if (firstError < table.size() || text.size() > table.size()) {
        throw BadInput(TR("errors", "A table is 16 digits from 0 to f, one for each block."),
                       firstError);
    }
    std::ranges::transform(text, table.begin(),
                           [&](char digit) { return static_cast<unsigned>(digits.find(digit)); });
    return table;
}

} // namespace

/// Scatters grains over a round cloud in the upper part of the grid.
void BlockAutomaton::start(const Dice& dice) {
    grid = Grid(width, height);
    const Vec2 cloudCentre{width * 0.5, height * 0.35};
    const double cloudRadius = height * 0.28;
    for (std::size_t i = 0; i < grid.cells().size(); ++i) {
        const Cell cell = grid.cellAt(i);
        if (length(cell.centre() - cloudCentre) < cloudRadius &&
            dice.forEntity(i).uniform() < fill) {
            grid.put(cell, content::sand);
        }
    }
}

void BlockAutomaton::applyParameters() { table = parseBlockTable(tableText); }

double BlockAutomaton::meanRow() const {
    double total = 0;
    double sumOfRows = 0;
    for (int y = 0; y < grid.height(); ++y) {
        const auto inRow = static_cast<double>(std::ranges::count(grid.row(y), content::sand));
        total += inRow;
        sumOfRows += y * inRow;
    }
    return total > 0 ? sumOfRows / total : noValue;
}

bool BlockAutomaton::isValid() const { return grid.largestValue() <= content::sand; }

std::vector<StatePart> BlockAutomaton::state() const { return {rowsPart(letterOfContent)}; }

Scenario rules() {
    Declaration<BlockAutomaton> declare({
        .id = "sand/rules",
        .title = TR("lab", "Your own rules"),
        .summary = TR("lab", "Design an automaton from 16 blocks."),
        .presets = {{TR("sand", "Sand"), {}},
                    {TR("lab", "Lattice gas"), {{"table", "084c2a9e165d3b7f"}}},
                    {TR("lab", "Billiards"), {{"table", "0843259716abcdef"}, {"fill", 0.2}}},
                    {TR("lab", "Growing squares"), {{"table", "f123456789abcde0"}, {"fill", 1.0}}}},
        .usesChance = true,
        .stepsPerSecond = 40,
    });

    declare.parameter(
        &BlockAutomaton::tableText,
        {.name = "table",
         .label = TR("lab", "Table"),
         .timing = live,
         .initial = "048c4ccd8ccecdef",
         .check = [](const std::string& typed) { parseBlockTable(typed); },
         .isBlockTable = true,
         .help = TR("lab",
                    "What each 2 × 2 block becomes. Click a cell after an arrow to change it.")});
    declare.parameter(&BlockAutomaton::width, widthSpec(120, 2048));
    declare.parameter(&BlockAutomaton::height, heightSpec(80, 2048));
    declare.parameter(&BlockAutomaton::fill, fillSpec(0.6));

    declare.quantity(&BlockAutomaton::grains, common::plotted(grainsSpec()));
    declare.quantity(&BlockAutomaton::meanRow,
                     {.name = "centre_y", .label = TR("lab", "Mean row")});
    const auto table = declare.quantitiesFrom(&BlockAutomaton::table);
    table.quantity(conservesGrains,
                   {.name = "conserves", .label = TR("lab", "Conserves grains (1 or 0)")});
    table.quantity(isReversible, {.name = "reversible", .label = TR("lab", "Reversible (1 or 0)")});
    declareSandCells(declare);

    declare.conserved(
        [](const BlockAutomaton& model) { return static_cast<double>(model.grains()); },
        exactCount<BlockAutomaton>(
            [](const BlockAutomaton& model) { return conservesGrains(model.table); }));

    declare.brush(&BlockAutomaton::paintSand, sandBrushSpec());
    declare.brush(&BlockAutomaton::erase, eraserSpec());
    return declare.scenario();
}

} // namespace simcore::sand
