#pragma once

#include <QByteArray>
#include <QStringList>

namespace ui {

/// "utf-8", "utf-16", "windows-1252", "shift-jis" and "cp949".
[[nodiscard]] const QStringList& encodingNames();

/// The encodings that a table's bytes may be in: one, unless its words make equal sense in more.
/// General detectors need sentences, and a table may have two words in its header.
[[nodiscard]] QStringList likelyEncodings(const QByteArray& bytes);

/// Throws BadInput if the bytes aren't text in that encoding.
[[nodiscard]] QString decoded(const QByteArray& bytes, const QString& encoding);

} // namespace ui
