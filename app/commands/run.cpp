#include "chosen_run.h"
#include "console.h"
#include "csv_output.h"
#include "json.h"
#include "overwriting.h"
#include "storage/step_table.h"
#include "text/wording.h"

#include <simcore/pattern.h>

#include <QThread>

#include <iostream>

namespace app {
namespace {

using simcore::Simulation;
using ui::say;

/// Returns whether something other than the summary goes to standard output.
bool checkOutputs(const Arguments& arguments) {
    QStringList printing;
    for (const char* option : {"--json", "--ascii", "--rle"}) {
        if (arguments.has(option)) {
            printing << option;
        }
    }
    if (arguments.value("--csv") == "-") {
        printing << "--csv -";
    }
    if (printing.size() > 1) {
        throw BadInput(TR("errors", "%1 and %2 both write to standard output. Choose one.")
                           .with(printing[0].toStdString(), printing[1].toStdString()));
    }
    arguments.allowOnlyIf(arguments.has("--json"), "--state", "--json");
    CsvOutput::checkOptions(arguments);
    return !printing.isEmpty();
}

void printSummary(const Simulation& simulation, const ui::Run& run) {
    const simcore::DerivedQuantities derived = ui::shownDerived(run);
    const simcore::Scenario& scenario = simulation.scenario();
    print(say(TR("console", "%1, step %2").with(scenario.title, simulation.step())));
    const simcore::Values values = ui::shownQuantities(simulation, run);
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(values.size() + 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        rows.emplace_back(scenario.quantities[i].name.c_str(),
                          ui::sayAmount(values[i], scenario.quantities[i].unit, 9));
    }
    const simcore::Values computed = derived.valuesIn(simulation, 0);
    for (std::size_t i = 0; i < computed.size(); ++i) {
        const simcore::Quantity& quantity = derived.quantities()[i];
        rows.emplace_back(quantity.name.c_str(), ui::sayAmount(computed[i], quantity.unit, 9));
    }
    rows.emplace_back("hash", ui::hashText(simulation.hash()));
    printPairs(rows);
}

void animate(simcore::Playhead& playhead, const simcore::Script& script, Step last) {
    const bool inPlace = printsToTerminal();
    playhead.visit(script, 0, last, [&](const Simulation& simulation) {
        std::cout << simulation.textLine().value_or("")
                  << (inPlace && simulation.step() < last ? '\r' : '\n');
        if (inPlace) {
            std::cout.flush();
            QThread::msleep(16);
        }
        return true;
    });
}

Exit run(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    const bool outputTaken = checkOutputs(arguments);
    const simcore::Scenario& scenario = chosen.script.scenario();
    if (arguments.has("--ascii") && !Simulation(chosen.script).textLine()) {
        throw BadInput(
            TR("errors", "%1 has no text picture, so --ascii can't show it.").with(scenario.id));
    }
    arguments.allowOnlyIf(simcore::hasPatterns(scenario), "--rle", "sand/life");
    if ((arguments.has("--state") || arguments.has("--rle")) && !chosen.run.hidden().empty()) {
        throw BadInput(
            TR("errors", "This run hides a value, which its whole state could give away."));
    }
    const ui::FileFormat format = chosen.file ? chosen.file->format : ui::FileFormat::recording;
    guardOutputs(arguments);
    guardSave(arguments, [&] { return ui::writeDocument(chosen.contents, format); });
    ui::Run unselected = chosen.run;
    unselected.viewState.selected = simcore::noEntity;
    const ui::StepTable steps(unselected);
    const auto csv =
        arguments.has("--csv")
            ? std::make_unique<CsvOutput>(arguments, steps.columns(), ui::StepTable::keyColumns)
            : nullptr;

    PlayedRun played(chosen);
    played.printOutput(chosen.script, outputTaken ? std::cerr : std::cout);
    const Step last = played.simulation().step();
    if (const std::optional<QString> path = arguments.value("--save")) {
        ui::Contents saved = chosen.contents;
        saved.runs.at(scenario.id).step = last;
        ui::saveDocument(*path, saved, format, {{scenario.id, played.simulation()}});
    }
    if (csv) {
        csv->table().header(steps.columns());
        played.playhead().visit(chosen.script, 0, last, [&](const Simulation& simulation) {
            csv->table().row(steps.rowOf(simulation));
            return true;
        });
        csv->finish();
    }
    if (arguments.has("--ascii")) {
        animate(played.playhead(), chosen.script, last);
    }
    if (arguments.has("--rle")) {
        std::cout << simcore::rleOf(played.simulation());
    }
    if (arguments.has("--json")) {
        QJsonObject report = reportOf(played.simulation(), chosen.run);
        if (arguments.has("--state")) {
            report.insert("state", stateOf(played.simulation()));
        }
        print(QJsonDocument(report));
    }
    if (!outputTaken) {
        printSummary(played.simulation(), chosen.run);
    }
    return played.finish();
}

} // namespace

Command runCommand() {
    std::vector<Option> own =
        CsvOutput::optionsForNumbers(TR("help", "Write a table with a row for each step."));
    own.insert(own.end(),
               {jsonOption(),
                {"--save", "FILE",
                 TR("help", "Save the run as a recording, or in a copy of its document.")},
                forceOption(),
                {"--state", "", TR("help", "Add the whole state to the JSON.")},
                {"--rle", "", TR("help", "Print the cells of the Game of Life as RLE.")},
                {"--ascii", "", TR("help", "Print each step as a line of text.")}});
    return {"run", "ID|FILE", TR("help", "Run a scenario and print its quantities."),
            runOptionsAnd(own), run};
}

} // namespace app
