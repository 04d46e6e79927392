#pragma once

class QWidget;

namespace ui {

/// Moves the focus on in reading order, and returns whether it could. Qt's own order is that of
/// creation, runs through docks that lie behind a tab, and circles at a focus proxy.
bool moveFocusOn(QWidget& window, bool forwards);

} // namespace ui
