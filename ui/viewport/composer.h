#pragma once

#include "document/run.h"
#include "render/picture.h"

#include <simcore/simulation.h>

namespace ui {

struct Workbench;

/// A frame as a run's desk asks for it: with the branch compared with, trails and bars.
[[nodiscard]] Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette);

/// What the viewport shows now: that, or one of the step's phases, with the
/// coming path and a sweep's fan. The document must have a frame.
[[nodiscard]] Picture pictureOf(const Workbench& bench, const Palette& palette);

} // namespace ui
