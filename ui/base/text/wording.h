#pragma once

#include <simcore/catalog.h>

#include <QString>
#include <QStringList>

namespace ui {

using simcore::Text;

/// A text in the current language, with its numbers in that language's format.
[[nodiscard]] QString say(const Text& text);

/// Plain digits with the language's decimal mark and a typeset minus sign.
[[nodiscard]] QString localised(QString digits);
/// A number and its unit, with a space between them where one belongs.
[[nodiscard]] QString followedBy(const QString& number, const QString& unit);

/// Rounded for reading; a dash for a quantity that has no value yet.
[[nodiscard]] QString sayNumber(double value, int digits = 6);
/// With as many digits as it takes to read the same number back.
[[nodiscard]] QString sayExactly(double value);
[[nodiscard]] QString sayAmount(double value, const Text& unit, int digits = 6);
[[nodiscard]] QString sayValue(const simcore::Parameter& parameter, const simcore::Value& value);
/// Keeps each number on one line with the unit after it, and takes the space from before a °.
[[nodiscard]] QString withUnitsAttached(QString words);
[[nodiscard]] QString sayWithUnit(const QString& label, const Text& unit);

/// A, B, C and so on.
[[nodiscard]] QString letterOfChoice(qsizetype index);

/// For programs: exact, with a decimal point, and empty for no value.
[[nodiscard]] QString machineNumber(double value);
[[nodiscard]] QString machineValue(const simcore::Value& value);

/// The error for a name that isn't in a list. It suggests the most similar name.
[[nodiscard]] simcore::BadInput unknownAmong(const Text& complaint, const QString& name,
                                             const QStringList& known);

/// Escapes a user's text for places where Qt might read it as HTML, such as a tool tip.
[[nodiscard]] QString asRichText(const QString& plain);

/// A program's faults put code between backticks. This puts it between two other marks, or none.
[[nodiscard]] QString withCodeBetween(QString message, const QString& before = {},
                                      const QString& after = {});

} // namespace ui
