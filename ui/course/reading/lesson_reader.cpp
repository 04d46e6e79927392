#include "reading/code_reader.h"
#include "reading/setup_reader.h"
#include "storage/recording_parts.h"

#include "files/digest.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ui {

namespace {

using simcore::symbols;

Text textOfNumber(double number) { return symbols("%1").with(simcore::Exact{number}); }

Text textOfValue(const simcore::Parameter& parameter, const simcore::Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return symbols("%1").with(*number);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? TR("values", "on") : TR("values", "off");
    }
    const auto& words = std::get<std::string>(value);
    const auto choice = std::ranges::find(parameter.choices, words, &simcore::Choice::name);
    return choice != parameter.choices.end() ? choice->label : symbols("%1").with(words);
}

/// The largest rounding error of a number as it is written: half a unit in its last digit.
double roundingOf(const QString& written) {
    const QString digits = written.toLower().remove('_');
    const qsizetype decimals = digits.section('e', 0, 0).section('.', 1).size();
    return 0.5001 * std::pow(10, digits.section('e', 1).toInt() - decimals);
}

/// The same for a course's folder and for the class's copy, which may lack the solution.
QString editionOf(const JsonField& exercise, const Exercise& read) {
    QJsonObject deciding{{"start", QString::number(read.start.script->fingerprint())}};
    for (const char* key :
         {"kind", "allowed", "goals", "measure", "hide", "tolerance", "percent"}) {
        deciding[key] = exercise[key].value();
    }
    if (!read.start.derived.empty()) {
        deciding["derived"] = jsonOfDerived(read.start.derived);
    }
    if (const auto* code = std::get_if<CodeTask>(&read.task)) {
        for (const char* key : {"steps", "cases", "same"}) {
            deciding[key] = exercise[key].value();
        }
        deciding["check"] = QString::fromStdString(code->check);
        if (!code->same.empty()) {
            deciding["solution"] = QString::fromStdString(code->solution->program->source);
        }
    } else if (!exercise["goals"].isGiven() && !exercise["measure"].isGiven()) {
        deciding["solution"] = exercise["solution"].value();
    }
    const QByteArray text = QJsonDocument(deciding).toJson(QJsonDocument::Compact);
    return digestOf(text, 8);
}

class LessonReader {
public:
    LessonReader(const TomlFile& file, const CodeReader& code, Lesson& lesson)
        : file_(&file), code_(&code), lesson_(&lesson), scenario_(lesson.scenario),
          setups_(file, *scenario_) {}

    void read() {
        addLabels();
        for (const QString& name : setups_.names()) {
            addSetup(name);
        }
        const JsonField numbers = file_->root()["numbers"];
        for (const QString& name : numbers.keys()) {
            addNumber(checkedName(name, numbers[name]), numbers);
        }
        for (const JsonField& exercise : file_->root()["exercise"].items(100)) {
            addExercise(exercise);
        }
        addPrediction(file_->root()["predict"]);
    }

private:
    void place(const QString& name, const Text& value) { lesson_->placeholders[name] = value; }

    void placeMoment(const QString& name, const Reading& reading) {
        place(name + ".step", symbols("%1").with(reading.steps.to));
        place(name + ".since", symbols("%1").with(reading.steps.from));
        if (reading.times) {
            place(name + ".time", textOfNumber(reading.times->max));
            place(name + ".since_time", textOfNumber(reading.times->min));
        }
    }

    void addLabels() {
        for (const auto* list : {&scenario_->entityQuantities, &scenario_->quantities}) {
            for (const simcore::Quantity& quantity : *list) {
                place(("label." + quantity.name).c_str(), quantity.label);
            }
        }
        for (const simcore::Parameter& parameter : scenario_->parameters) {
            place(("label." + parameter.name).c_str(), parameter.label);
            for (const simcore::Choice& choice : parameter.choices) {
                place(("label." + parameter.name + '.' + choice.name).c_str(), choice.label);
            }
        }
    }

    void addSetup(const QString& name) {
        const Setup& setup = lesson_->setups[name] = setups_.setup(name);
        const simcore::Settings settings = setup.script->settingsAt(simcore::maxStep);
        for (const simcore::Parameter& parameter : scenario_->parameters) {
            place(name + '.' + parameter.name.c_str(),
                  textOfValue(parameter, settings.value(parameter.name)));
        }
        place(name + ".step", symbols("%1").with(setup.playTo.value_or(setup.step)));
        if (!setup.script->edits().empty()) {
            place(name + ".edit_step", symbols("%1").with(setup.script->edits().back().step));
        }
    }

    void addNumber(const QString& name, const JsonField& numbers) {
        const JsonField field = numbers[name];
        if (!field.value().isObject()) {
            place(name, textOfNumber(field.number()));
            lesson_->facts[name] = {.stated = field.number()};
            return;
        }
        field.allowOnly(SetupReader::readingKeys() +
                        QStringList{"run", "value", "tolerance", "ratio", "difference"});
        Fact fact{.stated = field["value"].number(), .line = file_->lineOf(field.path())};
        // A packed course has lost the written digits, and must not be judged more strictly.
        const double rounding = std::min(roundingOf(file_->digitsOf(field["value"])),
                                         roundingOf(machineNumber(fact.stated)));
        fact.tolerance = field["tolerance"].isGiven() ? field["tolerance"].number(0) : rounding;
        if (const bool divides = field["ratio"].isGiven();
            divides || field["difference"].isGiven()) {
            const char* operation = divides ? "ratio" : "difference";
            // Only constants and readings can be combined, so no number depends on itself.
            QStringList known = numbers.keys();
            known.removeIf([&](const QString& other) {
                const QJsonObject table = numbers[other].value().toObject();
                return table.contains("ratio") || table.contains("difference");
            });
            const std::vector<JsonField> names = atLeast(2, field[operation], 2);
            fact.source = Fact::OfFacts{
                divides, {known[names[0].oneOf(known)], known[names[1].oneOf(known)]}};
        } else {
            const Setup run = setups_.setupNamedBy(field["run"]);
            const Reading reading = setups_.reading(field, run);
            fact.source = Fact::OfRun{run.script, reading};
            placeMoment(name, reading);
        }
        place(name, textOfNumber(fact.stated));
        lesson_->facts[name] = fact;
    }

    static std::vector<JsonField> atLeast(std::size_t least, const JsonField& list,
                                          qsizetype most = 100) {
        std::vector<JsonField> items = list.items(most);
        if (items.size() < least) {
            throw list.fault(TR("course", "At least %1 entries are expected.").with(least));
        }
        return items;
    }

    [[nodiscard]] const simcore::Parameter& parameterNamedBy(const JsonField& field) const {
        const std::string name = field.text().toStdString();
        return *field.withPathInErrors([&] { return &scenario_->defaults().parameter(name); });
    }

    GoalTask goalTask(const JsonField& field, const Exercise& exercise) {
        field.allowOnly(exerciseKeys() + QStringList{"allowed", "goals"});
        GoalTask task{.solution = setups_.changes(field["solution"])};
        for (const JsonField& each : atLeast(1, field["allowed"])) {
            task.allowed.push_back(parameterNamedBy(each).name);
        }
        for (const JsonField& each : atLeast(1, field["goals"])) {
            each.allowOnly(SetupReader::readingKeys() + QStringList{"min", "max", "axis"});
            Goal& goal = task.goals.emplace_back(Goal{setups_.reading(each, exercise.start)});
            const QString name = exercise.name + ".goal" +
                                 (task.goals.size() > 1 ? QString::number(task.goals.size()) : "");
            if (each["min"].isGiven() || !each["max"].isGiven()) {
                place(name + ".min", textOfNumber(goal.min.emplace(each["min"].number())));
            }
            if (each["max"].isGiven()) {
                place(name + ".max", textOfNumber(goal.max.emplace(
                                         each["max"].number(goal.min.value_or(-1e300)))));
            }
            if (each["axis"].isGiven()) {
                goal.axis = each["axis"].oneOf({"x", "y"}) == 0 ? Target::Axis::x : Target::Axis::y;
            }
            placeMoment(name, goal.reading);
        }
        for (const auto& [name, value] : task.solution) {
            place(exercise.name + ".solution." + name.c_str(),
                  textOfValue(scenario_->defaults().parameter(name), value));
        }
        return task;
    }

    NumberTask numberTask(const JsonField& field, const Exercise& exercise) {
        field.allowOnly(exerciseKeys() +
                        QStringList{"measure", "hide", "tolerance", "percent", "unit"});
        NumberTask task{.relative = field["percent"].isGiven(), .unit = field["unit"].text()};
        task.tolerance =
            task.relative ? field["percent"].number(0, 100) : field["tolerance"].number(0);
        place(exercise.name + (task.relative ? ".percent" : ".tolerance"),
              textOfNumber(task.tolerance));
        if (const JsonField hide = field["hide"]; hide.isGiven()) {
            hide.allowOnly({"parameter", "values"});
            const simcore::Parameter& parameter = parameterNamedBy(hide["parameter"]);
            task.hidden = parameter.name;
            for (const JsonField& each : atLeast(2, hide["values"])) {
                task.hiddenValues.push_back(each.number());
                each.withPathInErrors([&] { parameter.check(task.hiddenValues.back()); });
            }
            lesson_->placeholders.erase(exercise.name + '.' + parameter.name.c_str());
            return task;
        }
        if (lesson_->hasSolutions || field["solution"].isGiven() || !field["measure"].isGiven()) {
            task.solution = field["solution"].number();
            place(exercise.name + ".solution", textOfNumber(task.solution));
        }
        if (const JsonField measure = field["measure"]; measure.isGiven()) {
            measure.allowOnly(SetupReader::readingKeys());
            if (exercise.start.step == 0 && !exercise.start.playTo && !measure["time"].isGiven()) {
                std::ignore = measure["step"].number(1);
            }
            task.reading = setups_.reading(measure, exercise.start);
            placeMoment(exercise.name + ".measure", *task.reading);
        }
        return task;
    }

    static ChoiceTask choiceTask(const JsonField& field, const char* keyOfSolution) {
        ChoiceTask task;
        for (const JsonField& each : atLeast(2, field["choices"], mostAnswers)) {
            task.choices << checkedName(each.text(), each);
        }
        task.solution = task.choices[field[keyOfSolution].oneOf(task.choices)];
        return task;
    }

    static QStringList exerciseKeys() {
        return SetupReader::keys() + QStringList{"name", "kind", "solution", "points", "withhold"};
    }

    void addExercise(const JsonField& field) {
        enum class Kind : std::uint8_t { goal, number, choice, written, code };
        const auto kind =
            static_cast<Kind>(field["kind"].oneOf({"goal", "number", "choice", "written", "code"}));
        Exercise exercise = kind == Kind::code ? code_->exercise(field)
                                               : Exercise{field["name"].text(),
                                                          lesson_->setups.at(field["name"].text())};
        switch (kind) {
        case Kind::goal:
            exercise.task = goalTask(field, exercise);
            break;
        case Kind::number:
            exercise.task = numberTask(field, exercise);
            break;
        case Kind::choice:
            field.allowOnly(exerciseKeys() << "choices");
            exercise.task = choiceTask(field, "solution");
            break;
        case Kind::written:
            field.allowOnly(exerciseKeys());
            exercise.task = WrittenTask();
            break;
        case Kind::code:
            lesson_->setups[exercise.name] = exercise.start; // A link may lead to it.
            break;
        }
        exercise.edition = editionOf(field, exercise);
        exercise.points = field["points"].isGiven() ? field["points"].number(0, 1000) : 1;
        for (const JsonField& name : field["withhold"].items(100)) {
            withhold(name, exercise);
        }
        lesson_->exercises.push_back(std::move(exercise));
    }

    void withhold(const JsonField& field, Exercise& exercise) const {
        const std::string name = field.text().toStdString();
        QStringList known;
        for (const bool ofEntity : {false, true}) {
            const auto& all = ofEntity ? scenario_->entityQuantities : scenario_->quantities;
            for (std::size_t i = 0; i < all.size(); ++i) {
                known << all[i].name.c_str();
                if (all[i].name == name) {
                    exercise.withheld.insert({ofEntity, i});
                }
            }
        }
        for (const simcore::Parameter& parameter : scenario_->parameters) {
            known << parameter.name.c_str();
        }
        std::ignore = field.oneOf(known);
        exercise.withheldHelp.insert(name);
    }

    void addPrediction(const JsonField& field) {
        Prediction& prediction = lesson_->prediction;
        if (!field["number"].isGiven()) {
            field.allowOnly({"choices", "outcome", "number"});
            prediction.choice =
                field.isGiven() ? std::optional(choiceTask(field, "outcome")) : std::nullopt;
            return;
        }
        field.allowOnly({"number", "unit"});
        const QStringList names = file_->root()["numbers"].keys();
        const Fact& fact = lesson_->facts.at(names[field["number"].oneOf(names)]);
        prediction.number = fact.stated;
        if (field["unit"].isGiven()) {
            prediction.unit = symbols("%1").with(field["unit"].text().toStdString());
        } else if (const auto* run = std::get_if<Fact::OfRun>(&fact.source)) {
            prediction.unit = run->reading.channel.in(*scenario_).unit;
        }
    }

    const TomlFile* file_;
    const CodeReader* code_;
    Lesson* lesson_;
    const simcore::Scenario* scenario_;
    SetupReader setups_;
};

void readFields(const TomlFile& file, const LessonFiles& files, Lesson& lesson) {
    const JsonField root = file.root();
    if (root["chapter"].isGiven()) {
        root.allowOnly({"chapter"});
        QStringList ids;
        for (const simcore::Chapter& chapter : simcore::chapters()) {
            ids << chapter.id.c_str();
        }
        lesson.chapter = ids[root["chapter"].oneOf(ids)].toStdString();
        return;
    }
    root.allowOnly(
        {"scenario", "program", "derived", "start", "do", "numbers", "predict", "exercise"});
    const CodeReader code(file, files, lesson);
    if (!root["program"].isGiven()) {
        const std::string id = root["scenario"].text().toStdString();
        lesson.scenario =
            root["scenario"].withPathInErrors([&id] { return &simcore::findScenario(id); });
    } else if (root["scenario"].isGiven()) {
        throw root["program"].fault(TR("course", "Give either “scenario” or “program”."));
    } else {
        lesson.scenario = &code.program(root["program"]);
    }
    LessonReader(file, code, lesson).read();
}

} // namespace

void readLessonData(const TomlFile& file, const LessonFiles& files, Lesson& lesson) {
    try {
        readFields(file, files, lesson);
    } catch (const FieldFault& fault) {
        lesson.problems.push_back({lesson.dataFile(), file.lineOf(fault.path()), fault.message()});
    }
}

} // namespace ui
