#pragma once

#include <simcore/text.h>

#include <QStringList>

#include <optional>
#include <vector>

namespace ui {

inline constexpr qsizetype mostTableRows = 500'000;
inline constexpr qsizetype mostTableColumns = 500;
inline constexpr qsizetype mostTableCells = 8'000'000;
inline constexpr qint64 largestTableMegabytes = 32;

/// Throws BadInput if a count is beyond its limit.
void checkTableSize(qsizetype lines, qsizetype columns, qsizetype cells);

/// A row of a file, with its cells trimmed and without the empty ones at its end.
struct RawRow {
    qsizetype line = 0;
    QStringList cells;
    QStringView text; ///< The line before it was split, for as long as the file's text lives.
    /// The cells that a workbook holds as numbers, and whose decimal mark is therefore a point.
    std::vector<bool> isTyped;

    [[nodiscard]] bool hasTypedNumber(qsizetype column) const {
        return column < std::ssize(isTyped) && isTyped[static_cast<std::size_t>(column)];
    }
};

struct RawTable {
    std::vector<RawRow> rows; ///< Blank ones are left out.
    simcore::Text fault;      ///< Why the splitting stopped early, if it did.
    simcore::Text aboutGaps;  ///< Why a cell may be empty here though the file shows a value.
    QChar separator;          ///< Null for a workbook.
};

/// Splits at a separator, outside quotes. A space stands for any run of spaces.
[[nodiscard]] RawTable splitCells(QStringView text, QChar separator);

/// A cell's value as a number, read once with a decimal point and once with a decimal comma.
struct CellNumbers {
    std::optional<double> withPoint;
    std::optional<double> withComma;
    QString unit; ///< If one follows the number, as in "1.25 m".

    [[nodiscard]] bool isNumber() const { return withPoint || withComma; }
    /// Whether the two readings differ. "1.234" may be a little over one, or over a thousand.
    [[nodiscard]] bool isAmbiguous() const {
        return withPoint && withComma && withPoint != withComma;
    }
};

[[nodiscard]] CellNumbers numbersInCell(const QString& cell);
/// Whether it is a number, with or without a unit, or a time of the clock.
[[nodiscard]] bool isReading(const QString& cell);
/// Whether it is empty, or one of the words that programs write for a missing value.
[[nodiscard]] bool isBlank(const QString& cell);
/// The start of a text, for a message.
[[nodiscard]] std::string quotable(const QString& text);

} // namespace ui
