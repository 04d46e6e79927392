#pragma once

#include "tables/conventions.h"
#include "tables/table_layout.h"

#include <simcore/parameters.h>

namespace ui {

struct DataTable {
    std::vector<Heading> headings; ///< One for each column.
    bool hasHeader = false;
    std::vector<bool> isNumeric;
    /// A cell holds a number, NaN if it is empty, or else its text.
    std::vector<std::vector<simcore::Value>> rows;
    Conventions conventions;  ///< Those that the file was read with. Some may not apply to it.
    simcore::Text remark;     ///< A warning about what is in the file, but not among the numbers.
    QList<qsizetype> lines;   ///< For each row, its line in the file.
    qsizetype headerLine = 0; ///< Of the names, or 0 if they have no line of their own.
    QStringList settings;     ///< See TableHeader::settings.
    QString sheet;

    void addRemark(const simcore::Text& sentence);
    [[nodiscard]] simcore::Text aboutSettings() const;
};

/// Turns the cells into numbers. A unit in the cells moves to the column's heading, and times of
/// the clock become seconds. The layout must have a heading for each column.
[[nodiscard]] DataTable valuesOf(const TableLayout& layout, bool hasDecimalComma);

/// The column that is named as the time, has a unit of time, or else only ever rises.
[[nodiscard]] std::optional<std::size_t> timeColumnOf(const DataTable& table);

/// The times of rows that were measured at equal intervals.
class Sampling {
public:
    /// Throws BadInput unless the interval is positive.
    Sampling(double start, double interval);

    [[nodiscard]] double timeOf(std::size_t row) const;

private:
    double start_;
    double interval_;
};

/// Puts a column "time (s)" before the others.
void addTimeColumn(DataTable& table, Sampling seconds);

} // namespace ui
