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

struct TableChoices {
    ui::Conventions conventions;
    ui::TablePlace place;
    std::optional<ui::Sampling> sampling;
    bool hasOptions = true; ///< Whether a message may point to the command's table options.
};

Text adviceOn(const ui::Ambiguity& doubt, bool hasOptions) {
    if (!hasOptions) {
        return TR("measurements", "%1 Convert the file with “passo table” first.")
            .with(doubt.message());
    }
    return TR("measurements", "%1 Choose with %2 %3.")
        .with(doubt.message(), optionFor(doubt.convention()),
              choicesFor(doubt.convention()).join('|').toStdString());
}

ui::DataTable readTable(const QString& path, const TableChoices& chosen) {
    QStringList otherSheets;
    ui::DataTable table = ui::withFileNameInErrors(path, [&] {
        try {
            ui::TableFile file(ui::readFile(path, ui::largestTableMegabytes));
            otherSheets = file.sheetNames();
            return file.read(chosen.conventions, chosen.place);
        } catch (const ui::Ambiguity& doubt) {
            throw BadInput(adviceOn(doubt, chosen.hasOptions));
        }
    });
    otherSheets.removeOne(table.sheet);
    if (chosen.place.sheet.isEmpty() && !otherSheets.isEmpty()) {
        const Text remark =
            chosen.hasOptions
                ? TR("measurements", "This is “%1”. --sheet picks another: %2.")
                : TR("measurements", "This is “%1”. “passo table --sheet” converts another: %2.");
        table.addRemark(remark.with(table.sheet.toStdString(),
                                    otherSheets.mid(0, 20).join(", ").toStdString()));
    }
    if (chosen.sampling) {
        ui::addTimeColumn(table, *chosen.sampling);
    } else if (!table.settings.isEmpty()) {
        table.addRemark(table.aboutSettings());
    }
    if (!table.remark.empty()) {
        complain(ui::say(table.remark));
    }
    return table;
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
    TableChoices chosen{.place = chosenPlace(arguments), .sampling = chosenSampling(arguments)};
    for (const ui::Convention convention : ui::allConventions) {
        chosen.conventions[convention] =
            arguments.choice(optionFor(convention), choicesFor(convention));
    }
    return readTable(path, chosen);
}

ui::DataTable readPlainTable(const QString& path) { return readTable(path, {.hasOptions = false}); }

} // namespace app
