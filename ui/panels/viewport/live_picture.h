#pragma once

#include "scene/picture.h"

namespace ui {

struct Workbench;

/// What the viewport shows now: the frame or one of its step's phases, with the preview of the path
/// ahead and the paths of a sweep's runs. The document must have a frame.
[[nodiscard]] Picture pictureOf(const Workbench& bench, const Palette& palette);

} // namespace ui
