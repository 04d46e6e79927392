#include "tables/header_rows.h"

#include "text/plain_text.h"
#include "text/units.h"

#include <QRegularExpression>
#include <QSet>

namespace ui {

namespace {

bool isBracketed(const QString& cell) {
    return (cell.startsWith('(') && cell.endsWith(')')) ||
           (cell.startsWith('[') && cell.endsWith(']'));
}

/// For a cell in a row of units: without brackets, and "V" for "Volt".
QString unitInCell(const QString& cell) {
    static const QRegularExpression lead("^(in |/ ?)");
    const QString plain = plainHeading(cell).left(40).remove(lead);
    return isBracketed(plain) ? plain.sliced(1).chopped(1).trimmed() : symbolOfUnit(plain);
}

bool isUnitCell(const QString& cell) {
    // 時間 and 시간 mean "time" far more often than "hours".
    return isBracketed(plainHeading(cell)) || isUnitSymbol(cell) ||
           (!namesTime(cell) && isUnitSymbol(unitInCell(cell)));
}

/// Splitting at spaces has cut "Time (s)" and "t / s" apart.
QStringList withUnitsJoined(const QStringList& words) {
    QStringList joined;
    for (const QString& word : words) {
        const QString last = joined.isEmpty() ? QString() : joined.last();
        const bool startsUnit =
            (word.startsWith('(') || word.startsWith('[') || word == "/" || word == "in") &&
            !isBracketed(last);
        const bool isOpen = last.count('(') + last.count('[') > last.count(')') + last.count(']') ||
                            last.endsWith(" /") || last.endsWith(" in");
        if (!last.isEmpty() && (startsUnit || isOpen)) {
            joined.last() += ' ' + word;
        } else {
            joined << word;
        }
    }
    return joined;
}

/// Tries every separator, since people write a comment's as they like, also after "Columns:".
std::optional<QStringList> splitInto(qsizetype width, const QString& line) {
    static const QRegularExpression lead(R"(^[^:]+:\s)");
    static const QRegularExpression wideGap(R"(\s{2,})");
    for (const QString& text : {QString(line).remove(lead).trimmed(), line}) {
        for (const QChar separator : QStringView(u"\t;,|\v ")) {
            const RawTable split = splitCells(
                separator == '\v' ? QString(text).replace(wideGap, "\v") : text, separator);
            QStringList cells = split.rows.empty() ? QStringList() : split.rows.front().cells;
            cells = separator == ' ' ? withUnitsJoined(cells) : cells;
            if (cells.size() == width && width > 1) {
                return cells;
            }
        }
    }
    return {};
}

struct HeaderRow {
    qsizetype line = 0;
    QStringList cells;
    bool fits = false; ///< Whether it can have a cell for each column.
    bool isComment = false;

    HeaderRow(const RawRow& row, qsizetype width, QChar separator)
        : line(row.line), cells(row.cells) {
        const QString mark = commentMarkOf(row);
        isComment = !mark.isEmpty();
        cells = separator == ' ' ? withUnitsJoined(cells) : cells;
        // A mark that has a column of numbers below it is that column's name.
        if (isComment && (cells.first() != mark || cells.size() != width)) {
            cells.first() = cells.first().sliced(mark.size()).trimmed().remove('"');
            cells = cells.mid(cells.first().isEmpty() ? 1 : 0);
        }
        const bool isFree = isComment || separator == ' ';
        if (isFree && (cells.size() != width || cells.first().endsWith(','))) {
            cells = splitInto(width,
                              row.text.trimmed().mid(mark.size()).trimmed().left(5000).toString())
                        .value_or(cells);
        }
        fits = isFree ? cells.size() == width : cells.size() >= width;
    }
};

bool isRuledLine(const RawRow& row) {
    static const QRegularExpression signs(R"(^[-=_*#%/+|:~ ]*$)");
    const QString all = row.cells.join(QString());
    return all.contains(signs) &&
           (row.cells.size() == 1 || all.contains("---") || all.contains("==="));
}

/// An unknown unit may stand among known ones. But "t, V" are names, so it takes more than single
/// letters to show that.
bool areUnitsOf(const HeaderRow& names, const HeaderRow& row, qsizetype width) {
    const QStringList cells = row.cells.mid(0, width);
    // A single cell above several columns is a title.
    if (names.cells.size() < std::max(std::min<qsizetype>(2, width), cells.size())) {
        return false;
    }
    qsizetype balance = 0;
    bool isClear = false;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (isUnitCell(cells[i])) {
            ++balance;
            isClear = isClear || cells[i].size() > 1 ||
                      (namesTime(names.cells[i]) && isUnitOfTime(cells[i]));
        } else if (namesTime(cells[i]) || !headingOf(cells[i]).unit.isEmpty()) {
            return false;
        } else if (!isBlank(cells[i])) {
            --balance;
        }
    }
    return width == 1 ? isClear : areUnits(cells) || (isClear && balance >= 0);
}

/// Where names repeat, the row above them tells them apart. A group reaches to the next one.
QStringList withGroups(QStringList names, const QStringList& groups) {
    QStringList grouped;
    QString group;
    for (qsizetype i = 0; i < names.size(); ++i) {
        group = groups.value(i).isEmpty() ? group : groups[i];
        grouped << (group.isEmpty() || names[i].isEmpty() ? names[i] : group + ": " + names[i]);
    }
    const auto differentIn = [](const QStringList& all) {
        return QSet<QString>(all.begin(), all.end()).size();
    };
    return differentIn(grouped) > differentIn(names) ? grouped : names;
}

TableHeader headerOf(const HeaderRow& names, const QStringList& units, qsizetype width) {
    TableHeader header{.line = names.line};
    for (qsizetype i = 0; i < names.cells.size(); ++i) {
        if (i >= width && isReading(units.value(i))) {
            header.settings << names.cells[i] + " = " + units[i];
        } else if (header.settings.isEmpty()) {
            Heading& heading = header.headings.emplace_back(headingOf(names.cells[i]));
            heading.unit = isBlank(units.value(i)) ? heading.unit : unitInCell(units[i]);
        }
    }
    return header;
}

/// The last few rows, without ruled lines and without remarks between the header and the numbers.
std::vector<HeaderRow> candidatesIn(std::span<const RawRow> above, qsizetype width,
                                    QChar separator) {
    constexpr std::size_t mostRows = 12;
    std::vector<HeaderRow> rows;
    for (const RawRow& row : above.last(std::min(above.size(), mostRows))) {
        if (!isRuledLine(row)) {
            rows.emplace_back(row, width, separator);
        }
    }
    const HeaderRow* lastPlain = nullptr;
    for (const HeaderRow& row : rows) {
        lastPlain = !row.isComment && row.fits ? &row : lastPlain;
    }
    const auto signsOfNames = [](const HeaderRow& row) {
        return std::ranges::count_if(
                   row.cells, [](const QString& cell) { return !headingOf(cell).unit.isEmpty(); }) +
               (std::ranges::any_of(row.cells, namesTime) ? 1 : 0);
    };
    const auto isRemark = [&](const HeaderRow& row) {
        const bool isBelowNames = lastPlain != nullptr && row.line > lastPlain->line &&
                                  signsOfNames(row) <= signsOfNames(*lastPlain);
        return row.isComment && (!row.fits || (isBelowNames && !areUnits(row.cells)));
    };
    std::vector<HeaderRow> kept;
    std::ranges::remove_copy_if(rows, std::back_inserter(kept), isRemark);
    return kept;
}

} // namespace

QString commentMarkOf(const RawRow& row) {
    static const QRegularExpression mark(R"(^(?:#+|%+|//+|!+|;+))");
    static const QRegularExpression spreadsheetError(R"(^#(?:N/?[ADV]|[A-Z/0_]+[!?])$)");
    const QString& first = row.cells.first();
    const bool mayBeOne = !first.isEmpty() && QStringView(u"#%/!;").contains(first.front());
    return mayBeOne && !first.contains(spreadsheetError) ? mark.match(first).captured() : QString();
}

bool areUnits(const QStringList& cells) {
    return std::ranges::any_of(cells, isUnitCell) &&
           std::ranges::all_of(
               cells, [](const QString& cell) { return isBlank(cell) || isUnitCell(cell); });
}

TableHeader findHeader(std::span<const RawRow> above, qsizetype width, QChar separator) {
    std::vector<HeaderRow> rows = candidatesIn(above, width, separator);
    const auto fromEnd = [&rows](std::size_t place) -> const HeaderRow& {
        return rows[rows.size() - place];
    };
    const auto hasUnitsAboveLast = [&] {
        return rows.size() > 1 && fromEnd(2).cells.size() > 1 && areUnits(fromEnd(2).cells);
    };
    QStringList units;
    if (hasUnitsAboveLast() && rows.size() > 2 && fromEnd(3).fits &&
        std::ranges::any_of(fromEnd(3).cells, namesTime)) {
        rows.pop_back(); // Some loggers say below the units how each value was taken.
    }
    if (rows.size() > 1 && areUnitsOf(fromEnd(2), fromEnd(1), width)) {
        units = rows.back().cells;
        rows.pop_back();
    } else if (hasUnitsAboveLast()) {
        units = fromEnd(2).cells;
        rows.erase(rows.end() - 2);
    }
    // Words that are split at spaces, and too many or too few, can't be given to their columns.
    if (rows.empty() || (!rows.back().fits && (separator == ' ' || rows.back().cells.size() < 2))) {
        return {};
    }
    HeaderRow names = rows.back();
    names.cells = rows.size() > 1 ? withGroups(names.cells, fromEnd(2).cells) : names.cells;
    return headerOf(names, units, width);
}

TableHeader headerFrom(std::span<const RawRow> above, qsizetype width, QChar separator) {
    const HeaderRow names(above.front(), width, separator);
    for (const HeaderRow& row : candidatesIn(above.subspan(1), width, separator)) {
        if (std::ranges::any_of(row.cells, isUnitCell)) {
            return headerOf(names, row.cells, width);
        }
    }
    return headerOf(names, {}, width);
}

} // namespace ui
