// Builds and measures the hourglass, and declares the scenario.
#include "sand/hourglass/hourglass.h"

#include "sand/brush.h"
#include "sand/specs.h"

#include <algorithm>

namespace simcore::sand {

void Hourglass::start(const Dice& /*dice*/) {
    grid = Grid(neckWidth + 2 * bulbWidth, 2 * bulbHeight + 1);
    buildWalls();
    fillUpperBulb();
    if (isTurnedOver) {
        turnOver();
    }
}

/// Going up or down from the neck, each row is one cell wider on both sides.
void Hourglass::buildWalls() {
    const int neckLeft = bulbWidth;
    const int neckRight = neckLeft + neckWidth - 1;
    for (std::size_t i = 0; i < grid.cells().size(); ++i) {
        const Cell cell = grid.cellAt(i);
        const int columnsFromNeck = std::max(neckLeft - cell.x, cell.x - neckRight);
        const int rowsFromNeck = std::abs(cell.y - neckRow);
        grid.put(cell, columnsFromNeck > rowsFromNeck ? content::wall : content::empty);
    }
}

/// Fills the rows from the neck upwards.
void Hourglass::fillUpperBulb() {
    const auto cellsInBothBulbs = static_cast<double>(grid.count(content::empty) - neckWidth);
    auto grainsLeft = std::llround(fill * cellsInBothBulbs / 2);
    for (int y = neckRow - 1; y >= 0; --y) {
        for (int x = grid.width() - 1; x >= 0 && grainsLeft > 0; --x) {
            if (isFree(grid, {x, y})) {
                grid.put({x, y}, content::sand);
                --grainsLeft;
            }
        }
    }
}

/// Reversing the order of the cells turns the grid by 180°.
void Hourglass::turnOver() { std::ranges::reverse(grid.cells()); }

void Hourglass::paintBetweenWalls(const Paint& stroke, std::uint8_t value) {
    forCellsUnder(stroke, grid, [&](Cell cell) {
        if (grid.at(cell) != content::wall) {
            grid.put(cell, value);
        }
    });
}

double Hourglass::grains() const { return static_cast<double>(grid.count(content::sand)); }

double Hourglass::grainsAbove() const {
    const auto upperBulb = std::span(grid.cells()).first(grid.indexOf({0, neckRow}));
    return static_cast<double>(std::ranges::count(upperBulb, content::sand));
}

bool Hourglass::isValid() const { return grid.largestValue() <= content::wall; }

std::vector<StatePart> Hourglass::state() const { return {rowsPart(letterOfContent)}; }

Scenario hourglass() {
    Declaration<Hourglass> declare({
        .id = "sand/hourglass",
        .revision = 2,
        .title = TR("lab", "Hourglass"),
        .summary = TR("lab", "Sand runs through a narrow neck."),
        .presets = {{TR("lab", "One grain at a time"), {{"neck", 1.0}}},
                    {TR("lab", "Wide neck"), {{"neck", 9.0}}}},
        .usesChance = true,
        .stepsPerSecond = 60,
    });

    declare.parameter(&Hourglass::isTurnedOver,
                      {.name = "flipped",
                       .label = TR("lab", "Turned over"),
                       .timing = live,
                       .initial = false,
                       .help = TR("lab", "Each change turns the hourglass upside down.")},
                      &Hourglass::turnOver);
    declare.parameter(&Hourglass::neckWidth,
                      {.name = "neck",
                       .label = TR("lab", "Neck"),
                       .unit = units::cells(),
                       .initial = 3,
                       .range = {1, 25},
                       .help = TR("lab", "The width of the narrowest row.")});
    declare.parameter(
        &Hourglass::fill,
        fillSpec(0.6, TR("lab", "The share of the upper bulb that is filled at the start.")));

    declare.quantity(&Hourglass::grains, grainsSpec());
    declare.quantity(&Hourglass::grainsAbove,
                     {.name = "above", .label = TR("lab", "Above the neck"), .plotted = true});
    declare.quantity(&Hourglass::grainsBelow,
                     {.name = "below", .label = TR("lab", "Below the neck"), .plotted = true});
    declare.quantity(&Hourglass::flow,
                     {.name = "flow", .label = TR("lab", "Flow"), .unit = units::perStep()});
    declareSandCells(declare);

    declare.conserved(&Hourglass::grains, exactCount<Hourglass>());

    declare.brush(&Hourglass::paintSand, sandBrushSpec());
    declare.brush(&Hourglass::erase, eraserSpec());
    return declare.scenario();
}

} // namespace simcore::sand
