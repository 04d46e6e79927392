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
    return std::ranges::find_if(source.lines, &Listing::Line::current)->number;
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

void printPhase(const Phase& phase, int number) {
    print(QString("\n%1. ").arg(number) + say(phase.title));
    for (const Text& text : {phase.formula, phase.substituted, phase.result}) {
        print("   " + say(text));
    }
    print(QString("   %1:%2").arg(phase.source.file.c_str()).arg(firstLineOf(phase.source)));
    print("   | " + currentLinesOf(phase.source).join("\n   | "));
}

Exit explain(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    std::optional<simcore::Entity> entity;
    if (const auto typed = arguments.value("--entity")) {
        const simcore::Entity count = simcore::Simulation(chosen.script).entityCount();
        entity = static_cast<simcore::Entity>(ui::readWhole("--entity", *typed, 0, count - 1));
    }
    PlayedRun played(chosen);
    const Step step = played.simulation().step();
    if (step == 0 && played.blewUp()) {
        return played.finish();
    }
    if (step == 0) {
        throw BadInput(TR("errors", "No step leads to step 0. Choose a later one with --steps."));
    }
    played.playhead().seek(chosen.script, step - 1);
    const simcore::Explanation explanation = ui::redacted(
        simcore::Simulation(played.simulation()).advanceExplained(entity), {}, chosen.run.hidden());

    if (arguments.has("--json")) {
        QJsonArray phases;
        for (const Phase& phase : explanation.phases) {
            phases.append(jsonOfPhase(phase));
        }
        print(QJsonDocument(QJsonObject{
            {"step", qint64{step}}, {"entity", explanation.entity}, {"phases", phases}}));
    } else {
        const Text subject = chosen.script.scenario().entityName.with(explanation.entity + 1);
        print(say(TR("step", "%1, from step %2 to step %3").with(subject, step - 1, step)));
        int number = 0;
        for (const Phase& phase : explanation.phases) {
            printPhase(phase, ++number);
        }
    }
    return played.finish();
}

} // namespace

Command explainCommand() {
    return {"explain", "ID|FILE",
            TR("help", "Show the phases of a step, with their numbers and their code."),
            runOptionsAnd(
                {{"--entity", "K", TR("help", "The body, flake, cell or pulse, counted from 0.")},
                 jsonOption()}),
            explain};
}

} // namespace app
