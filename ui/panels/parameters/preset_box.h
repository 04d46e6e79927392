#pragma once

#include "editing/document.h"

class QComboBox;

namespace ui {

/// The list of the open scenario's presets. It shows the one that the parameters equal, if any.
[[nodiscard]] QComboBox* makePresetBox(Document& document);

} // namespace ui
