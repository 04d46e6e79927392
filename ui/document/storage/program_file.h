#pragma once

#include <simcore/program.h>

#include <QString>

// Programs in files of their own.
namespace ui {

[[nodiscard]] inline bool isProgramFile(const QString& path) {
    return path.endsWith(".py", Qt::CaseInsensitive);
}
/// The name that a file gives to its program.
[[nodiscard]] std::string programNameOf(const QString& path);
/// The text, with plain line feeds. Throws BadInput, naming the file.
[[nodiscard]] QString readProgramFile(const QString& path);

} // namespace ui
