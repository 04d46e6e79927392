#include "tables/table_reader.h"

#include "files/input_file.h"
#include "tables/serial_lines.h"
#include "tables/text_table.h"
#include "text/wording.h"

#include <QRegularExpression>

namespace ui {

namespace {

using simcore::BadInput;

/// Gives every column a heading, if only an empty one. A row with more numbers than the header has
/// names has been split inside a number, or at the wrong separator.
void fitHeadings(TableLayout& layout, bool mayBeMissplit) {
    std::vector<Heading>& headings = layout.header.headings;
    const qsizetype named = std::ssize(headings);
    qsizetype width = named;
    for (const RawRow& row : layout.rows) {
        if (mayBeMissplit && named > 1 && std::ranges::any_of(row.cells.mid(named), isReading)) {
            throw BadInput(TR("measurements", "Line %1 has %2 cells, but the header has only %3.")
                               .with(row.line, row.cells.size(), named));
        }
        width = std::max(width, row.cells.size());
    }
    checkTableSize(0, 0, std::ssize(layout.rows) * width);
    headings.resize(static_cast<std::size_t>(width));
    layout.isNumeric.resize(headings.size());
}

DataTable tableOf(TableLayout layout, Conventions conventions,
                  const QHash<qsizetype, QString>& stamps = {}) {
    if (layout.rows.empty()) {
        throw BadInput(TR("measurements", "It has no rows of numbers."));
    }
    const bool hasHeader = !layout.header.headings.empty();
    fitHeadings(layout, !conventions[Convention::separator].isEmpty());
    QString& decimalMark = conventions[Convention::decimal];
    if (decimalMark.isEmpty()) {
        decimalMark = findDecimalMark(layout.rows, conventions[Convention::separator]);
    }
    if (!stamps.isEmpty()) {
        addTimeStamps(layout, stamps);
    }
    DataTable table = valuesOf(layout, decimalMark == "comma");
    table.hasHeader = hasHeader;
    table.conventions = conventions;
    return table;
}

const QRegularExpression& lineEnd() {
    static const QRegularExpression end("\r\n|[\r\n]");
    return end;
}

/// Empties the lines above one, so that nothing in them can mislead the reading.
void clearLinesAbove(qsizetype line, QString& text) {
    qsizetype cleared = 0;
    qsizetype end = 0;
    for (auto ends = lineEnd().globalMatch(text); cleared + 1 < line && ends.hasNext(); ++cleared) {
        end = ends.next().capturedEnd();
    }
    text.replace(0, end, QString(cleared, '\n'));
}

DataTable readText(const QByteArray& bytes, Conventions chosen, HeaderChoice header) {
    QString text = textOfTable(bytes, chosen[Convention::encoding]);
    clearLinesAbove(header.value_or(0), text);
    const QHash<qsizetype, QString> stamps = takeTimeStamps(text);
    QString& separator = chosen[Convention::separator];
    if (separator.isEmpty() && header.value_or(0) == 0) {
        if (auto labelled = readLabelledLines(text, chosen[Convention::decimal])) {
            if (chosen[Convention::decimal].isEmpty()) {
                // Programs don't group digits, so a point is a decimal point.
                chosen[Convention::decimal] = labelled->hasDecimalCommas ? "comma" : "point";
            }
            DataTable table = tableOf(std::move(labelled->layout), chosen, stamps);
            if (!labelled->linesLeftOut.isEmpty()) {
                table.addRemark(
                    TR("measurements", "Lines without the usual labels are left out. "
                                       "Their count is %1, and the first is line %2.")
                        .with(labelled->linesLeftOut.size(), labelled->linesLeftOut.first()));
            }
            return table;
        }
    }
    separator = separator.isEmpty() ? findSeparator(text, header) : separator;
    RawTable raw = splitCells(text, separatorNamed(separator));
    if (!raw.fault.empty()) {
        throw BadInput(raw.fault);
    }
    return tableOf(layoutOf(std::move(raw), header), chosen, stamps);
}

DataTable readCells(const RawTable& cells, Conventions chosen, HeaderChoice header) {
    chosen[Convention::encoding].clear();
    chosen[Convention::separator].clear();
    TableLayout layout = layoutOf(cells, header);
    if (layout.rows.empty() && !cells.aboutGaps.empty()) {
        throw BadInput(simcore::symbols("%1 %2").with(
            TR("measurements", "It has no rows of numbers."), cells.aboutGaps));
    }
    DataTable table = tableOf(std::move(layout), chosen);
    const auto hasGap = [](const std::vector<simcore::Value>& row) {
        return std::ranges::any_of(row, [](const simcore::Value& cell) {
            return std::holds_alternative<double>(cell) && std::isnan(std::get<double>(cell));
        });
    };
    if (!cells.aboutGaps.empty() && std::ranges::any_of(table.rows, hasGap)) {
        table.addRemark(cells.aboutGaps);
    }
    return table;
}

/// 2 for what could be a series of measurements, 1 for any numbers at all, and 0 for none.
int likenessToTable(const SheetContent& content) {
    constexpr std::size_t sampleRows = 1000;
    TableLayout layout;
    if (const auto* cells = std::get_if<RawTable>(&content)) {
        const auto start = std::span(cells->rows).first(std::min(cells->rows.size(), sampleRows));
        layout = layoutOf({.rows = {start.begin(), start.end()}});
    } else {
        // Digits and separators look alike in nearly all encodings.
        const QString text =
            QString::fromLatin1(std::get<QByteArray>(content).left(20'000)).remove(QChar());
        try {
            layout = layoutOf(splitCells(text, separatorNamed(findSeparator(text, {}))));
        } catch (const Ambiguity&) {
            return 2;
        }
    }
    const bool isSeries = layout.rows.size() > 1 && std::ranges::count(layout.isNumeric, true) > 1;
    return isSeries ? 2 : static_cast<int>(!layout.rows.empty());
}

} // namespace

TableFile::TableFile(const QByteArray& bytes) {
    checkSize(bytes.size(), largestTableMegabytes);
    sheets_ = sheetsOf(bytes);
}

QStringList TableFile::sheetNames() const {
    QStringList names;
    std::ranges::transform(sheets_, std::back_inserter(names), &Sheet::name);
    return names;
}

const SheetContent& TableFile::contentOf(const QString& sheet) {
    const auto found = std::ranges::find(sheets_, sheet, &Sheet::name);
    if (found == sheets_.end()) {
        throw sheets_.front().name.isEmpty()
            ? BadInput(TR("measurements", "It is text, which has no sheets to choose from."))
            : unknownAmong(TR("measurements", "It has no sheet “%1”."), sheet, sheetNames());
    }
    if (!unpacked_.contains(sheet)) {
        unpacked_.clear(); // All of them together could be too much.
        unpacked_.emplace(sheet, found->unpack());
    }
    return unpacked_.at(sheet);
}

QString TableFile::likeliestSheet() {
    constexpr qsizetype mostTried = 6;
    QString best = sheets_.front().name;
    int bestLikeness = 0;
    for (const QString& name : sheetNames().mid(0, sheets_.size() > 1 ? mostTried : 0)) {
        if (const int likeness = likenessToTable(contentOf(name)); likeness > bestLikeness) {
            best = name;
            bestLikeness = likeness;
        }
        if (bestLikeness == 2) {
            break;
        }
    }
    return best;
}

DataTable TableFile::read(const Conventions& chosen, const TablePlace& place) {
    const QString sheet = place.sheet.isEmpty() ? likeliestSheet() : place.sheet;
    const SheetContent& content = contentOf(sheet);
    const auto* cells = std::get_if<RawTable>(&content);
    DataTable table = cells != nullptr
                          ? readCells(*cells, chosen, place.headerLine)
                          : readText(std::get<QByteArray>(content), chosen, place.headerLine);
    table.sheet = sheet;
    return table;
}

std::map<qsizetype, QString> TableFile::firstLines(const QString& sheet, QString encoding) {
    constexpr std::size_t mostLines = 200;
    std::map<qsizetype, QString> lines;
    const SheetContent& content = contentOf(sheet);
    if (const auto* cells = std::get_if<RawTable>(&content)) {
        for (const RawRow& row :
             std::span(cells->rows).first(std::min(cells->rows.size(), mostLines))) {
            lines.emplace(row.line, row.cells.join(" | "));
        }
        return lines;
    }
    const QStringList all =
        textOfTable(std::get<QByteArray>(content), encoding).left(100'000).split(lineEnd());
    for (qsizetype i = 0; i < all.size() && lines.size() < mostLines; ++i) {
        if (!all[i].trimmed().isEmpty()) {
            lines.emplace(i + 1, all[i].simplified());
        }
    }
    return lines;
}

} // namespace ui
