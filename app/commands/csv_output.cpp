#include "csv_output.h"

#include <iostream>

namespace app {

CsvOutput::CsvOutput(const Arguments& arguments)
    : file_(arguments.required("--csv") == "-"
                ? nullptr
                : std::make_unique<ui::OutputFile>(arguments.required("--csv"))),
      table_(arguments.has("--spreadsheet") ? ui::TableForm::spreadsheet : ui::TableForm::plain,
             [this](const QByteArray& bytes) {
                 if (file_) {
                     file_->write(bytes);
                 } else {
                     std::cout.write(bytes.constData(), bytes.size());
                 }
             }) {}

void CsvOutput::finish() {
    if (file_) {
        file_->commit();
    }
}

std::vector<Option> CsvOutput::options(const Text& rowsHelp) {
    return {{"--csv", "FILE|-", rowsHelp},
            {"--spreadsheet", "",
             TR("help", "Write the table as this language's spreadsheets expect it.")}};
}

} // namespace app
