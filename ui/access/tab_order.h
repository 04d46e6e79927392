#pragma once

class QWidget;

namespace ui {

/// Links a control to its neighbour in reading order, for the next press of Tab. Qt's own order is
/// that of creation, runs through docks that lie behind a tab, and circles at a focus proxy.
void linkToNeighbour(QWidget& control, bool forwards);

} // namespace ui
