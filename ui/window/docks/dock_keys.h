#pragma once

#include <QDockWidget>

namespace ui {

/// Gives the focus to a dock's title bar, which then takes the arrow keys.
void adjustWithKeys(QDockWidget& dock);

/// Handles an arrow key, which moves the dock's edges that face the scene. With Shift it moves the
/// dock to that side of the window, or a floating one a little way.
void adjust(QDockWidget& dock, QKeyCombination keys);

[[nodiscard]] bool adjustsDocks(QKeyCombination keys);

} // namespace ui
