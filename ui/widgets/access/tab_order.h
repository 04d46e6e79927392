#pragma once

class QWidget;

namespace ui {

/// Moves the focus on in reading order, and returns whether it could. Qt's own
/// order is that of creation, includes docks that are hidden behind a tab, and
/// gets stuck in a loop at a focus proxy.
bool moveFocusOn(QWidget& window, bool forwards);

} // namespace ui
