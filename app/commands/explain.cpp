#include "chosen_run.h"
#include "console.h"
#include "frames/redaction.h"
#include "text/number_reader.h"
#include "text/wording.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace app {
namespace {

using simcore::Listing;
using simcore::Phase;
using ui::say;

int firstLineOf(const Listing& source) {
    const auto first = std::ranges::find_if(source.lines, &Listing::Line::current);
    return first != source.lines.end() ? first->number : 0;
}

QStringList currentLinesOf(const Listing& source) {
    QStringList lines;
    for (const Listing::Line& line : source.lines) {
        if (line.current) {
            lines << QString::fromStdString(line.text);
        }
    }
    return lines;
}

QJsonObject jsonOfPhase(const Phase& phase) {
    const QJsonObject source{{"file", phase.source.file.c_str()},
                             {"line", firstLineOf(phase.source)},
                             {"text", currentLinesOf(phase.source).join('\n')}};
    return {{"name", phase.name.c_str()},    {"title", say(phase.title)},
            {"formula", say(phase.formula)}, {"substituted", say(phase.substituted)},
            {"result", say(phase.result)},   {"source", source}};
}

void printPhase(const Phase& phase, std::size_t number) {
    print(QString("\n%1. ").arg(number) + say(phase.title));
    for (const Text& text : {phase.formula, phase.substituted, phase.result}) {
        print("   " + say(text));
    }
    print(QString("   %1:%2").arg(phase.source.file.c_str()).arg(firstLineOf(phase.source)));
    print("   | " + currentLinesOf(phase.source).join("\n   | "));
}

void printPhases(const simcore::Explanation& explanation, const simcore::Scenario& scenario,
                 Step step) {
    const Text subject =
        explanation.isOfWhole ? scenario.title : scenario.entityName.with(explanation.entity + 1);
    print(say(TR("step", "%1, from step %2 to step %3").with(subject, step - 1, step)));
    std::size_t number = explanation.firstLine;
    for (const Phase& phase : explanation.phases) {
        printPhase(phase, ++number);
    }
    if (number < explanation.ranLines.size()) {
        print('\n' + say(TR("step", "More lines follow. Add “--skip %1” to see them.")
                             .with(std::to_string(number))));
    }
}

Exit explain(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    const bool isProgram = chosen.script.scenario().program.has_value();
    if (arguments.has("--skip") && !isProgram) {
        throw BadInput(
            TR("errors", "--skip works only with a scenario that is written in Python."));
    }
    const simcore::LineQuery lines{static_cast<std::size_t>(
        ui::readWhole("--skip", arguments.value("--skip").value_or("0"), 0, simcore::maxStep))};
    PlayedRun played(chosen);
    std::optional<simcore::Entity> entity;
    if (const auto typed = arguments.value("--entity")) {
        entity = static_cast<simcore::Entity>(
            ui::readWhole("--entity", *typed, 0, played.simulation().entityCount() - 1));
    }
    const Step step = played.simulation().step();
    if (step == 0 && played.stoppedEarly()) {
        return played.finish();
    }
    if (step == 0) {
        throw BadInput(TR("errors", "No step leads to step 0. Choose a later one with --steps."));
    }
    played.playhead().seek(chosen.script, step - 1);
    const simcore::Explanation explanation =
        ui::redacted(simcore::Simulation(played.simulation()).advanceExplained(entity, lines), {},
                     {.hidden = chosen.run.hidden()});

    if (arguments.has("--json")) {
        QJsonArray phases;
        for (const Phase& phase : explanation.phases) {
            phases.append(jsonOfPhase(phase));
        }
        QJsonObject json{{"step", qint64{step}},
                         {"entity", explanation.isOfWhole ? QJsonValue() : explanation.entity},
                         {"phases", phases}};
        if (isProgram) {
            json.insert("lines", static_cast<qint64>(explanation.ranLines.size()));
        }
        print(QJsonDocument(json));
    } else {
        printPhases(explanation, chosen.script.scenario(), step);
    }
    return played.finish();
}

} // namespace

Command explainCommand() {
    return {"explain", "ID|FILE",
            TR("help", "Show the phases of a step, with their numbers and their code."),
            runOptionsAnd(
                {{"--entity", "K", TR("help", "The body, flake, cell or pulse, counted from 0.")},
                 {"--skip", "N", TR("help", "Leave out the first N lines that a program runs.")},
                 jsonOption()}),
            explain};
}

} // namespace app
