#pragma once

#include "text/wording.h"

class QWidget;

namespace ui {

// Each of these starts in the folder last used, and gives an empty path if the user cancels.

/// The kind names the files in the list of filters. Endings have no dot.
[[nodiscard]] QString askToOpen(QWidget* parent, const Text& kind, const QStringList& endings);
/// The path always has the suggestion's ending, and names an existing file only with consent.
[[nodiscard]] QString askToSave(QWidget* parent, const Text& kind, const QString& suggestion);
[[nodiscard]] QString askForFolder(QWidget* parent, const Text& purpose);

} // namespace ui
