#pragma once

#include "theme/look.h"

#include <algorithm>

namespace ui {

/// How much to enlarge text and lines in a widget of some width. A narrow one gets less than was
/// wanted, because a low-resolution projector has large pixels and no room to spare.
[[nodiscard]] inline double magnificationFor(double wanted, double width) {
    const double share = std::clamp((width / textScale() - 600) / 700, 0.0, 1.0);
    return (1 + (wanted - 1) * share) * textScale();
}

} // namespace ui
