#pragma once

#include <QStringList>

// Just enough knowledge of Python's text for an editor. Unlike the interpreter's tokenizer, it
// accepts anything, since a program is unfinished for most of the time.
namespace ui {

/// The text with each character of a string turned into ", and each of a comment into #. What is
/// left is code. The quotes say which long string is open, before the text and after it.
[[nodiscard]] QString maskedCode(const QString& text, QString& quotes);
[[nodiscard]] QString maskedCode(const QString& text);

/// The place of the bracket that belongs to the one at a place of masked code, or −1.
[[nodiscard]] qsizetype partnerOfBracket(const QString& masked, qsizetype place);
/// The text with ordinary characters for the full-width ones in its code.
[[nodiscard]] QString withoutFullWidthCode(const QString& text);
[[nodiscard]] const QStringList& pythonKeywords();
[[nodiscard]] inline bool isNameCharacter(QChar c) { return c.isLetterOrNumber() || c == '_'; }

} // namespace ui
