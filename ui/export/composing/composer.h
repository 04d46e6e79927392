#pragma once

#include "run/run.h"
#include "scene/picture.h"

#include <simcore/simulation.h>

namespace ui {

/// The picture of a frame, with the compared branch, trails and bars that the view state asks for.
/// With a phase, it shows that part of the frame's explanation instead.
[[nodiscard]] Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette,
                                std::optional<std::size_t> phase = {});

/// The same picture with the paths of a sweep.
[[nodiscard]] Picture withFan(Picture picture,
                              const std::vector<std::vector<simcore::Vec3>>& paths);

} // namespace ui
