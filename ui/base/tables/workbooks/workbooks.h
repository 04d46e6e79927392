#pragma once

#include "files/zip_archive.h"
#include "tables/sheets.h"

// The readers of workbooks. They take the values that were saved, and compute no formula.
namespace ui {

/// XML takes several times the room of the same table as CSV.
inline constexpr qint64 largestXmlMegabytes = 128;
[[nodiscard]] simcore::BadInput tooMuchText();

[[nodiscard]] std::vector<Sheet> sheetsOfXlsx(const ZipArchive& archive);
[[nodiscard]] std::vector<Sheet> sheetsOfOds(const ZipArchive& archive);
[[nodiscard]] std::vector<Sheet> sheetsOfXls(const QByteArray& bytes);

/// A cell as text, in which a time is written as a clock shows it.
struct WorkbookCell {
    QString text;
    bool isNumber = false;

    [[nodiscard]] static WorkbookCell ofNumber(double value);
    /// As a percentage.
    [[nodiscard]] static WorkbookCell ofShare(double share);
    [[nodiscard]] static WorkbookCell ofDuration(double seconds);
};

/// Collects the cells of a sheet. A few bytes can stand for millions of cells, so it throws
/// BadInput as soon as they pass a limit.
class SheetBuilder {
public:
    /// Both count from 0, and the rows must come in order.
    void put(qsizetype row, qsizetype column, const WorkbookCell& cell);
    /// Gives the sheet, and starts the next one under the same limits.
    [[nodiscard]] RawTable take() { return std::exchange(table_, {}); }

private:
    RawTable table_;
    qsizetype cells_ = 0;
    qsizetype characters_ = 0;
};

} // namespace ui
