#pragma once

#include "run/contents.h"
#include "task/progress.h"

namespace ui {

/// Writes a PDF with a page for each bookmark: its question, picture, plot, note and parameters.
/// A page holds back what a presentation would. Without bookmarks, the open run gets one page.
void saveHandout(Contents contents, const QString& path, const ProgressCallback& report);

} // namespace ui
