#include "marking/code_grading.h"

#include "reading/examples.h"
#include "text/language.h"
#include "text/program_words.h"

#include <simcore/program.h>

namespace ui {
namespace {

using simcore::BadInput;
using simcore::ProgramFault;

/// A fault holds only the start of an assert's message, so this prints it whole, after a mark.
constexpr std::string_view messageMark = "@assert ";
constexpr const char* callOfCheck = R"(
def passo_check():
    try:
        check()
    except AssertionError as error:
        print(f"@assert {error}", end="")
        raise
)";

Text faultInLine(const ProgramFault& fault) {
    return TR("exercise", "Line %1: %2").with(std::to_string(fault.from.line), fault.message);
}

/// The runs of one program for one exercise. Whatever the program gets wrong is thrown as BadInput.
class CodeTrial {
public:
    CodeTrial(const Exercise& exercise, const std::string& source, ProgressCallback report)
        : task_(&std::get<CodeTask>(exercise.task)), report_(std::move(report)) {
        const std::string& name = exercise.scenario().program->name;
        // First alone, so that a bracket that was left open is not blamed on the check.
        try {
            program_ = &simcore::programScenario(name, source);
        } catch (const simcore::BadProgram& error) {
            throw BadInput(faultInLine(error.fault()));
        }
        const std::string& own = program_->program->source;
        ownLines_ = std::ranges::count(own, '\n') + 1;
        try {
            if (!task_->check.empty()) {
                program_ = &simcore::programScenario(name, own + '\n' + task_->check + callOfCheck);
            }
        } catch (const simcore::BadProgram& error) {
            throw BadInput(complaintOfCheck(error.fault()));
        }
    }

    void run(std::size_t index) {
        share_ = static_cast<double>(index) / static_cast<double>(task_->cases.size());
        const auto& [script, steps] = task_->cases[index];
        std::vector<simcore::Values> expected;
        if (!task_->same.empty()) {
            const std::vector<std::size_t> columns = columnsIn(*task_->solution);
            play(scriptOnVersion(*script, *task_->solution), steps,
                 [&](const simcore::Simulation& now) { expected.push_back(pick(now, columns)); });
        }
        const std::vector<std::size_t> columns = columnsIn(*program_);
        const simcore::Simulation last =
            play(scriptOnVersion(*script, *program_), steps, [&](const simcore::Simulation& now) {
                if (!columns.empty()) {
                    compare(pick(now, columns), expected.at(static_cast<std::size_t>(now.step())),
                            now.step());
                }
            });
        if (const auto fault =
                task_->check.empty() ? std::nullopt : last.tryFunction("passo_check")) {
            throw BadInput(complaintOfCheck(*fault));
        }
    }

private:
    [[nodiscard]] std::vector<std::size_t> columnsIn(const simcore::Scenario& version) const {
        std::vector<std::size_t> columns;
        for (const std::string& name : task_->same) {
            const std::optional<Channel> channel = findChannel(version, false, name);
            if (!channel) {
                throw BadInput(
                    TR("exercise", "The check reads the variable “%1”. Keep it under that name.")
                        .with(name));
            }
            columns.push_back(channel->index);
        }
        return columns;
    }

    static simcore::Values pick(const simcore::Simulation& now,
                                const std::vector<std::size_t>& columns) {
        const simcore::Values all = now.quantities();
        simcore::Values picked;
        std::ranges::transform(columns, std::back_inserter(picked),
                               [&all](std::size_t column) { return all[column]; });
        return picked;
    }

    void compare(const simcore::Values& given, const simcore::Values& right, Step step) const {
        for (std::size_t i = 0; i < given.size(); ++i) {
            if (given[i] == right[i] || std::abs(given[i] - right[i]) <= task_->tolerance ||
                (std::isnan(given[i]) && std::isnan(right[i]))) {
                continue;
            }
            Text words = TR("exercise", "At step %2, “%1” is not what it should be.");
            if (given[i] < right[i]) {
                words = TR("exercise", "At step %2, “%1” is too low.");
            } else if (given[i] > right[i]) {
                words = TR("exercise", "At step %2, “%1” is too high.");
            }
            throw BadInput(words.with(task_->same[i], step));
        }
    }

    /// Shows every step to the watcher, and returns the last.
    simcore::Simulation play(const simcore::Script& script, Step steps,
                             const std::function<void(const simcore::Simulation&)>& watch) {
        simcore::Playhead playhead{simcore::History(0)};
        const auto arrival = playhead.visit(script, 0, steps, [&](const simcore::Simulation& now) {
            reportOrStop(report_, share_);
            if (now.fault() || now.workDone() > workLeft_) {
                return false;
            }
            watch(now);
            return true;
        });
        if (const std::optional<ProgramFault> fault = playhead.fault()) {
            const Step step = playhead.simulation().fault() ? playhead.simulation().step()
                                                            : playhead.simulation().step() + 1;
            throw BadInput(
                TR("exercise", "The program stops in step %1. %2").with(step, faultInLine(*fault)));
        }
        if (arrival != simcore::Arrival::arrived) {
            throw BadInput(arrival == simcore::Arrival::interrupted
                               ? TR("exercise", "The program takes too long to be checked.")
                               : TR("exercise", "The program's numbers grow beyond all bounds."));
        }
        workLeft_ -= playhead.simulation().workDone();
        return playhead.simulation();
    }

    /// The student can't see the check, so its lines are never named.
    [[nodiscard]] Text complaintOfCheck(const ProgramFault& fault) const {
        if (fault.from.line <= ownLines_) {
            return faultInLine(fault); // The check has called one of the student's functions.
        }
        if (fault.type != "AssertionError") {
            return TR("exercise", "The check can't use this program. Keep the names that it began "
                                  "with. %1")
                .with(fault.message);
        }
        const std::size_t mark = fault.output.rfind(messageMark);
        const std::string words = mark != std::string::npos
                                      ? fault.output.substr(mark + messageMark.size())
                                      : std::string();
        return words.empty()
                   ? TR("exercise", "The result is not what the exercise asks for.")
                   : simcore::symbols("%1").with(translatedWords(words, currentLanguage()));
    }

    const CodeTask* task_;
    ProgressCallback report_;
    const simcore::Scenario* program_ = nullptr;
    std::ptrdiff_t ownLines_ = 0;
    double share_ = 0;
    /// The interpreter limits each step, but many steps just below that limit would take hours.
    std::int64_t workLeft_ = 3'000'000'000;
};

} // namespace

simcore::Script scriptOnVersion(const simcore::Script& script, const simcore::Scenario& version) {
    simcore::Settings start = version.defaults();
    for (const simcore::Parameter& parameter : script.scenario().parameters) {
        try {
            start.set(parameter.name, script.start().value(parameter.name));
        } catch (const BadInput&) {
            throw BadInput(
                TR("exercise", "The check sets the parameter “%1”. Keep its line as it was.")
                    .with(parameter.name));
        }
    }
    simcore::Script moved(version, start, script.seed());
    for (const simcore::Edit& edit : script.edits()) {
        moved.append(edit);
    }
    return moved;
}

Verdict judgeCode(const Exercise& exercise, const std::string& source,
                  const ProgressCallback& report) {
    const std::size_t count = std::get<CodeTask>(exercise.task).cases.size();
    std::size_t passed = 0;
    try {
        CodeTrial trial(exercise, source, report);
        for (; passed < count; ++passed) {
            trial.run(passed);
        }
    } catch (const BadInput& error) {
        Verdict verdict{false, {error.message()}};
        if (passed > 0) {
            verdict.feedback.insert(
                verdict.feedback.begin(),
                TR("exercise", "It passes the check with the values that you see, but not with "
                               "other values or another seed."));
        }
        return verdict;
    }
    return count > 1
               ? Verdict{true, {TR("exercise", "It also works with values that you haven't seen.")}}
               : Verdict{true};
}

} // namespace ui
