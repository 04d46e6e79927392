#pragma once

#include "document/progress.h"
#include "document/run.h"

namespace ui {

/// Writes a PDF with a page for each bookmark: its question, picture, plot, notes and
/// parameters. A run without bookmarks gets a page for its current step.
void saveHandout(const Run& run, const QString& path, const Report& report);

} // namespace ui
