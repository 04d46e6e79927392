#include "tables/table_layout.h"

#include <QRegularExpression>

namespace ui {

namespace {

bool hasReading(const RawRow& row) { return std::ranges::any_of(row.cells, isReading); }

/// Moves the comments out of the rows, unless the rows would be left with no numbers.
std::vector<RawRow> takeComments(std::vector<RawRow>& rows) {
    const auto isComment = [](const RawRow& row) { return !commentMarkOf(row).isEmpty(); };
    std::vector<RawRow> comments;
    if (std::ranges::any_of(
            rows, [&](const RawRow& row) { return !isComment(row) && hasReading(row); })) {
        std::ranges::copy_if(rows, std::back_inserter(comments), isComment);
        std::erase_if(rows, isComment);
    }
    return comments;
}

/// Splitting at spaces has cut "1.25 m" and "1:30 PM" apart. A label such as "A" isn't taken for a
/// unit, because its column also has a "B".
void joinUnitsToNumbers(std::vector<RawRow>& rows) {
    static const QRegularExpression halfOfDay("^[AaPp][Mm]$");
    std::vector<qsizetype> balances(mostTableColumns + 2);
    const auto fitsNumberBefore = [](const RawRow& row, qsizetype i) {
        const QString& cell = row.cells[i];
        return !cell.isEmpty() && !cell.front().isDigit() && cell.front() != '-' &&
               (isUnitSymbol(cell) || cell.contains(halfOfDay)) && isReading(row.cells[i - 1]);
    };
    for (const RawRow& row : rows) {
        if (!isReading(row.cells.first())) {
            continue;
        }
        for (qsizetype i = 1; i < row.cells.size(); ++i) {
            constexpr qsizetype weightOfOtherCells = 10;
            balances.at(static_cast<std::size_t>(i)) +=
                fitsNumberBefore(row, i) ? 1 : -weightOfOtherCells;
        }
    }
    for (RawRow& row : rows) {
        for (qsizetype i = row.cells.size() - 1; i > 0; --i) {
            if (balances.at(static_cast<std::size_t>(i)) > 0 && fitsNumberBefore(row, i)) {
                const QString unit = row.cells.takeAt(i);
                row.cells[i - 1] += ' ' + unit;
            }
        }
    }
}

/// How many readings a row has in the numeric columns, or nothing if it has words there.
std::optional<qsizetype> readingsIn(const RawRow& row, const std::vector<bool>& isNumeric) {
    qsizetype readings = 0;
    for (qsizetype i = 0; i < std::min<qsizetype>(row.cells.size(), std::ssize(isNumeric)); ++i) {
        if (isNumeric[static_cast<std::size_t>(i)] && !isBlank(row.cells[i])) {
            if (!isReading(row.cells[i])) {
                return {};
            }
            ++readings;
        }
    }
    return readings;
}

std::size_t firstRowWith(const std::vector<bool>& isNumeric, std::span<const RawRow> rows) {
    // A title may be a lone number, so look for the first row that has two numbers.
    const qsizetype enough = std::clamp<qsizetype>(std::ranges::count(isNumeric, true), 1, 2);
    auto first = std::ranges::find_if(
        rows, [&](const RawRow& row) { return readingsIn(row, isNumeric) >= enough; });
    if (first == rows.end()) {
        first = std::ranges::find_if(
            rows, [&](const RawRow& row) { return readingsIn(row, isNumeric) > 0; });
    }
    if (first == rows.end()) {
        return rows.size();
    }
    // Rows above that one may still be data, with an empty or mistyped cell. A header may contain
    // numbers too, but it doesn't start with one, and has no other header above it.
    const qsizetype width = first->cells.size();
    const auto isData = [&](auto row) {
        const QStringList cells = row->cells.mid(0, width);
        const bool belowHeader = row != rows.begin() && row[-1].cells.size() >= row->cells.size() &&
                                 !hasReading(row[-1]);
        return readingsIn(*row, isNumeric).has_value() || isReading(cells.first()) ||
               (belowHeader && std::ranges::any_of(cells, isReading) && !areUnits(cells));
    };
    while (first != rows.begin() && isData(first - 1)) {
        --first;
    }
    return static_cast<std::size_t>(first - rows.begin());
}

std::size_t firstRowOfData(std::span<const RawRow> rows) {
    constexpr std::size_t sample = 5000;
    const auto start = rows.first(std::min(rows.size(), sample));
    const std::vector<bool> isNumeric = numericColumnsOf(start);
    const std::size_t first =
        firstRowWith(isNumeric.empty() ? numericColumnsOf(rows) : isNumeric, rows);
    // A preamble of names and values can outnumber a short table. Then the last rows show which
    // columns are numeric, if a row of names stands above where they begin.
    const std::size_t later =
        firstRowWith(numericColumnsOf(start.last(std::min<std::size_t>(start.size(), 2))), start);
    const bool followsNames = later > first && later < start.size() &&
                              rows[later - 1].cells.size() > 1 && !hasReading(rows[later - 1]);
    return followsNames ? later : first;
}

/// In "Time 100 Distance 13.5" each number has its name before it, on every line.
void takeNamesFromRows(TableLayout& layout) {
    const QStringList first = layout.rows.front().cells;
    const auto isLikeFirst = [&first](const RawRow& row) {
        bool isAlike = row.cells.size() == first.size() && first.size() % 2 == 0;
        for (qsizetype i = 0; isAlike && i < first.size(); i += 2) {
            isAlike = row.cells[i] == first[i] && !isBlank(first[i]) && !isReading(first[i]);
        }
        return isAlike;
    };
    if (layout.rows.size() < 2 || !std::ranges::all_of(layout.rows, isLikeFirst)) {
        return;
    }
    for (qsizetype i = 0; 2 * i < first.size(); ++i) {
        layout.header.headings.push_back(headingOf(first[2 * i]));
        for (RawRow& row : layout.rows) {
            row.cells.removeAt(i);
        }
    }
    layout.isNumeric = numericColumnsOf(layout.rows);
}

} // namespace

std::vector<bool> numericColumnsOf(std::span<const RawRow> rows) {
    std::vector<std::pair<qsizetype, qsizetype>> numbersAndWords;
    for (const RawRow& row : rows) {
        std::vector<bool> isNumber;
        for (const QString& cell : row.cells) {
            isNumber.push_back(isReading(cell));
        }
        if (std::ranges::count(isNumber, true) == 0) {
            continue;
        }
        numbersAndWords.resize(std::max(numbersAndWords.size(), isNumber.size()));
        for (std::size_t i = 0; i < isNumber.size(); ++i) {
            numbersAndWords[i].first += isNumber[i] ? 1 : 0;
            numbersAndWords[i].second +=
                isNumber[i] || isBlank(row.cells[static_cast<qsizetype>(i)]) ? 0 : 1;
        }
    }
    std::vector<bool> isNumeric;
    isNumeric.reserve(numbersAndWords.size());
    for (const auto& [numbers, words] : numbersAndWords) {
        isNumeric.push_back(numbers > 0 && numbers >= words);
    }
    return isNumeric;
}

TableLayout layoutOf(RawTable table, HeaderChoice choice) {
    std::vector<RawRow>& rows = table.rows;
    std::vector<RawRow> above;
    const qsizetype namesLine = choice.value_or(0);
    std::erase_if(rows, [namesLine](const RawRow& row) { return row.line < namesLine; });
    if (namesLine > 0) {
        if (rows.empty() || rows.front().line != namesLine) {
            throw simcore::BadInput(
                TR("measurements", "Line %1 is empty, so it can't be the header.").with(namesLine));
        }
        above.push_back(rows.front());
        rows.erase(rows.begin());
    }
    const std::vector<RawRow> comments = takeComments(rows);
    if (table.separator == ' ') {
        joinUnitsToNumbers(rows);
    }
    const auto first = rows.begin() + static_cast<std::ptrdiff_t>(firstRowOfData(rows));
    if (first == rows.end()) {
        return {};
    }
    const auto commentsEnd = std::ranges::lower_bound(comments, first->line, {}, &RawRow::line);
    std::ranges::merge(rows.begin(), first, comments.begin(), commentsEnd,
                       std::back_inserter(above), {}, &RawRow::line, &RawRow::line);
    // A row of dashes below the names says that there are no units.
    const bool isDashes = first + 1 != rows.end() && first->cells.count("-") == first->cells.size();
    rows.erase(rows.begin(), isDashes ? first + 1 : first);

    TableLayout layout{.isNumeric = numericColumnsOf(rows)};
    // One overlong row must not make the header seem too short.
    constexpr std::size_t sample = 50;
    std::vector<qsizetype> widths;
    for (const RawRow& row : std::span(rows).first(std::min(rows.size(), sample))) {
        widths.push_back(hasReading(row) ? row.cells.size() : 1);
    }
    std::ranges::sort(widths);
    const qsizetype width = widths[widths.size() * 9 / 10];
    if (namesLine > 0) {
        layout.header = headerFrom(above, width, table.separator);
    } else if (!choice) {
        layout.header = findHeader(above, width, table.separator);
    }
    layout.rows = std::move(rows);
    if (table.separator == ' ' && !choice && layout.header.headings.empty()) {
        takeNamesFromRows(layout);
    }
    return layout;
}

} // namespace ui
