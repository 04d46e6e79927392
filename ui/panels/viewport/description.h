#pragma once

#include <QString>

namespace ui {

struct Workbench;

/// What the scene shows, in words: the step, the quantities, the selection and the instruments.
[[nodiscard]] QString describeScene(const Workbench& bench);

} // namespace ui
