#pragma once

#include <simcore/text.h>

#include <QStringList>

#include <optional>
#include <vector>

namespace ui {

inline constexpr qsizetype mostTableRows = 500'000;
inline constexpr qsizetype mostTableColumns = 500;

/// A row of a file, with its cells trimmed and without the empty ones at its end.
struct RawRow {
    qsizetype line = 0;
    QStringList cells;
};

struct RawTable {
    std::vector<RawRow> rows; ///< Blank ones are left out.
    simcore::Text fault;      ///< Why the splitting stopped early, if it did.
};

/// Splits at a separator, outside quotes. A space stands for any run of spaces.
[[nodiscard]] RawTable splitCells(QStringView text, QChar separator);

/// A cell's value as a number, read once with a decimal point and once with a decimal comma.
struct CellNumbers {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    [[nodiscard]] bool isNumber() const { return withPoint || withComma; }
    /// Whether the two readings differ. "1.234" may be a little over one, or over a thousand.
    [[nodiscard]] bool isAmbiguous() const {
        return withPoint && withComma && withPoint != withComma;
    }
};

[[nodiscard]] CellNumbers numbersInCell(const QString& cell);
/// Whether it is empty, or one of the words that programs write for a missing value.
[[nodiscard]] bool isBlank(const QString& cell);

} // namespace ui
