#include "csv_output.h"

#include "tables/conventions.h"
#include "text/language.h"
#include "text/number_reader.h"

#include <iostream>

namespace app {

namespace {

ui::TableStyle chosenStyle(const Arguments& arguments, std::span<const simcore::Quantity> columns,
                           std::size_t keyColumns) {
    // With --lang a script gets the same bytes on every computer.
    ui::TableStyle style(
        arguments.has("--spreadsheet") ? ui::TableForm::spreadsheet : ui::TableForm::plain,
        arguments.has("--lang") ? QLocale(ui::currentLanguage()) : QLocale::system());
    // Where only one of the two is chosen, the other gives way.
    const QString separator = arguments.choice("--separator", {"comma", "semicolon", "tab"});
    const QString decimal = arguments.choice("--decimal", {"point", "comma"});
    if (decimal == "comma") {
        style.separator = ';';
    }
    style.separator = separator.isEmpty() ? style.separator : ui::separatorNamed(separator);
    if (!decimal.isEmpty() || style.separator == ',') {
        style.decimalMark = decimal == "comma" ? ',' : '.';
    }
    if (const std::optional<QString> digits = arguments.value("--digits")) {
        style.digits =
            static_cast<int>(ui::readWhole("--digits", *digits, 1, ui::TableStyle::allDigits));
    }
    style.keyColumns = keyColumns;
    for (const QString& list : arguments.values("--columns")) {
        for (const QString& name : list.split(',')) {
            style.columns.push_back(simcore::findQuantity(columns, name.trimmed().toStdString()));
        }
    }
    return style;
}

} // namespace

CsvOutput::CsvOutput(const Arguments& arguments, std::span<const simcore::Quantity> columns,
                     std::size_t keyColumns)
    : table_(chosenStyle(arguments, columns, keyColumns),
             [this](const QByteArray& bytes) {
                 if (file_) {
                     file_->write(bytes);
                 } else {
                     std::cout.write(bytes.constData(), bytes.size());
                 }
             }),
      file_(arguments.required("--csv") == "-"
                ? nullptr
                : std::make_unique<ui::OutputFile>(arguments.required("--csv"))) {}

void CsvOutput::finish() {
    if (file_) {
        file_->commit();
    }
}

std::vector<Option> CsvOutput::options(const Text& rowsHelp) {
    return {
        {"--csv", "FILE|-", rowsHelp},
        {"--spreadsheet", "",
         TR("help", "Write the table for the spreadsheets of the system's region, or of --lang.")},
        {"--separator", "comma|semicolon|tab", TR("help", "The separator of the table's cells.")},
        {"--decimal", "point|comma", TR("help", "The decimal mark of the table's numbers.")}};
}

std::vector<Option> CsvOutput::optionsForNumbers(const Text& rowsHelp) {
    std::vector<Option> all = options(rowsHelp);
    all.push_back(
        {"--columns", "NAME,...", TR("help", "Write only these columns, in this order.")});
    all.push_back(
        {"--digits", "N", TR("help", "Round the table to this many significant digits.")});
    return all;
}

void CsvOutput::checkOptions(const Arguments& arguments) {
    for (const Option& option : optionsForNumbers({})) {
        arguments.allowOnlyIf(arguments.has("--csv"), option.name, "--csv");
    }
}

} // namespace app
