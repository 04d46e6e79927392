#pragma once

#include "controls/actions.h"

#include <simcore/script.h>

// Patterns of the Game of Life, on their way into the window and out of it.
namespace ui {

struct Workbench;

/// Shows a run that starts from a pattern. What its scenario showed before stays as a branch.
void startFromPattern(Workbench& bench, const simcore::Script& pattern);

/// Returns false if the clipboard holds no pattern.
bool pastePattern(QWidget* parent, Workbench& bench);

/// Adds entries that show only while a scenario has patterns.
void addPatternActions(QMenu* menu, Actions& actions, Workbench& bench);

} // namespace ui
