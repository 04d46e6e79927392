#include "command.h"
#include "console.h"
#include "files/input_file.h"
#include "tables/table_reader.h"
#include "tables/table_writer.h"
#include "text/wording.h"

#include <iostream>

namespace app {

namespace {

/// In the order of the conventions.
constexpr std::array conventionOptions{"--encoding", "--separator", "--decimal"};

const char* optionFor(ui::Convention convention) {
    return conventionOptions.at(static_cast<std::size_t>(convention));
}

ui::Conventions chosenConventions(const Arguments& arguments) {
    ui::Conventions chosen;
    for (const ui::Convention convention : ui::allConventions) {
        const QString name = arguments.value(optionFor(convention)).value_or("").toLower();
        if (!name.isEmpty() && !choicesFor(convention).contains(name)) {
            throw ui::unknownAmong(
                TR("errors", "%1 has no choice “%2”.").with(optionFor(convention)), name,
                choicesFor(convention));
        }
        chosen[convention] = name;
    }
    return chosen;
}

Exit table(const Arguments& arguments) {
    const QString path = arguments.operand(TR("errors", "Name a file."));
    const ui::Conventions chosen = chosenConventions(arguments);
    const ui::DataTable read = ui::withFileNameInErrors(path, [&] {
        try {
            return ui::readTable(ui::readFile(path, ui::largestTableMegabytes), chosen);
        } catch (const ui::Ambiguity& doubt) {
            throw BadInput(TR("measurements", "%1 Choose with %2 %3.")
                               .with(doubt.message(), optionFor(doubt.convention()),
                                     choicesFor(doubt.convention()).join('|').toStdString()));
        }
    });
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
    if (!read.remark.empty()) {
        complain(ui::say(read.remark));
    }
    return Exit::success;
}

} // namespace

Command tableCommand() {
    const Text help = TR("help", "Needed only where the file itself doesn't tell.");
    return {"table",
            "FILE",
            TR("help", "Print a table of measurements as it was understood, as plain CSV."),
            {{conventionOptions[0], "utf-8|utf-16|windows-1252|shift-jis|cp949", help},
             {conventionOptions[1], "tab|semicolon|comma|bar|space", help},
             {conventionOptions[2], "point|comma", help}},
            table};
}

} // namespace app
