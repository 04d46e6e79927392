#pragma once

#include <QByteArray>
#include <QStringList>

namespace ui {

/// "utf-8", "utf-16", "windows-1252", "shift-jis" and "cp949".
[[nodiscard]] const QStringList& encodingNames();

/// One of those names, or an empty one if the bytes don't tell.
[[nodiscard]] QString encodingOf(const QByteArray& bytes);

/// Throws BadInput if the bytes aren't text in that encoding.
[[nodiscard]] QString decoded(const QByteArray& bytes, const QString& encoding);

} // namespace ui
