#include "tables/cells.h"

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
            RawRow row{line_, {nextCell()}};
            while (rest_.startsWith(separator_)) {
                rest_ = rest_.sliced(1);
                row.cells << nextCell();
                if (row.cells.size() > mostTableColumns) {
                    stop(TR("measurements", "It has more than %1 columns.").with(mostTableColumns));
                }
            }
            rest_ = rest_.mid(rest_.startsWith(u"\r\n") ? 2 : 1);
            ++line_;
            while (!row.cells.isEmpty() && row.cells.last().isEmpty()) {
                row.cells.removeLast();
            }
            if (!row.cells.isEmpty()) {
                table_.rows.push_back(std::move(row));
            }
        }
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
    const QByteArray bytes = plain.toLatin1();
    const char* const first = bytes.begin() + (bytes.startsWith('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(first, bytes.end(), value);
    // The limit ensures that the number can be squared without overflow.
    return error == std::errc() && end == bytes.end() && std::abs(value) < 1e140
               ? std::optional(value)
               : std::nullopt;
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

} // namespace

RawTable splitCells(QStringView text, QChar separator) {
    return CellSplitter(text, separator).split();
}

CellNumbers numbersInCell(const QString& cell) {
    const QString text = plainCell(cell);
    const bool hasPoint = text.contains('.');
    const bool hasComma = text.contains(',');
    CellNumbers readings{hasComma ? std::nullopt : wholeOf(text),
                         hasPoint ? std::nullopt : wholeOf(QString(text).replace(',', '.'))};
    readings.withPoint = readings.withPoint ? readings.withPoint : groupedOf(text, '.');
    readings.withComma = readings.withComma ? readings.withComma : groupedOf(text, ',');
    return readings;
}

bool isBlank(const QString& cell) {
    static const QStringList words{"nan",  "na",   "n/a", "#n/a", "#nv",
                                   "#n/d", "null", "-",   "–",    "—"};
    return cell.isEmpty() || (cell.size() <= 4 && words.contains(cell, Qt::CaseInsensitive));
}

} // namespace ui
