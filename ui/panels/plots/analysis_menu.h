#pragma once

#include "analysis/curve_analysis.h"

class QMenu;

namespace ui {

/// Adds the tools, the stretch and the logarithmic axes to a menu that is refilled on opening. The
/// unit is that of the horizontal axis.
void addAnalysisEntries(QMenu* menu, const Analysis& now, const simcore::Text& unit,
                        const std::function<void(const Analysis&)>& change);

} // namespace ui
