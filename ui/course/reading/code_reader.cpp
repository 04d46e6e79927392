#include "reading/code_reader.h"

#include "reading/setup_reader.h"
#include "storage/recording_parts.h"

#include <simcore/program.h>

#include <QRegularExpression>

namespace ui {

std::string CodeReader::source(const JsonField& field) const {
    static const QRegularExpression plainName(R"(\A[^/\\:]+\.py\z)");
    const QString name = field.text();
    if (!name.contains(plainName)) {
        throw field.fault(
            TR("course", "The name of a .py file in the lesson's folder is expected."));
    }
    const QString text = field.withPathInErrors([&] { return files_(name); });
    lesson_->programs[name] = text;
    return text.toStdString();
}

const simcore::Scenario& CodeReader::program(const JsonField& field) const {
    const std::string text = source(field);
    const std::string name = field.text().chopped(3).toStdString();
    return *field.withPathInErrors([&] { return &simcore::programScenario(name, text); });
}

void CodeReader::readComparison(const JsonField& field, CodeTask& task) const {
    const std::vector<JsonField> same = field["same"].items(20);
    if (lesson_->hasSolutions || !same.empty()) {
        task.solution = &program(field["solution"]);
    }
    for (const JsonField& each : same) {
        const std::vector<simcore::Quantity>& known = task.solution->quantities;
        task.same.push_back(known[readQuantity(each, known)].name);
    }
    task.tolerance = field["tolerance"].isGiven() ? field["tolerance"].number(0) : 1e-6;
}

Exercise CodeReader::exercise(const JsonField& field) const {
    constexpr Step mostSteps = 100'000;
    field.allowOnly({"name", "kind", "points", "program", "solution", "same", "tolerance", "check",
                     "steps", "cases", "set", "seed", "edits", "step", "play_to", "plot", "against",
                     "select"});
    const SetupReader setups(*file_, program(field["program"]), field);
    const Setup start = setups.setup("start");

    const Step steps = field["steps"].whole(0, mostSteps);
    CodeTask task{.cases = {{start.script, steps}}};
    for (const JsonField& each : field["cases"].items(50)) {
        each.allowOnly({"set", "seed", "edits", "steps"});
        task.cases.push_back({setups.scriptOf(each, *start.script),
                              each["steps"].isGiven() ? each["steps"].whole(0, mostSteps) : steps});
    }
    readComparison(field, task);
    if (field["check"].isGiven()) {
        static const QRegularExpression definition(R"(^def +check *\()",
                                                   QRegularExpression::MultilineOption);
        task.check = source(field["check"]);
        if (!QString::fromStdString(task.check).contains(definition)) {
            throw field["check"].fault(TR("course", "This file must define check()."));
        }
    } else if (task.same.empty()) {
        throw field.fault(TR("course", "A code exercise needs “same”, “check” or both."));
    }
    return {field["name"].text(), start, task};
}

} // namespace ui
