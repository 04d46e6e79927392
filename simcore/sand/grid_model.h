#pragma once

#include "engine/declare.h"
#include "engine/model.h"
#include "sand/grid.h"

namespace simcore::sand {

[[nodiscard]] std::vector<Parameter> sizeParameters(double width, double height, double most);
[[nodiscard]] Parameter fillParameter(double start);
/// Sand, then the eraser.
[[nodiscard]] std::vector<Brush> sandBrushes();

/// The part of a model that is the same for every automaton. An entity is a cell,
/// and its quantities are its column, its row and what it holds.
class GridModel : public Model {
public:
    [[nodiscard]] Entity entityCount() const final { return grid_.width() * grid_.height(); }
    [[nodiscard]] Values quantitiesOf(std::size_t cell) const override;

    [[nodiscard]] static std::vector<Quantity> cellQuantities(const char* name, const Text& label);

protected:
    /// The cells in their colours, with a frame around the selected one.
    [[nodiscard]] Scene picture(std::vector<Colour> palette, Entity selected) const;
    /// The part "rows" of the state, with a letter for each value of a cell.
    [[nodiscard]] std::vector<StatePart> rows(std::string_view letters) const;
    [[nodiscard]] double count(std::uint8_t value) const;
    /// The entity's cell, or else the first that differs in another grid, or else the first.
    [[nodiscard]] Cell subjectOf(std::optional<Entity> entity, const Grid& other) const;
    /// A phase that shows this model with a close-up of a cell.
    [[nodiscard]] Phase phaseAt(Cell cell, const char* name, const Marker& marker,
                                const Text& title, const Text& formula, const Text& substituted,
                                const Text& result) const;

    Grid grid_{1, 1};
};

} // namespace simcore::sand
