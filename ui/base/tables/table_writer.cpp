#include "tables/table_writer.h"

#include "text/wording.h"

#include <QRegularExpression>

namespace ui {

TableWriter::TableWriter(TableForm form, Sink sink) : form_(form), sink_(std::move(sink)) {
    if (form != TableForm::plain) {
        decimalMark_ = QLocale().decimalPoint();
    }
    if (form == TableForm::clipboard) {
        separator_ = '\t';
    } else if (decimalMark_ == ",") {
        separator_ = ';';
    }
}

void TableWriter::header(std::span<const simcore::Quantity> columns) {
    if (form_ == TableForm::spreadsheet) {
        sink_("\xef\xbb\xbf"); // Without this mark Excel doesn't read UTF-8.
    }
    QStringList cells;
    for (const auto& [name, label, unit] : columns) {
        cells << textCell(form_ == TableForm::plain ? QString::fromStdString(name)
                                                    : sayWithUnit(say(label), unit));
    }
    line(cells);
}

void TableWriter::row(std::span<const simcore::Value> cells) {
    QStringList texts;
    for (const simcore::Value& cell : cells) {
        QString text = machineValue(cell);
        texts << (std::holds_alternative<double>(cell) ? text.replace('.', decimalMark_)
                                                       : textCell(text));
    }
    line(texts);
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
    sink_(cells.join(separator_).toUtf8() + (form_ == TableForm::spreadsheet ? "\r\n" : "\n"));
}

} // namespace ui
