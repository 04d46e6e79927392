#include "command.h"
#include "table_input.h"
#include "tables/table_writer.h"

#include <iostream>

namespace app {

namespace {

Exit table(const Arguments& arguments) {
    const ui::DataTable read =
        readChosenTable(arguments.operand(TR("errors", "Name a file.")), arguments);
    ui::TableWriter writer(ui::TableForm::plain, [](const QByteArray& bytes) {
        std::cout.write(bytes.constData(), bytes.size());
    });
    if (read.hasHeader) {
        std::vector<simcore::Value> names;
        names.reserve(read.headings.size());
        for (const ui::Heading& heading : read.headings) {
            names.emplace_back(heading.text().toStdString());
        }
        writer.row(names);
    }
    for (const std::vector<simcore::Value>& row : read.rows) {
        writer.row(row);
    }
    return Exit::success;
}

} // namespace

Command tableCommand() {
    return {"table", "FILE",
            TR("help", "Print a table of measurements as it was understood, as plain CSV."),
            tableOptions(), table};
}

} // namespace app
