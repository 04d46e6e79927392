#include "tables/workbooks/workbooks.h"

#include "text/wording.h"

#include <cmath>

namespace ui {

simcore::BadInput tooMuchText() {
    return simcore::BadInput(
        TR("measurements", "Its cells hold more than %1 MB of text.").with(largestXmlMegabytes));
}

WorkbookCell WorkbookCell::ofNumber(double value) { return {machineNumber(value), true}; }

WorkbookCell WorkbookCell::ofShare(double share) {
    return {QString::number(100 * share, 'g', 15) + " %", true};
}

WorkbookCell WorkbookCell::ofDuration(double seconds) {
    constexpr double longest = 1000 * 3600;
    if (std::isnan(seconds) || seconds < 0 || seconds >= longest) {
        return {machineNumber(seconds) + " s", true};
    }
    const qint64 microseconds = std::llround(seconds * 1e6);
    const qint64 whole = microseconds / 1'000'000;
    return {QString::asprintf("%lld:%02lld:%02lld.%06lld", whole / 3600, whole / 60 % 60,
                              whole % 60, microseconds % 1'000'000)};
}

void SheetBuilder::put(qsizetype row, qsizetype column, const WorkbookCell& cell) {
    const QString text = cell.text.trimmed();
    if (text.isEmpty()) {
        return;
    }
    std::vector<RawRow>& rows = table_.rows;
    if (row < 0 || column < 0 || (!rows.empty() && rows.back().line > row + 1)) {
        throw damagedFile();
    }
    if (rows.empty() || rows.back().line != row + 1) {
        rows.push_back({.line = row + 1});
    }
    RawRow& last = rows.back();
    const qsizetype width = std::max(last.cells.size(), column + 1);
    cells_ += width - last.cells.size();
    checkTableSize(std::ssize(rows), width, cells_);
    characters_ += text.size();
    if (characters_ > largestXmlMegabytes << 20) {
        throw tooMuchText();
    }
    last.cells.resize(width);
    last.isTyped.resize(static_cast<std::size_t>(width));
    last.cells[column] = text;
    last.isTyped[static_cast<std::size_t>(column)] = cell.isNumber;
}

} // namespace ui
