#pragma once

#include "tables/header_rows.h"

namespace ui {

/// The line that the user has named as the header's, or 0 for none. Empty leaves it to be found.
using HeaderChoice = std::optional<qsizetype>;

/// A file's rows, sorted into the header and the data. Titles and comments are gone.
struct TableLayout {
    TableHeader header;
    std::vector<RawRow> rows;
    std::vector<bool> isNumeric; ///< For each column: whether it has more numbers than words.
};

[[nodiscard]] TableLayout layoutOf(RawTable table, HeaderChoice choice = {});

[[nodiscard]] std::vector<bool> numericColumnsOf(std::span<const RawRow> rows);

} // namespace ui
