#pragma once

#include "workbench.h"

class QWidget;

namespace ui {

/// Offers a hand-in for each name and course whose attempts are in no file.
void exportUnsavedHandIns(QWidget* parent, Workbench& bench);

} // namespace ui
