#pragma once

#include <simcore/text.h>

#include <QList>
#include <QString>

// Keyboards, input methods and typeset pages have many characters for one meaning. This is the one
// place that knows them.
namespace ui {

/// With wide characters, ligatures and dashes as plain ones.
[[nodiscard]] QString plainCharacters(const QString& text);

/// A typed number, unit or name, with superscripts as exponents.
[[nodiscard]] QString plainValue(QString typed);

/// A table's cell. One with raised or lowered digits stays as it is, and so is no number.
[[nodiscard]] QString plainCell(const QString& cell);

/// A table's heading, with plain brackets and spaces.
[[nodiscard]] QString plainHeading(QString cell);

/// Blind to case, accents and the width of characters.
[[nodiscard]] QString searchable(const QString& text);

/// Blind to case, spacing and the width of characters. Stored progress is found by it, and each
/// student's numbers are drawn from it, so its result must never change.
[[nodiscard]] QString comparableName(const QString& student);

/// A formula or a rule in the ASCII that simcore reads: −2πx² becomes -2 pi x^2, and log( becomes
/// ln(. A character without such a meaning stays, for simcore to refuse.
class PlainFormula {
public:
    explicit PlainFormula(const QString& typed);

    [[nodiscard]] std::string text() const { return text_.toStdString(); }
    /// A fault in the plain text, with its place counted in the typed one.
    [[nodiscard]] simcore::BadInput asTyped(const simcore::BadInput& fault) const;

private:
    void append(const QString& plain, qsizetype place);

    QString text_;
    /// For each character of the text, and for its end, how many were typed before it.
    QList<qsizetype> places_;
};

} // namespace ui
