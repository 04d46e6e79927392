#include "table_input.h"

#include "console.h"
#include "files/input_file.h"
#include "text/number_reader.h"
#include "text/wording.h"

namespace app {

namespace {

const char* optionFor(ui::Convention convention) {
    constexpr std::array names{"--encoding", "--separator", "--decimal"};
    return names.at(static_cast<std::size_t>(convention));
}

std::optional<ui::Sampling> chosenSampling(const Arguments& arguments) {
    arguments.allowOnlyIf(arguments.has("--interval"), "--start", "--interval");
    if (!arguments.has("--interval")) {
        return {};
    }
    const auto secondsIn = [&arguments](const char* option) {
        return std::get<double>(ui::readValue(ui::realNumber(option, simcore::symbols("s")),
                                              arguments.value(option).value_or("0")));
    };
    return ui::Sampling(secondsIn("--start"), secondsIn("--interval"));
}

ui::TablePlace chosenPlace(const Arguments& arguments) {
    ui::TablePlace place{arguments.value("--sheet").value_or("")};
    if (const std::optional<QString> line = arguments.value("--header")) {
        place.headerLine =
            line == "none" ? 0 : ui::readWhole("--header", *line, 0, ui::mostTableRows);
    }
    return place;
}

} // namespace

std::vector<Option> tableOptions() {
    const Text help = TR("help", "Needed only where the file itself doesn't tell.");
    return {
        {"--sheet", "NAME", TR("help", "The sheet of a workbook, or the file in a zip archive.")},
        {"--header", "LINE|none", TR("help", "The line that has the names of the columns.")},
        {"--interval", "T", TR("help", "Add a column of times, for rows that are this far apart.")},
        {"--start", "T", TR("help", "The first of those times. The default is 0.")},
        {"--encoding", "utf-8|utf-16|windows-1252|shift-jis|cp949", help},
        {"--separator", "tab|semicolon|comma|bar|space", help},
        {"--decimal", "point|comma", help}};
}

ui::DataTable readChosenTable(const QString& path, const Arguments& arguments) {
    ui::Conventions chosen;
    for (const ui::Convention convention : ui::allConventions) {
        chosen[convention] = arguments.choice(optionFor(convention), choicesFor(convention));
    }
    const ui::TablePlace place = chosenPlace(arguments);
    const std::optional<ui::Sampling> sampling = chosenSampling(arguments);
    QStringList otherSheets;
    ui::DataTable table = ui::withFileNameInErrors(path, [&] {
        try {
            ui::TableFile file(ui::readFile(path, ui::largestTableMegabytes));
            otherSheets = file.sheetNames();
            return file.read(chosen, place);
        } catch (const ui::Ambiguity& doubt) {
            throw BadInput(TR("measurements", "%1 Choose with %2 %3.")
                               .with(doubt.message(), optionFor(doubt.convention()),
                                     choicesFor(doubt.convention()).join('|').toStdString()));
        }
    });
    otherSheets.removeOne(table.sheet);
    if (place.sheet.isEmpty() && !otherSheets.isEmpty()) {
        table.addRemark(
            TR("measurements", "This is “%1”. --sheet picks another: %2.")
                .with(table.sheet.toStdString(), otherSheets.mid(0, 20).join(", ").toStdString()));
    }
    if (sampling) {
        ui::addTimeColumn(table, *sampling);
    } else if (!table.settings.isEmpty()) {
        table.addRemark(table.aboutSettings());
    }
    if (!table.remark.empty()) {
        complain(ui::say(table.remark));
    }
    return table;
}

ui::DataTable readPlainTable(const QString& path) {
    return ui::withFileNameInErrors(path, [&] {
        try {
            ui::DataTable table =
                ui::TableFile(ui::readFile(path, ui::largestTableMegabytes)).read();
            if (!table.remark.empty()) {
                complain(ui::say(table.remark));
            }
            return table;
        } catch (const ui::Ambiguity& doubt) {
            throw BadInput(TR("measurements", "%1 Convert the file with “passo table” first.")
                               .with(doubt.message()));
        }
    });
}

} // namespace app
