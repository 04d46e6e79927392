#pragma once

#include "tables/cells.h"
#include "tables/headings.h"

#include <span>

namespace ui {

/// What the rows above the numbers say about the columns.
struct TableHeader {
    std::vector<Heading> headings; ///< Empty if those rows are only a title.
    qsizetype line = 0;            ///< Of the names.
    QStringList settings;          ///< Values that stand beside the header: "Increment = 0.001".
};

/// The mark with which a row starts if it is a comment: #, %, //, ! or ;
[[nodiscard]] QString commentMarkOf(const RawRow& row);

/// Whether each cell is a unit or empty, and at least one is a unit.
[[nodiscard]] bool areUnits(const QStringList& cells);

/// Picks the names, the units and the groups of columns out of the rows above a table of that
/// width.
[[nodiscard]] TableHeader findHeader(std::span<const RawRow> above, qsizetype width,
                                     QChar separator);

/// The same, where the first of the rows is known to hold the names.
[[nodiscard]] TableHeader headerFrom(std::span<const RawRow> above, qsizetype width,
                                     QChar separator);

} // namespace ui
