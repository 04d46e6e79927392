#pragma once

#include "controls/actions.h"

namespace ui {

struct Workbench;

/// Pictures, animations, the handout and the table, each with the questions that it needs.
void fillExportMenu(QMenu* menu, Actions& actions, Workbench& bench);

} // namespace ui
