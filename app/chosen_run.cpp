#include "chosen_run.h"

#include "console.h"
#include "text/number_reader.h"
#include "text/wording.h"

#include <QThread>

#include <algorithm>

namespace app {
namespace {

simcore::SetParameter readAssignment(const QString& text, const simcore::Settings& settings) {
    const auto [name, typed] = splitAt('=', text, "NAME=VALUE");
    const simcore::Parameter& parameter = settings.parameter(name.toStdString());
    return {parameter.name, ui::readValue(parameter, typed)};
}

simcore::Script startOf(const Arguments& arguments) {
    const simcore::Scenario& scenario = chosenScenario(arguments);
    simcore::Settings settings = scenario.defaults();
    for (const QString& text : arguments.values("--set")) {
        const auto [name, value] = readAssignment(text, settings);
        settings.set(name, value);
    }
    const auto seed =
        ui::readWhole("--seed", arguments.value("--seed").value_or("1"), 0, simcore::maxSeed);
    return {scenario, settings, static_cast<simcore::Seed>(seed)};
}

} // namespace

const simcore::Scenario& chosenScenario(const Arguments& arguments) {
    const Text complaint = TR("errors", "Name a scenario. “passo list” shows them all.");
    return simcore::findScenario(arguments.operand(complaint).toStdString());
}

ChosenRun::ChosenRun(const Arguments& arguments) : script(startOf(arguments)) {
    const auto whole = [&](const char* option, std::int64_t fallback, std::int64_t min,
                           std::int64_t max) {
        return arguments.has(option) ? ui::readWhole(option, arguments.required(option), min, max)
                                     : fallback;
    };
    steps = whole("--steps", 0, 0, simcore::maxStep);
    reported = whole("--seek", steps, 0, steps);
    threads = static_cast<int>(whole("--threads", QThread::idealThreadCount(), 1, 256));

    std::vector<simcore::Edit> edits;
    for (const QString& text : arguments.values("--at")) {
        const auto [step, assignment] = splitAt(':', text, "STEP:NAME=VALUE");
        edits.push_back(
            {ui::readWhole("--at", step, 0, steps), readAssignment(assignment, script.start())});
    }
    std::ranges::stable_sort(edits, {}, &simcore::Edit::step);
    for (const simcore::Edit& edit : edits) {
        script.append(edit);
    }
}

std::vector<Option> runOptionsAnd(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"--steps", "N", TR("help", "Advance this many steps. The default is 0.")},
        {"--seed", "S", TR("help", "The seed of the random numbers. The default is 1.")},
        {"--set", "NAME=VALUE", TR("help", "Set a parameter from the start. May be repeated.")},
        {"--at", "STEP:NAME=VALUE",
         TR("help", "Change a live parameter at a step. May be repeated.")},
        {"--seek", "STEP", TR("help", "Afterwards go back to this step, and report it.")},
        {"--threads", "N",
         TR("help", "Use at most this many threads. Results don't depend on it.")},
    };
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

PlayedRun::PlayedRun(const ChosenRun& run) {
    if (playhead_.seek(run.script, run.steps) == simcore::Arrival::notFinite) {
        lastFinite_ = simulation().step();
    }
    playhead_.seek(run.script, std::min(run.reported, simulation().step()));
}

Exit PlayedRun::finish() const {
    if (!lastFinite_) {
        return Exit::success;
    }
    complain(
        ui::say(TR("errors", "The numbers stop being finite after step %1.").with(*lastFinite_)) +
        ' ' + ui::say(simulation().scenario().instability));
    return Exit::notFinite;
}

} // namespace app
