#include "tables/table_writer.h"

#include "text/wording.h"

#include <QRegularExpression>

#include <cmath>

namespace ui {

TableStyle::TableStyle(TableForm tableForm, const QLocale& region) : form(tableForm) {
    if (form == TableForm::plain) {
        return;
    }
    decimalMark = region.decimalPoint() == "," ? ',' : '.';
    // These have a decimal point, and yet keep their neighbours' semicolon.
    const bool isSwiss =
        region.territory() == QLocale::Switzerland || region.territory() == QLocale::Liechtenstein;
    if (form == TableForm::clipboard) {
        separator = '\t';
    } else if (decimalMark == ',' || isSwiss) {
        separator = ';';
    }
}

TableWriter::TableWriter(TableStyle style, Sink sink)
    : style_(std::move(style)), sink_(std::move(sink)) {
    if (style_.separator == style_.decimalMark) {
        throw simcore::BadInput(
            TR("export", "A comma can't be both the separator and the decimal mark."));
    }
}

void TableWriter::header(std::span<const simcore::Quantity> columns) {
    if (style_.form == TableForm::spreadsheet) {
        sink_("\xef\xbb\xbf"); // Without this mark Excel doesn't read UTF-8.
    }
    QStringList cells;
    for (const auto& [name, label, unit] : columns) {
        cells << textCell(isPlain() ? QString::fromStdString(name) : sayWithUnit(say(label), unit));
    }
    line(cells);
}

void TableWriter::row(std::span<const simcore::Value> cells) {
    QStringList texts;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto* number = std::get_if<double>(&cells[i]);
        texts << (number != nullptr ? numberCell(*number, i) : textCell(machineValue(cells[i])));
    }
    line(texts);
}

QString TableWriter::numberCell(double number, std::size_t column) const {
    if (style_.digits < TableStyle::allDigits && std::isfinite(number)) {
        // Twelve digits keep all times apart, and still make 0.3 of 0.30000000000000004.
        const int digits = column < style_.keyColumns ? std::max(style_.digits, 12) : style_.digits;
        const bool hasLongWholePart =
            std::abs(number) >= std::pow(10, digits) && std::abs(number) < 1e9;
        number =
            hasLongWholePart ? std::round(number) : QString::number(number, 'g', digits).toDouble();
    }
    return machineNumber(number).replace('.', style_.decimalMark);
}

QString TableWriter::textCell(QString text) {
    // A spreadsheet would run text that starts like a formula.
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    static const QRegularExpression special("[,;\t\"\r\n]");
    if (text.contains(formula)) {
        text.prepend('\'');
    }
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

void TableWriter::line(const QStringList& cells) {
    QStringList chosen = style_.columns.empty() ? cells : QStringList();
    for (const std::size_t column : style_.columns) {
        chosen << cells.value(static_cast<qsizetype>(column));
    }
    sink_(chosen.join(style_.separator).toUtf8() +
          (style_.form == TableForm::spreadsheet ? "\r\n" : "\n"));
}

} // namespace ui
