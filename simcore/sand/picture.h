// Drawing that the automata share.
#pragma once

#include "sand/grid.h"

#include <simcore/scene.h>

namespace simcore::sand {

/// The cells inside a border. A cell with the value v has the colour palette[v].
[[nodiscard]] Scene gridPicture(const Grid& grid, std::vector<Colour> palette);

/// The colours of the cells in grains.h.
[[nodiscard]] std::vector<Colour> sandPalette();

/// Sand and walls, with a funnel over the spout unless its width is 0.
[[nodiscard]] Scene sandPicture(const Grid& grid, int spoutWidth);

void frameCell(Scene& scene, Cell cell, Colour colour, Stroke stroke = Stroke::solid);

/// The 7 × 7 cells around one, which the step view enlarges.
[[nodiscard]] inline Box closeUpOf(Cell cell) { return Box::around(cell.centre(), 3.5); }

} // namespace simcore::sand
