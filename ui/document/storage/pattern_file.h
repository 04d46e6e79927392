#pragma once

#include <simcore/pattern.h>

#include <QString>

// Patterns of the Game of Life in files of their own.
namespace ui {

[[nodiscard]] bool isPatternFile(const QString& path);
/// Throws BadInput, naming the file.
[[nodiscard]] simcore::Script readPatternFile(const QString& path);

} // namespace ui
