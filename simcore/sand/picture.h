// Drawing that the automata share.
#pragma once

#include "sand/grid.h"

#include <simcore/scene.h>

namespace simcore::sand {

/// The bare cells. A cell with the value v has the colour palette[v].
[[nodiscard]] Scene gridPicture(const Grid& grid, std::vector<Colour> palette);

/// The bare cells of grains.h.
[[nodiscard]] Scene grainsPicture(const Grid& grid);

/// Puts a floor and two walls around the cells.
void addBox(Scene& scene, Colour colour);

/// Puts a funnel over the spout, unless its width is 0.
void addFunnel(Scene& scene, int spoutWidth, Colour contents);

/// Draws the grains from a row downwards as loose, unless they are at rest for good. That takes a
/// firm support in the cell below, and in as many cells on each side of that as `reach` says.
void showLooseGrains(CellImage& image, int reach, int firstRow = 0);

void frameCell(Scene& scene, Cell cell, Colour colour, Stroke stroke = Stroke::solid);

/// Marks the cell whose turn it is.
void markSubject(Scene& scene, Cell cell);
/// Marks a cell that the rule looks at.
void markAsked(Scene& scene, Cell cell);
/// Marks a cell with a tick if it gave the answer that the rule needs, or else with a cross.
void markAnswer(Scene& scene, Cell cell, bool yes);
/// Marks the way that a grain has come.
void markMove(Scene& scene, Cell from, Cell to);

/// The cells up to a distance from one, which the step view enlarges.
[[nodiscard]] inline Box closeUpOf(Cell cell, int reach = 2) {
    return Box::around(cell.centre(), reach + 0.5);
}

} // namespace simcore::sand
