#pragma once

#include "theme/look.h"

namespace ui::preferences {

/// The theme and the size of text that were last chosen.
[[nodiscard]] Look look();
void setLook(Look look);

} // namespace ui::preferences
