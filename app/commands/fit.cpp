#include "fitting/fit.h"

#include "chosen_run.h"
#include "console.h"
#include "fitting/alignment_values.h"
#include "measured_data.h"
#include "overwriting.h"
#include "table_input.h"
#include "text/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {
namespace {

/// For each free value, the name that the fit knows and the one that was typed.
using FreeNames = std::vector<std::pair<std::string, QString>>;

/// "offset", "scale" and "delay" are the measurement's, unless a parameter has that name.
FreeNames freeNamesIn(const Arguments& arguments, const simcore::Scenario& scenario) {
    std::ignore = arguments.required("--free");
    QStringList known;
    for (const simcore::Parameter& parameter : scenario.parameters) {
        known << parameter.name.c_str();
    }
    FreeNames names;
    for (const QString& word : arguments.values("--free").join(',').split(',')) {
        const QString typed = word.trimmed();
        const QString ofData = typed.startsWith("data.") ? typed : "data." + typed;
        if (known.contains(typed)) {
            names.emplace_back(typed.toStdString(), typed);
        } else if (std::ranges::count(ui::alignmentValues, ofData.toStdString(),
                                      &ui::AlignmentValue::name) > 0) {
            names.emplace_back(ofData.toStdString(), typed);
        } else {
            throw ui::unknownAmong(TR("errors", "There is no parameter “%1”."), typed,
                                   known << "offset" << "scale" << "delay");
        }
    }
    return names;
}

void printFit(const Arguments& arguments, const ui::Measurement& measurement,
              const simcore::Scenario& scenario, const FreeNames& names) {
    const ui::FitReport& report = *measurement.fit;
    QJsonObject parameters;
    std::vector<std::pair<QString, QString>> rows;
    for (const auto& [name, solved] : report.values) {
        const QString typed = std::ranges::find(names, name, &FreeNames::value_type::first)->second;
        const auto [value, error] = solved.estimate;
        parameters.insert(typed, QJsonObject{{"value", value}, {"error", error}});
        const Text unit = ui::declarationOf(name, measurement, scenario).unit;
        rows.emplace_back(typed, ui::sayFitted(solved.estimate, unit));
    }
    const QStringList doubts = ui::sayDoubts(measurement, scenario);
    if (arguments.has("--json")) {
        print(QJsonDocument(QJsonObject{{"parameters", parameters},
                                        {"rms", report.rms},
                                        {"points", qint64{report.count}},
                                        {"warnings", QJsonArray::fromStringList(doubts)}}));
    } else {
        rows.emplace_back(
            "rms", ui::sayAmount(report.rms, ui::channelOf(measurement).in(scenario).unit, 3));
        rows.emplace_back("points", QString::number(report.count));
        printPairs(rows);
    }
    if (!doubts.isEmpty()) {
        complain(doubts.join(' '));
    }
}

Exit fit(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    ui::Run run = chosen.run;
    const FreeNames names = freeNamesIn(arguments, run.scenario());
    std::vector<std::string> free;
    std::ranges::transform(names, std::back_inserter(free), &FreeNames::value_type::first);
    const std::optional<std::size_t> place =
        addMeasuredData(arguments, run, std::ranges::count(free, "data.scale") > 0);
    if (!place) {
        throw BadInput(TR("errors", "This command needs the option %1.").with("--data"));
    }
    const ui::Fit found = ui::fit(run, *run.measurements[*place], free, [] { return true; });
    printFit(arguments, found.measurement, run.scenario(), names);

    if (const std::optional<QString> path = arguments.value("--save")) {
        ui::adopt(run, *place, found);
        run.viewState.plot = {.curves = {ui::channelOf(found.measurement)}, .showsResiduals = true};
        ui::Contents saved = chosen.contents;
        saved.put(run);
        const ui::FileFormat format = chosen.file ? chosen.file->format : ui::FileFormat::recording;
        guardSave(arguments, [&] { return ui::writeDocument(saved, format); });
        ui::saveDocument(*path, saved, format, {});
    }
    return Exit::success;
}

} // namespace

Command fitCommand() {
    std::vector<Option> own{
        {"--free", "NAME,...",
         TR("help", "The parameters to find. “offset”, “scale” and “delay” may be among them.")}};
    std::ranges::copy(dataOptions(), std::back_inserter(own));
    std::ranges::copy(tableOptions(), std::back_inserter(own));
    own.insert(own.end(),
               {jsonOption(),
                {"--save", "FILE", TR("help", "Save the run, with the fit as a new branch.")},
                forceOption()});
    return {"fit", "ID|FILE", TR("help", "Find the parameters that agree best with a measurement."),
            runOptionsAnd(own), fit};
}

} // namespace app
