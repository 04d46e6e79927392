#include "chosen_run.h"

#include "console.h"
#include "run/branch_names.h"
#include "run/deriving.h"
#include "run/variation.h"
#include "storage/pattern_file.h"
#include "storage/program_file.h"
#include "storage/step_table.h"
#include "text/number_reader.h"
#include "text/units.h"
#include "text/wording.h"

#include <simcore/threads.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>

namespace app {
namespace {

simcore::SetParameter readAssignment(const QString& text, const ui::Run& run) {
    const auto [name, typed] = splitAt('=', text, "NAME=VALUE");
    const simcore::Parameter& parameter =
        run.recording.script().start().parameter(name.toStdString());
    refuseIfHidden(parameter, run);
    return {parameter.name, ui::readValue(parameter, typed)};
}

QString operandOf(const Arguments& arguments) {
    return arguments.operand(TR("errors", "Name a scenario. “passo list” shows them all."));
}

std::int64_t wholeOption(const Arguments& arguments, const char* option, std::int64_t fallback,
                         std::int64_t min, std::int64_t max) {
    return arguments.has(option) ? ui::readWhole(option, arguments.required(option), min, max)
                                 : fallback;
}

bool isTime(const QString& typed) {
    static const QRegularExpression unit(R"(\p{L}+$)");
    const QString word = unit.match(typed.trimmed()).captured();
    return !word.isEmpty() && ui::conversionFrom(word, simcore::symbols("s"));
}

/// NAME=FORMULA, or NAME[UNIT]=FORMULA.
void addDerivation(const QString& text, ui::Run& run) {
    static const QRegularExpression withUnit(R"(^(.*?)\s*[\[(](.*)[\])]\s*$)");
    const auto [head, formula] = splitAt('=', text, "NAME=FORMULA");
    const QRegularExpressionMatch parts = withUnit.match(head);
    const QString name = parts.hasMatch() ? parts.captured(1) : head.trimmed();
    try {
        ui::derive(run, name, formula, parts.captured(2), name.toStdString());
    } catch (const BadInput& error) {
        throw BadInput(
            simcore::symbols("--derive %1: %2").with(name.left(40).toStdString(), error.message()));
    }
}

Step stepsToAdvance(const Arguments& arguments, const ui::Run& run) {
    if (!arguments.has("--time")) {
        return wholeOption(arguments, "--steps", 0, 0, simcore::maxStep - run.step);
    }
    if (arguments.has("--steps")) {
        throw BadInput(TR("errors", "Give either %1 or %2.").with("--steps", "--time"));
    }
    const Step steps =
        ui::stepNearest(readTime("--time", arguments.required("--time"), run.scenario()),
                        ui::timeStepOf(run.recording.script()));
    simcore::checkStep(run.step + steps);
    return steps;
}

std::optional<double> reportedTimeOf(const Arguments& arguments, const ui::Run& run) {
    if (const std::optional<QString> seek = arguments.value("--seek")) {
        return isTime(*seek) ? std::optional(readTime("--seek", *seek, run.scenario()))
                             : std::nullopt;
    }
    if (!arguments.has("--time")) {
        return {};
    }
    const double time = readTime("--time", arguments.required("--time"), run.scenario());
    const double timeStep = ui::timeStepOf(run.recording.script());
    return static_cast<double>(run.step - ui::stepNearest(time, timeStep)) * timeStep + time;
}

void chooseBranch(const QString& name, ui::Run& run) {
    std::vector<std::string> known;
    // A name that a user gave comes before another branch's letter.
    for (const bool byLetter : {false, true}) {
        for (const simcore::Branch& branch : run.recording.branches()) {
            const QString own =
                byLetter ? ui::letterOf(branch) : QString::fromStdString(branch.name);
            if (!own.isEmpty() && own == name) {
                run.recording.select(branch.id);
                run.recording.reach(branch.id, run.step);
                return;
            }
            if (!own.isEmpty()) {
                known.push_back(own.toStdString());
            }
        }
    }
    throw simcore::unknownName(TR("errors", "There is no branch %1."), name.toStdString(), known);
}

void startAgain(const Arguments& arguments, ui::Run& run) {
    simcore::Settings settings = run.recording.script().settingsAt(run.step);
    simcore::Changes changes;
    for (const QString& text : arguments.values("--set")) {
        const auto [name, value] = readAssignment(text, run);
        changes.emplace_back(name, value);
        settings.set(name, value);
    }
    ui::checkOrderOfLimits(settings, changes);
    const auto seed =
        wholeOption(arguments, "--seed", static_cast<std::int64_t>(run.recording.script().seed()),
                    0, simcore::maxSeed);
    run.recording.restart(settings, static_cast<simcore::Seed>(seed));
    run.step = 0;
}

/// The run that was open in a file, or the one that --scenario names.
const ui::Run& runIn(const ui::Contents& contents, const Arguments& arguments) {
    const std::optional<QString> id = arguments.value("--scenario");
    if (id && !contents.runs.contains(id->toStdString())) {
        std::vector<std::string> known;
        known.reserve(contents.runs.size());
        for (const auto& [each, run] : contents.runs) {
            known.push_back(each);
        }
        throw simcore::unknownName(TR("files", "The file has no run of “%1”."), id->toStdString(),
                                   known);
    }
    return id ? contents.runs.at(id->toStdString()) : contents.openRun();
}

ui::Run newRun(const Arguments& arguments) {
    if (!ui::isPatternFile(operandOf(arguments))) {
        return ui::Run(chosenScenario(arguments));
    }
    const simcore::Script script = ui::readPatternFile(operandOf(arguments));
    ui::Run run(script.scenario());
    run.recording = simcore::Recording(script);
    return run;
}

/// The file's contents, or else new ones, with the described run as the open one.
ui::Contents describedContents(const Arguments& arguments,
                               const std::optional<ui::DocumentFile>& file) {
    arguments.allowOnlyIf(file.has_value(), "--scenario", "FILE");
    ui::Contents contents = file ? file->contents : ui::Contents();
    ui::Run run = file ? runIn(contents, arguments) : newRun(arguments);
    if (const std::optional<QString> name = arguments.value("--branch")) {
        chooseBranch(*name, run);
    }
    if (arguments.has("--set") || arguments.has("--seed")) {
        startAgain(arguments, run);
    }
    run.step += stepsToAdvance(arguments, run);
    for (const QString& text : arguments.values("--derive")) {
        addDerivation(text, run);
    }

    std::vector<simcore::Edit> edits;
    for (const QString& text : arguments.values("--at")) {
        const auto [step, assignment] = splitAt(':', text, "STEP:NAME=VALUE");
        edits.push_back({readMoment("--at", step, run.recording.script(), run.step),
                         readAssignment(assignment, run)});
    }
    std::ranges::stable_sort(edits, {}, &simcore::Edit::step);
    for (const simcore::Edit& edit : edits) {
        run.recording.edit(edit);
    }
    run.recording.reach(run.recording.current().id, run.step);
    contents.put(std::move(run));
    return contents;
}

} // namespace

double readTime(const char* option, const QString& typed, const simcore::Scenario& scenario) {
    return std::get<double>(
        ui::readValue(ui::realNumber(option, ui::timeIn(scenario).unit), typed));
}

Step readMoment(const char* option, const QString& typed, const simcore::Script& script,
                Step last) {
    if (!isTime(typed)) {
        return ui::readWhole(option, typed, 0, last);
    }
    const double timeStep = ui::timeStepOf(script);
    const Step step = ui::stepNearest(readTime(option, typed, script.scenario()), timeStep);
    if (step > last) {
        throw BadInput(TR("errors", "%1 can be at most %2 s, where the run ends.")
                           .with(option, static_cast<double>(last) * timeStep));
    }
    return step;
}

void refuseIfHidden(const simcore::Parameter& parameter, const ui::Run& run) {
    if (parameter.name == run.hidden()) {
        throw BadInput(
            TR("exercise", "“%1” may not be changed in this exercise.").with(parameter.name));
    }
}

bool namesFile(const QString& word) {
    const bool isScenario =
        std::ranges::count(simcore::catalog(), word.toStdString(), &simcore::Scenario::id) > 0;
    return word.endsWith(".passo", Qt::CaseInsensitive) || ui::isProgramFile(word) ||
           ui::isPatternFile(word) || (!isScenario && QFileInfo(word).isFile());
}

bool namesDocument(const QString& word) {
    return namesFile(word) && !ui::isProgramFile(word) && !ui::isPatternFile(word);
}

const simcore::Scenario& chosenScenario(const Arguments& arguments) {
    const QString word = operandOf(arguments);
    if (!ui::isProgramFile(word)) {
        return simcore::findScenario(word.toStdString());
    }
    try {
        return simcore::programScenario(ui::programNameOf(word),
                                        ui::readProgramFile(word).toStdString());
    } catch (const simcore::BadProgram& error) {
        throw simcore::BadProgram(word.toStdString(),
                                  error.fault()); // With the path as it was typed.
    }
}

ChosenRun::ChosenRun(const Arguments& arguments)
    : file(namesDocument(operandOf(arguments))
               ? std::optional(ui::openDocument(operandOf(arguments)))
               : std::nullopt),
      contents(describedContents(arguments, file)), run(contents.openRun()),
      script(run.recording.script()),
      reported(arguments.has("--seek")
                   ? readMoment("--seek", arguments.required("--seek"), script,
                                std::max(run.step, run.recording.current().length))
                   : run.step),
      reportedTime(reportedTimeOf(arguments, run)),
      threads(static_cast<int>(
          wholeOption(arguments, "--threads", QThread::idealThreadCount(), 1, 256))) {
    simcore::limitThreads(threads);
    if (const auto& program = script.scenario().program) {
        programFile =
            file || program->isBuiltIn ? program->name + ".py" : operandOf(arguments).toStdString();
        // The set-up may fail with other values than the defaults.
        if (const auto fault = simcore::Simulation(script).fault()) {
            throw simcore::BadProgram(programFile, *fault);
        }
    }
}

std::vector<Option> runOptionsAnd(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"--steps", "N", TR("help", "Advance this many steps. The default is 0.")},
        {"--time", "T", TR("help", "Advance by this time, to the nearest step.")},
        {"--seed", "S", TR("help", "The seed of the random numbers. The default is 1.")},
        {"--set", "NAME=VALUE", TR("help", "Set a parameter from the start. May be repeated.")},
        {"--at", "STEP:NAME=VALUE",
         TR("help", "Change a live parameter at a step. May be repeated.")},
        {"--seek", "STEP", TR("help", "Afterwards go back to this step, and report it.")},
        {"--derive", "NAME[UNIT]=FORMULA",
         TR("help", "Add a quantity that is computed from the others. May be repeated.")},
        {"--scenario", "ID",
         TR("help", "The run of a document. The default is the one that was open.")},
        {"--branch", "NAME", TR("help", "The branch of a recording, by its name or its letter.")},
        {"--threads", "N",
         TR("help", "Use at most this many threads. Results don't depend on it.")},
    };
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

PlayedRun::PlayedRun(const ChosenRun& run) : programFile_(run.programFile) {
    if (run.file && !run.file->corrections.empty()) {
        complain(ui::say(run.file->corrections));
    }
    WarningLog log;
    const simcore::Playhead::Watcher watcher = log.watcherOf(run.script);
    if (const ui::SavedStatePtr& saved = run.run.saved) {
        const bool isChosen = saved->script->fingerprint() == run.script.fingerprint();
        playhead_.seek(*saved->script, saved->step, isChosen ? watcher : nullptr);
        if (const Text doubt = saved->replayWarning(simulation().hash()); !doubt.empty()) {
            complain(ui::say(doubt));
        }
    }
    if (playhead_.seek(run.script, std::max(run.run.step, run.reported), watcher) ==
        simcore::Arrival::notFinite) {
        lastFinite_ = simulation().step();
    }
    fault_ = playhead_.fault();
    playhead_.seek(run.script, std::min(run.reported, simulation().step()));
    warning_ = lastFinite_ ? log.first() : log.about(simulation());
}

void PlayedRun::printOutput(const simcore::Script& script, std::ostream& stream) {
    if (const auto& program = script.scenario().program; !program || !program->prints) {
        return;
    }
    const Step last = simulation().step();
    playhead_.visit(script, 0, last, [&stream](const simcore::Simulation& each) {
        if (const std::vector<simcore::Printout> output = each.output();
            !output.empty() && output.back().step == each.step()) {
            stream << withoutControls(output.back().text);
        }
        return true;
    });
    stream << (fault_ && last == lastFinite_.value_or(last) ? withoutControls(fault_->output) : "");
}

void PlayedRun::checkPicture() {
    if (!fault_ && simulation().scenario().program) {
        fault_ = simulation().scene().fault;
    }
}

Exit PlayedRun::finish() const {
    if (!warning_.empty()) {
        complain(ui::say(warning_));
    }
    if (fault_) {
        complainOfFault(fault_->inFile(programFile_));
        return Exit::stoppedEarly;
    }
    if (!lastFinite_) {
        return Exit::success;
    }
    complain(
        ui::say(TR("errors", "The numbers stop being finite after step %1.").with(*lastFinite_)) +
        ' ' + ui::say(simulation().scenario().instability));
    return Exit::stoppedEarly;
}

} // namespace app
