#include "sand/grid_model.h"

#include "sand/brush.h"
#include "sand/picture.h"

#include <array>

namespace simcore::sand {

CellReading GridModel::readCell(std::size_t index) const {
    const Cell cell = grid.cellAt(index);
    return {.column = cell.x, .row = cell.y, .value = grid.at(cell)};
}

void GridModel::fillStroke(const Paint& stroke, std::uint8_t value) {
    forCellsUnder(stroke, grid, [&](Cell cell) { grid.put(cell, value); });
}

StatePart GridModel::rowsPart(const std::function<char(std::uint8_t)>& letterOf) const {
    // A grid has far more cells than a byte has values, so ask for each letter only once.
    std::array<char, 256> letters{};
    for (std::size_t value = 0; value < letters.size(); ++value) {
        letters[value] = letterOf(static_cast<std::uint8_t>(value));
    }
    std::vector<std::string> rows;
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), std::back_inserter(rows.emplace_back()),
                               [&letters](std::uint8_t value) { return letters[value]; });
    }
    return {"rows", std::move(rows)};
}

Scene GridModel::withSelection(Scene drawn, Entity selected) const {
    if (selected != noEntity) {
        markSubject(drawn, cellOf(selected));
    }
    return drawn;
}

Phase GridModel::phaseAt(Cell cell, const char* name, const Marker& marker, const Text& title,
                         const Text& formula, const Text& substituted, const Text& result) const {
    Phase phase = phaseOf(*this, entityOf(cell), name, marker, title, formula, substituted, result);
    phase.scene.closeUp = closeUpOf(cell);
    return phase;
}

} // namespace simcore::sand
