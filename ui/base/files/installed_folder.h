#pragma once

#include <QDir>

namespace ui {

/// Where the files lie that are installed with the program: passo.py, the licences and, in a
/// package that brings its own, the fonts. It is found from the program, so both can be moved.
[[nodiscard]] QDir installedFolder();

} // namespace ui
