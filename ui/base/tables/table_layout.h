#pragma once

#include "tables/cells.h"

namespace ui {

struct Heading {
    QString name;
    QString unit;

    /// "name (unit)"
    [[nodiscard]] QString text() const { return unit.isEmpty() ? name : name + " (" + unit + ')'; }
};

/// Where in a file the table stands: below any title, and below its header if it has one.
struct TableLayout {
    std::size_t firstRow = 0;
    std::vector<bool> isNumeric;   ///< For each column: whether it has more numbers than words.
    std::vector<Heading> headings; ///< Empty without a header.
};

[[nodiscard]] TableLayout layoutOf(const RawTable& table);

} // namespace ui
