#include "tables/text_table.h"

#include "files/encoding.h"
#include "files/input_file.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace ui {

namespace {

simcore::BadInput notATable(const QString& kind) {
    return simcore::BadInput(
        TR("measurements", "It is not a table, but a file of the kind %1. Export the table as CSV "
                           "from the program that made it.")
            .with(kind.toStdString()));
}

void refuseBinary(const QByteArray& bytes) {
    const auto isControl = [](char c) { return c > 0 && c < '\t'; };
    if (std::ranges::any_of(bytes.left(1024), isControl) || bytes.startsWith("%PDF")) {
        const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
        if (type.isValid() && !type.isDefault() && !type.inherits("text/plain")) {
            throw notATable(type.preferredSuffix().isEmpty() ? type.name()
                                                             : type.preferredSuffix().toUpper());
        }
    }
}

/// The numbers in such a document stand on lines of their own, and would pass for one column.
void refuseMarkup(const QString& text) {
    static const auto kinds = std::to_array<std::pair<const char*, QRegularExpression>>({
        {"HTML", QRegularExpression(R"((?i)\A\s*<(!doctype html|html|table))")},
        {"XML", QRegularExpression(R"(\A\s*<(\?xml|!--|[A-Za-z][\w:.-]*(>\s*[<\r\n]| +[\w:]+=)))")},
        {"JSON", QRegularExpression(R"(\A\s*(\{\s*"|\[\s*[\[{]))")},
        {"RTF", QRegularExpression(R"(\A\{\\rtf)")},
    });
    for (const auto& [kind, start] : kinds) {
        if (text.left(1000).contains(start)) {
            throw notATable(kind);
        }
    }
}

/// The start of a file, split at one candidate separator, with scores for how well that fits.
struct SeparatorTrial {
    QString separator;
    std::vector<RawRow> rows;     ///< The title and the header don't count towards the score.
    qsizetype understood = 0;     ///< How many characters stand in cells that are numbers.
    std::size_t namedColumns = 0; ///< Zero unless the header is as wide as the numbers.
    bool splitsHeader = false;    ///< Never for spaces, which most headings have.

    SeparatorTrial(QStringView text, const QString& name, HeaderChoice header) : separator(name) {
        TableLayout layout = layoutOf(splitCells(text, separatorNamed(name)), header);
        const std::size_t names = layout.header.headings.size();
        namedColumns = names == layout.isNumeric.size() ? names : 0;
        splitsHeader = names > 1 && name != "space";
        rows = std::move(layout.rows);
        for (const RawRow& row : rows) {
            for (const QString& cell : row.cells) {
                const QString unit = numbersInCell(cell).unit;
                understood +=
                    isReading(cell)
                        ? cell.chopped(std::min(cell.size(), unit.size())).trimmed().size() + 1
                        : 0;
            }
        }
        // A space in only a few rows is no separator: it may be a unit typed after a number.
        const auto isSplit = [](const RawRow& row) { return row.cells.size() > 1; };
        if (name == "space" && 2 * std::ranges::count_if(rows, isSplit) < std::ssize(rows)) {
            understood = 0;
        }
    }
};

} // namespace

QString textOfTable(const QByteArray& bytes, QString& encoding) {
    checkSize(bytes.size(), largestTableMegabytes);
    refuseBinary(bytes);
    checkTableSize(
        std::max(bytes.count('\n'), bytes.count('\r')), 0,
        std::max({bytes.count('\t'), bytes.count(';'), bytes.count(','), bytes.count('|')}));
    encoding = encoding.isEmpty() ? encodingOf(bytes) : encoding;
    if (encoding.isEmpty()) {
        refuseMarkup(QString::fromLatin1(bytes.left(1000)));
        throw Ambiguity(Convention::encoding,
                        TR("measurements", "Its encoding can't be told from its words."));
    }
    // Skip Excel's "sep=;" line. The separator is found from the numbers anyway.
    static const QRegularExpression hint(R"(\A"?sep=."?(?=[\r\n]))");
    const QString text = decoded(bytes, encoding).remove(hint);
    refuseMarkup(text);
    return text;
}

QString findSeparator(QStringView text, HeaderChoice header) {
    constexpr qsizetype sample = 40'000;
    const qsizetype end = text.size() > sample ? text.indexOf('\n', sample) : -1;
    std::vector<SeparatorTrial> trials;
    for (const QString& name : choicesFor(Convention::separator)) {
        trials.emplace_back(text.left(end < 0 ? 4 * sample : std::min(end, 4 * sample)), name,
                            header);
    }
    const auto merit = [](const SeparatorTrial& trial) {
        return std::tuple(trial.understood, trial.splitsHeader, trial.namedColumns);
    };
    const SeparatorTrial& best = *std::ranges::max_element(trials, {}, merit);
    for (const SeparatorTrial& other : trials) {
        const auto [mine, theirs] =
            std::ranges::mismatch(best.rows, other.rows, {}, &RawRow::cells, &RawRow::cells);
        if (best.understood > 0 && merit(other) == merit(best) && mine != best.rows.end() &&
            theirs != other.rows.end()) {
            throw Ambiguity(Convention::separator,
                            TR("measurements", "Line %1 can be split as “%2” or as “%3”.")
                                .with(mine->line, quotable(mine->cells.join(" | ")),
                                      quotable(theirs->cells.join(" | "))));
        }
    }
    return best.separator;
}

QString findDecimalMark(std::span<const RawRow> rows, const QString& separator) {
    bool point = false;
    bool comma = false;
    std::optional<std::pair<qsizetype, QString>> doubt;
    for (const RawRow& row : rows) {
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            if (row.hasTypedNumber(i)) {
                continue;
            }
            const QString& cell = row.cells[i];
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

} // namespace ui
