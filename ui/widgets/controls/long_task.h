#pragma once

#include "task/progress.h"

#include <simcore/text.h>

#include <functional>

class QWidget;

namespace ui {

/// Runs work on another thread and waits, showing progress and Cancel if it takes a while. Returns
/// false if it was cancelled or threw an error. The error is shown to the user.
bool runLongTask(QWidget* parent, const simcore::Text& what,
                 const std::function<void(const ProgressCallback&)>& work);

} // namespace ui
