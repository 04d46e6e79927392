#pragma once

#include "controls/actions.h"

// Each of these fills one menu of the menu bar, and has a file of its own.
namespace ui {

struct Workbench;

void fillEditMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillPlaybackMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillBranchMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillViewMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillToolMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillProgramMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillLectureMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillCourseMenu(QMenu* menu, Actions& actions, Workbench& bench);
void fillHelpMenu(QMenu* menu, Actions& actions, Workbench& bench);

} // namespace ui
