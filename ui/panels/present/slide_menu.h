#pragma once

#include "workbench.h"

class QMenu;
class QWidget;

namespace ui {

/// What the current slide shows, and what the clicker does on it.
[[nodiscard]] QMenu* makeSlideMenu(QWidget* parent, Workbench& bench,
                                   const std::function<void()>& askForText);

} // namespace ui
