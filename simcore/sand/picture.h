#pragma once

#include "sand/grid.h"

#include <simcore/scene.h>

namespace simcore::sand {

[[nodiscard]] Scene pictureOf(const Grid& grid, int spoutWidth);

/// Draws a frame around one cell.
void mark(Scene& scene, Cell cell, Colour colour, Stroke stroke = Stroke::solid);

/// A letter for each cell, picked by its value, with the top row first.
[[nodiscard]] std::vector<std::string> rowsOf(const Grid& grid, std::string_view letters);

/// The top of the sand that rests on the floor.
[[nodiscard]] std::vector<Vec3> surfaceOf(const Grid& grid);

} // namespace simcore::sand
