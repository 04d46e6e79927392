#pragma once

#include <simcore/pattern.h>

#include <QStringList>

// Patterns of the Game of Life in files of their own.
namespace ui {

[[nodiscard]] bool isPatternFile(const QString& path);
/// Removes the patterns from a list of paths, and gives them.
[[nodiscard]] QStringList takePatterns(QStringList& paths);
/// Throws BadInput, naming the file.
[[nodiscard]] simcore::Script readPatternFile(const QString& path);

} // namespace ui
