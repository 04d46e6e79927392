// Parameters, quantities and brushes that several automata declare alike.
#pragma once

#include "engine/declaration.h"
#include "engine/units.h"
#include "sand/grains.h"
#include "sand/grid_model.h"

namespace simcore::sand {

inline NumberSpec widthSpec(double initial, double largest) {
    return {.name = "width",
            .label = TR("sand", "Width"),
            .unit = units::cells(),
            .initial = initial,
            .range = {1, largest},
            .slider = {10, 400},
            .help = TR("sand", "The number of columns in the grid.")};
}

inline NumberSpec heightSpec(double initial, double largest) {
    return {.name = "height",
            .label = TR("sand", "Height"),
            .unit = units::cells(),
            .initial = initial,
            .range = {1, largest},
            .slider = {10, 300},
            .help = TR("sand", "The number of rows in the grid.")};
}

inline NumberSpec
fillSpec(double initial,
         const Text& help = TR("lab", "The share of the cells that are filled at the start.")) {
    return {.name = "fill",
            .label = TR("sand", "Fill"),
            .initial = initial,
            .range = {0, 1},
            .help = help};
}

/// The width of the spout, which is also the most that it can pour in a step.
inline NumberSpec pourSpec(double initial, const Text& help) {
    return {.name = "pour",
            .label = TR("sand", "Pouring"),
            .unit = units::perStep(),
            .timing = live,
            .initial = initial,
            .range = {0, 4096},
            .slider = {0, 20},
            .help = help};
}

inline QuantitySpec grainsSpec() { return {.name = "grains", .label = TR("sand", "Grains")}; }

inline QuantitySpec meanColumnSpec() {
    return {.name = "centre_x", .label = TR("sand", "Mean column"), .unit = units::cells()};
}

inline Brush eraserSpec() {
    return {.name = "eraser", .label = TR("sand", "Eraser"), .kind = Brush::Kind::erase};
}

inline Brush sandBrushSpec() {
    return {.name = "sand", .label = TR("sand", "Sand"), .colour = Colour::sand};
}

/// For a number of cells, which may not be off even by one.
template <class M> InvariantSpec<M> exactCount(std::function<bool(const M&)> holds = {}) {
    return {.warning = warnings::massDrifts(),
            .holds = std::move(holds),
            .tolerance = 0,
            .accuracy = 0};
}

/// Declares the cells as the entities, with their column and row. The caller adds a quantity for
/// what a cell holds.
template <class M> [[nodiscard]] QuantityGroup<CellReading> declareCells(Declaration<M>& declare) {
    auto cell = declare.entity(TR("sand", "Cell %1"), &GridModel::readCell);
    cell.quantity(&CellReading::column, {.name = "x", .label = TR("sand", "Column")});
    cell.quantity(&CellReading::row, {.name = "y", .label = TR("sand", "Row")});
    return cell;
}

/// The same, for cells that either hold a grain or don't.
template <class M> void declareSandCells(Declaration<M>& declare) {
    declareCells(declare).quantity(
        [](const CellReading& cell) { return cell.value == content::sand; },
        {.name = "sand", .label = TR("sand", "Grains")});
}

} // namespace simcore::sand
