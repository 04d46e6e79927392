#pragma once

#include <QStringList>

namespace ui {

/// One line of a statement that has been broken.
struct CodeLine {
    int indent = 0; ///< In characters, from the start of the statement.
    QString text;

    bool operator==(const CodeLine&) const = default;
};

/// Breaks a statement of C++ or Python as a programmer would: at its loosest joints, so that an
/// argument or a product that fits into a line is never torn. What has no joint stays too long.
[[nodiscard]] std::vector<CodeLine> linesOfStatement(const QString& code, int columns);

} // namespace ui
