#include "tables/table_reader.h"

#include "files/encoding.h"
#include "files/input_file.h"

#include <QRegularExpression>

namespace ui {

namespace {

using simcore::BadInput;

constexpr qsizetype mostCells = 8'000'000;

/// In the same order as choicesFor(Convention::separator).
constexpr QStringView separators = u"\t;,| ";

QChar separatorNamed(const QString& name) {
    return separators[choicesFor(Convention::separator).indexOf(name)];
}

std::string quotable(const QString& text) { return text.simplified().left(40).toStdString(); }

QString findEncoding(const QByteArray& bytes) {
    const QString encoding = encodingOf(bytes);
    if (encoding.isEmpty()) {
        throw Ambiguity(Convention::encoding,
                        TR("measurements", "Its encoding can't be told from its words."));
    }
    return encoding;
}

/// The start of a file, split at one candidate separator, with scores for how well that fits.
struct SeparatorTrial {
    QString separator;
    RawTable table;
    qsizetype understood = 0;     ///< How many characters stand in cells that are numbers.
    std::size_t namedColumns = 0; ///< Zero unless the header is as wide as the numbers.

    SeparatorTrial(QStringView text, const QString& name)
        : separator(name), table(splitCells(text, separatorNamed(name))) {
        const TableLayout layout = layoutOf(table);
        namedColumns =
            layout.headings.size() == layout.isNumeric.size() ? layout.headings.size() : 0;
        // The title and the header don't count towards the score.
        table.rows.erase(table.rows.begin(), table.rows.begin() + std::ptrdiff_t(layout.firstRow));
        for (const RawRow& row : table.rows) {
            for (const QString& cell : row.cells) {
                understood += numbersInCell(cell).isNumber() ? cell.size() + 1 : 0;
            }
        }
        // A space in only a few rows is no separator: it may be a unit typed after a number.
        const auto isSplit = [](const RawRow& row) { return row.cells.size() > 1; };
        if (name == "space" &&
            2 * std::ranges::count_if(table.rows, isSplit) < std::ssize(table.rows)) {
            understood = 0;
        }
    }
};

QString findSeparator(QStringView text) {
    constexpr qsizetype sample = 40'000;
    const qsizetype end = text.size() > sample ? text.indexOf('\n', sample) : -1;
    std::vector<SeparatorTrial> trials;
    for (const QString& name : choicesFor(Convention::separator)) {
        trials.emplace_back(text.left(end < 0 ? 4 * sample : std::min(end, 4 * sample)), name);
    }
    const auto merit = [](const SeparatorTrial& trial) {
        return std::pair(trial.understood, trial.namedColumns);
    };
    const SeparatorTrial& best = *std::ranges::max_element(trials, {}, merit);
    for (const SeparatorTrial& other : trials) {
        const auto [mine, theirs] = std::ranges::mismatch(best.table.rows, other.table.rows, {},
                                                          &RawRow::cells, &RawRow::cells);
        if (best.understood > 0 && merit(other) == merit(best) && mine != best.table.rows.end() &&
            theirs != other.table.rows.end()) {
            throw Ambiguity(Convention::separator,
                            TR("measurements", "Line %1 can be split as “%2” or as “%3”.")
                                .with(mine->line, quotable(mine->cells.join(" | ")),
                                      quotable(theirs->cells.join(" | "))));
        }
    }
    return best.separator;
}

/// Finds the decimal mark from the numbers that can be read in only one way. Throws Ambiguity if
/// they don't settle it and another number depends on it.
QString findDecimalMark(std::span<const RawRow> rows, const QString& separator) {
    bool point = false;
    bool comma = false;
    std::optional<std::pair<qsizetype, QString>> doubt;
    for (const RawRow& row : rows) {
        for (const QString& cell : row.cells) {
            const CellNumbers readings = numbersInCell(cell);
            point = point || (readings.withPoint && !readings.withComma);
            comma = comma || (readings.withComma && !readings.withPoint);
            // In a comma-separated file 1.234 has a decimal point, unless some cell has a comma.
            if (readings.isAmbiguous() && (separator != "comma" || cell.contains(',') || comma)) {
                doubt = doubt.value_or(std::pair(row.line, cell));
            }
        }
    }
    if (doubt && point == comma) {
        QString digits = doubt->second;
        throw Ambiguity(Convention::decimal,
                        TR("measurements", "In line %1, “%2” may have three decimals, or mean %3.")
                            .with(doubt->first, quotable(doubt->second),
                                  quotable(digits.remove('.').remove(','))));
    }
    return comma && !point ? "comma" : "point";
}

/// A row with too many cells has been split inside a number, or at the wrong separator.
void checkWidths(std::span<const RawRow> rows, const TableLayout& layout) {
    const auto width = static_cast<qsizetype>(layout.headings.size());
    for (const RawRow& row : rows) {
        const auto isNumber = [](const QString& cell) { return numbersInCell(cell).isNumber(); };
        if (width > 1 && std::ranges::any_of(row.cells.mid(width), isNumber)) {
            throw BadInput(TR("measurements", "Line %1 has %2 cells, but the header has only %3.")
                               .with(row.line, row.cells.size(), width));
        }
    }
}

void fillRows(DataTable& table, std::span<const RawRow> rows) {
    const bool comma = table.conventions[Convention::decimal] == "comma";
    qsizetype strays = 0;
    std::optional<std::pair<qsizetype, QString>> firstStray;
    for (const RawRow& row : rows) {
        table.lines << row.line;
        std::vector<simcore::Value>& values =
            table.rows.emplace_back(table.headings.size(), qQNaN());
        for (std::size_t i = 0; std::cmp_less(i, row.cells.size()); ++i) {
            const QString& cell = row.cells[static_cast<qsizetype>(i)];
            const auto [withPoint, withComma] = numbersInCell(cell);
            if (withPoint || withComma) {
                values[i] = (comma && withComma) || !withPoint ? *withComma : *withPoint;
            } else if (!isBlank(cell)) {
                values[i] = cell.toStdString();
                if (table.isNumeric[i] && strays++ == 0) {
                    firstStray = {row.line, cell};
                }
            }
        }
    }
    if (firstStray) {
        table.remark = TR("measurements", "Cells that are no numbers are not plotted. Their count "
                                          "is %1, and the first is “%2” in line %3.")
                           .with(strays, quotable(firstStray->second), firstStray->first);
    }
}

void checkTableSize(const QByteArray& bytes) {
    checkSize(bytes.size(), largestTableMegabytes);
    if (std::max(bytes.count('\n'), bytes.count('\r')) > mostTableRows) {
        throw BadInput(TR("measurements", "It has more than %1 lines.").with(mostTableRows));
    }
    if (std::max({bytes.count('\t'), bytes.count(';'), bytes.count(','), bytes.count('|')}) >
        mostCells) {
        throw BadInput(TR("measurements", "It has more than %1 cells.").with(mostCells));
    }
}

} // namespace

const QStringList& choicesFor(Convention convention) {
    static const std::array all{encodingNames(),
                                QStringList{"tab", "semicolon", "comma", "bar", "space"},
                                QStringList{"point", "comma"}};
    return all.at(static_cast<std::size_t>(convention));
}

DataTable readTable(const QByteArray& bytes, Conventions chosen) {
    checkTableSize(bytes);
    const auto settle = [&chosen](Convention convention, const auto& find) {
        return chosen[convention] = chosen[convention].isEmpty() ? find() : chosen[convention];
    };
    // Skip Excel's "sep=;" line. The separator is found from the numbers anyway.
    static const QRegularExpression hint(R"(\A"?sep=."?(?=[\r\n]))");
    const QString text =
        decoded(bytes, settle(Convention::encoding, [&] { return findEncoding(bytes); }))
            .remove(hint);
    const QString separator = settle(Convention::separator, [&] { return findSeparator(text); });
    const RawTable raw = splitCells(text, separatorNamed(separator));
    if (!raw.fault.empty()) {
        throw BadInput(raw.fault);
    }
    TableLayout layout = layoutOf(raw);
    const auto rows = std::span(raw.rows).subspan(layout.firstRow);
    if (rows.empty()) {
        throw BadInput(TR("measurements", "It has no rows of numbers."));
    }
    checkWidths(rows, layout);
    settle(Convention::decimal, [&] { return findDecimalMark(rows, separator); });

    const auto widest =
        std::ranges::max_element(rows, {}, [](const RawRow& row) { return row.cells.size(); });
    // One cell above several columns is a title.
    if (layout.headings.size() == 1 && layout.isNumeric.size() > 1) {
        layout.headings.clear();
    }
    DataTable table{layout.headings, !layout.headings.empty(), layout.isNumeric, {}, chosen};
    table.headings.resize(std::max(table.headings.size(), std::size_t(widest->cells.size())));
    table.isNumeric.resize(table.headings.size());
    if (std::ssize(rows) * std::ssize(table.headings) > mostCells) {
        throw BadInput(TR("measurements", "It has more than %1 cells.").with(mostCells));
    }
    fillRows(table, rows);
    return table;
}

} // namespace ui
