#pragma once

#include "scene/picture.h"

namespace ui {

struct Workbench;

/// What the viewport shows now: the frame or one of its step's phases, with the coming path and
/// a sweep's fan. The document must have a frame.
[[nodiscard]] Picture pictureOf(const Workbench& bench, const Palette& palette);

} // namespace ui
