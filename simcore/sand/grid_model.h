// The part of a model that is the same for every automaton. Its entities are the cells.
#pragma once

#include "engine/model.h"
#include "sand/grid.h"

#include <algorithm>
#include <functional>

namespace simcore::sand {

/// Where a cell is, and what it holds.
struct CellReading {
    int column = 0;
    int row = 0;
    std::uint8_t value = 0;
};

struct GridModel : Model {
    // State
    Grid grid{1, 1};

    [[nodiscard]] Entity entityCount() const final { return grid.width() * grid.height(); }
    [[nodiscard]] Entity entityOf(Cell cell) const {
        return static_cast<Entity>(grid.indexOf(cell));
    }
    [[nodiscard]] Cell cellOf(Entity entity) const {
        return grid.cellAt(static_cast<std::size_t>(entity));
    }
    [[nodiscard]] CellReading readCell(std::size_t index) const;

    /// Puts a value into every cell under a stroke.
    void fillStroke(const Paint& stroke, std::uint8_t value);

    /// The state as text: a line for each row from the top, with a letter for each cell.
    [[nodiscard]] StatePart rowsPart(const std::function<char(std::uint8_t)>& letterOf) const;

    /// Adds a frame around the selected cell, if there is one.
    [[nodiscard]] Scene withSelection(Scene drawn, Entity selected) const;

    /// The cell that the user chose. Without one, it is the first cell whose content differs in
    /// the other grid, or the top left cell if none does.
    template <class ContentOf = std::identity>
    [[nodiscard]] Cell cellToExplain(std::optional<Entity> chosen, const Grid& other,
                                     ContentOf contentOf = {}) const {
        if (chosen) {
            return cellOf(*chosen);
        }
        const auto& cells = grid.cells();
        const auto differing =
            std::ranges::mismatch(cells, other.cells(), {}, contentOf, contentOf).in1;
        return differing == cells.end()
                   ? Cell{}
                   : grid.cellAt(static_cast<std::size_t>(differing - cells.begin()));
    }

    /// A phase that shows this model with a close-up of a cell.
    [[nodiscard]] Phase phaseAt(Cell cell, const char* name, const Marker& marker,
                                const Text& title, const Text& formula, const Text& substituted,
                                const Text& result) const;
};

} // namespace simcore::sand
