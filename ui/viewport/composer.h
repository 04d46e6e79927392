#pragma once

#include "render/picture.h"

#include <simcore/simulation.h>

namespace ui {

struct Workbench;

/// The plain picture of one step, as a fresh window would show it.
[[nodiscard]] Picture pictureOf(const simcore::Simulation& simulation);

/// What the viewport shows now: the step or one of its phases, the branch compared with,
/// trails, the coming path and a sweep's fan. The document must have a frame.
[[nodiscard]] Picture pictureOf(const Workbench& bench);

} // namespace ui
