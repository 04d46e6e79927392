#pragma once

#include "run/run.h"
#include "scene/picture.h"

#include <simcore/simulation.h>

namespace ui {

/// A frame as a run's desk asks for it: with the branch compared with, trails and bars.
[[nodiscard]] Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette);

} // namespace ui
