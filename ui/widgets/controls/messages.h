#pragma once

#include "text/wording.h"

class QWidget;

namespace ui {

/// Opens a message over a window, and returns at once. The words are never taken for markup.
void warn(QWidget* parent, const QString& words);

/// Calls a function, and warns with the reason if it throws. Returns whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& work);

} // namespace ui
