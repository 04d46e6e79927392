#pragma once

#include "run/run.h"
#include "scene/picture.h"

#include <simcore/simulation.h>

namespace ui {

/// The picture of a frame, with the compared branch, trails and bars that the view state asks for.
[[nodiscard]] Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette);

} // namespace ui
