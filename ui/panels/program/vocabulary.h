#pragma once

#include <QStringList>

// What the editor knows about names.
namespace ui {

/// The owner is "builtins", a module or a type.
[[nodiscard]] QStringList builtinNamesOf(const char* owner);
/// The names that could go on from a place in a program. They all start with what is typed there.
[[nodiscard]] QStringList completionsAt(const QString& text, qsizetype place);
/// The start of the name that a place is in, or at the end of.
[[nodiscard]] qsizetype startOfName(const QString& text, qsizetype place);
/// How the name at a place is used and what it does, on two lines. Empty for an unknown one.
[[nodiscard]] QString helpAt(const QString& text, qsizetype place);

} // namespace ui
