#include "tables/cells.h"

#include "tables/clock.h"
#include "tables/headings.h"
#include "text/plain_text.h"

#include <QRegularExpression>

#include <charconv>

namespace ui {

namespace {

bool isLineEnd(QChar c) { return c == '\n' || c == '\r'; }

class CellSplitter {
public:
    CellSplitter(QStringView text, QChar separator) : rest_(text), separator_(separator) {}

    RawTable split() {
        while (!rest_.isEmpty()) {
            const QStringView start = rest_;
            RawRow row{line_, {nextCell()}};
            while (rest_.startsWith(separator_)) {
                rest_ = rest_.sliced(1);
                row.cells << nextCell();
                if (row.cells.size() > mostTableColumns) {
                    stop(TR("measurements", "It has more than %1 columns.").with(mostTableColumns));
                }
            }
            row.text = start.chopped(rest_.size());
            rest_ = rest_.mid(rest_.startsWith(u"\r\n") ? 2 : 1);
            ++line_;
            while (!row.cells.isEmpty() && row.cells.last().isEmpty()) {
                row.cells.removeLast();
            }
            if (!row.cells.isEmpty()) {
                table_.rows.push_back(std::move(row));
            }
        }
        table_.separator = separator_;
        return std::move(table_);
    }

private:
    void stop(const simcore::Text& fault) {
        table_.fault = fault;
        rest_ = {};
    }

    QString nextCell() {
        while (rest_.startsWith(' ')) {
            rest_ = rest_.sliced(1);
        }
        const QString quoted = rest_.startsWith('"') ? nextQuoted() : QString();
        const auto* const end = std::ranges::find_if(
            rest_, [this](QChar c) { return c == separator_ || isLineEnd(c); });
        const QStringView plain = rest_.first(end - rest_.begin());
        rest_ = rest_.sliced(plain.size());
        return (quoted + plain.toString()).trimmed();
    }

    QString nextQuoted() {
        qsizetype end = rest_.indexOf('"', 1);
        constexpr qsizetype longest = 100'000;
        while (end > 0 && end < longest && rest_.sliced(end).startsWith(u"\"\"")) {
            end = rest_.indexOf('"', end + 2);
        }
        if (end < 0 || end >= longest) {
            stop(TR("measurements", "The quotation mark in line %1 is never closed.").with(line_));
            return {};
        }
        QString inside = rest_.sliced(1, end - 1).toString();
        rest_ = rest_.sliced(end + 1);
        line_ += inside.count('\n');
        return inside.replace("\"\"", "\"");
    }

    QStringView rest_;
    QChar separator_;
    qsizetype line_ = 1;
    RawTable table_;
};

std::optional<double> wholeOf(const QString& plain) {
    bool isNumber = false;
    const double value = plain.toDouble(&isNumber); // Whatever the locale.
    // The limit ensures that the number can be squared without overflow.
    return isNumber && std::abs(value) < 1e140 ? std::optional(value) : std::nullopt;
}

/// Reads a number with thousands separators, which must differ from the decimal mark.
std::optional<double> groupedOf(QString cell, QChar decimalMark) {
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$)");
    const auto parts = grouped.match(cell);
    if (!parts.hasMatch() || parts.captured(1) == decimalMark ||
        (parts.hasCaptured(2) && parts.captured(2) != decimalMark)) {
        return {};
    }
    return wholeOf(cell.remove(parts.captured(1)).replace(',', '.'));
}

CellNumbers bareNumbersIn(const QString& text) {
    const bool hasPoint = text.contains('.');
    const bool hasComma = text.contains(',');
    CellNumbers readings{hasComma ? std::nullopt : wholeOf(text),
                         hasPoint ? std::nullopt : wholeOf(QString(text).replace(',', '.'))};
    constexpr qsizetype shortestGrouped = 5;
    if (text.size() >= shortestGrouped && !text.startsWith('0')) {
        readings.withPoint = readings.withPoint ? readings.withPoint : groupedOf(text, '.');
        readings.withComma = readings.withComma ? readings.withComma : groupedOf(text, ',');
    }
    return readings;
}

} // namespace

void checkTableSize(qsizetype lines, qsizetype columns, qsizetype cells) {
    using simcore::BadInput;
    if (lines > mostTableRows) {
        throw BadInput(TR("measurements", "It has more than %1 lines.").with(mostTableRows));
    }
    if (columns > mostTableColumns) {
        throw BadInput(TR("measurements", "It has more than %1 columns.").with(mostTableColumns));
    }
    if (cells > mostTableCells) {
        throw BadInput(TR("measurements", "It has more than %1 cells.").with(mostTableCells));
    }
}

RawTable splitCells(QStringView text, QChar separator) {
    return CellSplitter(text, separator).split();
}

CellNumbers numbersInCell(const QString& cell) {
    const QString text = plainCell(cell);
    CellNumbers readings = bareNumbersIn(text);
    constexpr qsizetype longestAmount = 60;
    if (readings.isNumber() || text.size() > longestAmount) {
        return readings;
    }
    // After a space any word is a unit. Without the space only a known one is, unlike in "2nd".
    static const QRegularExpression amount(
        R"(^([-+.,]*\d(?:[\d.,'’]| \d{3})*+(?:[eE][-+]?\d+)?+)( *)([\p{L}°%][\p{L}°%/·*²³]{0,11}(?:\^-?\d|(?<=/s)2)?)$)");
    const auto parts = amount.match(text);
    if (parts.hasMatch() && (parts.capturedLength(2) > 0 || isUnitSymbol(parts.captured(3)))) {
        readings = bareNumbersIn(parts.captured(1));
        readings.unit = parts.captured(3);
    }
    return readings;
}

bool isReading(const QString& cell) { return isClockTime(cell) || numbersInCell(cell).isNumber(); }

std::string quotable(const QString& text) { return text.simplified().left(40).toStdString(); }

bool isBlank(const QString& cell) {
    static const QStringList words{"nan",  "na",   "n/a", "#n/a", "#nv",
                                   "#n/d", "null", "-",   "–",    "—"};
    return cell.isEmpty() || (cell.size() <= 4 && words.contains(cell, Qt::CaseInsensitive));
}

} // namespace ui
