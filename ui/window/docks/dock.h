#pragma once

#include "controls/panel.h"

#include <simcore/text.h>

#include <QDockWidget>

namespace ui {

/// A dock whose title bar also carries its panel's controls, which leaves more room for the scene.
[[nodiscard]] QDockWidget* makeDock(QWidget* window, const simcore::Text& title, Panel* panel);

} // namespace ui
