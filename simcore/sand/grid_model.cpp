#include "sand/grid_model.h"

#include "engine/units.h"
#include "sand/picture.h"

#include <algorithm>

namespace simcore::sand {

std::vector<Parameter> sizeParameters(double width, double height, double most) {
    return {whole("width", setUp, {width, {1, most}, Range{10, 400}}, units::cells(),
                  TR("sand", "Width"), TR("sand", "The number of columns in the grid.")),
            whole("height", setUp, {height, {1, most}, Range{10, 300}}, units::cells(),
                  TR("sand", "Height"), TR("sand", "The number of rows in the grid."))};
}

Parameter fillParameter(double start) {
    return real("fill", setUp, {start, {0, 1}}, "", TR("sand", "Fill"),
                TR("lab", "The share of the cells that are filled at the start."));
}

std::vector<Brush> sandBrushes() {
    return {{TR("sand", "Sand"), Brush::Kind::paint, Colour::sand},
            {TR("sand", "Eraser"), Brush::Kind::erase}};
}

std::vector<Quantity> GridModel::cellQuantities(const char* name, const Text& label) {
    return {quantity("x", TR("sand", "Column")), quantity("y", TR("sand", "Row")),
            quantity(name, label)};
}

Values GridModel::quantitiesOf(std::size_t cell) const {
    const auto [x, y] = grid_.cellAt(cell).corner();
    return {x, y, static_cast<double>(grid_.cells()[cell])};
}

Scene GridModel::picture(std::vector<Colour> palette, Entity selected) const {
    Scene scene = pictureOf(grid_, 0);
    scene.cells->palette = std::move(palette);
    if (selected != noEntity) {
        mark(scene, grid_.cellAt(static_cast<std::size_t>(selected)), Colour::force);
    }
    return scene;
}

std::vector<StatePart> GridModel::rows(std::string_view letters) const {
    return {{"rows", rowsOf(grid_, letters)}};
}

double GridModel::count(std::uint8_t value) const {
    return static_cast<double>(std::ranges::count(grid_.cells(), value));
}

Cell GridModel::subjectOf(std::optional<Entity> entity, const Grid& other) const {
    // The upper half of a byte holds only flags.
    const auto same = [](std::uint8_t a, std::uint8_t b) { return a % 16 == b % 16; };
    const auto changed = static_cast<std::size_t>(
        std::ranges::mismatch(grid_.cells(), other.cells(), same).in1 - grid_.cells().begin());
    return grid_.cellAt(entity ? static_cast<std::size_t>(*entity)
                               : changed % grid_.cells().size());
}

Phase GridModel::phaseAt(Cell cell, const char* name, const Marker& marker, const Text& title,
                         const Text& formula, const Text& substituted, const Text& result) const {
    Phase phase = phaseOf(*this, static_cast<Entity>(grid_.indexOf(cell)), name, marker, title,
                          formula, substituted, result);
    phase.scene.closeUp = Box::around(cell.centre(), 3.5);
    return phase;
}

} // namespace simcore::sand
