#pragma once

#include "run/run.h"
#include "task/progress.h"

namespace ui {

/// Writes a PDF with a page for each bookmark: its question, picture, plot, notes and
/// parameters. A run without bookmarks gets a page for its current step.
void saveHandout(const Run& run, const QString& path, const Report& report);

} // namespace ui
