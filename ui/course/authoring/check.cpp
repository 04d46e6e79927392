#include "authoring/check.h"

#include "marking/grading.h"
#include "run/variation.h"

#include <QtConcurrentMap>

namespace ui {

namespace {

class RunChecker {
public:
    explicit RunChecker(const Lesson& lesson) : lesson_(&lesson) {}

    Problems check() {
        for (const auto& [name, fact] : lesson_->facts) {
            if (const double real = valueOf(fact);
                !(std::abs(real - fact.stated) <= fact.tolerance)) {
                add(fact.line, TR("course", "“%1” is stated as %2, but the run gives %3.")
                                   .with(name.toStdString(), simcore::Exact{fact.stated}, real));
            }
        }
        for (const auto& [name, setup] : lesson_->setups) {
            checkPhase(setup);
        }
        for (const Exercise& exercise : lesson_->exercises) {
            std::visit([&](const auto& task) { this->checkTask(exercise, task); }, exercise.task);
        }
        return problems_;
    }

private:
    void add(int line, const Text& message) {
        problems_.push_back({lesson_->dataFile(), line, message});
    }

    [[nodiscard]] double valueOf(const Fact& fact) const {
        if (const auto* run = std::get_if<Fact::OfRun>(&fact.source)) {
            return measure(run->reading, *run->script);
        }
        if (std::holds_alternative<std::monostate>(fact.source)) {
            return fact.stated;
        }
        const auto& [divides, names] = std::get<Fact::OfFacts>(fact.source);
        const double first = valueOf(lesson_->facts.at(names[0]));
        const double second = valueOf(lesson_->facts.at(names[1]));
        return divides ? first / second : first - second;
    }

    static simcore::Simulation stateAt(const simcore::Script& script, Step step) {
        simcore::Playhead playhead{simcore::History(0)};
        playhead.seek(script, step);
        return playhead.simulation();
    }

    void checkPhase(const Setup& setup) {
        if (setup.phase == 0) {
            return;
        }
        const auto entity =
            setup.selected == simcore::noEntity ? std::nullopt : std::optional(setup.selected);
        const std::size_t count = stateAt(*setup.script, std::max<Step>(0, setup.step - 1))
                                      .advanceExplained(entity)
                                      .phases.size();
        if (setup.phase > count) {
            add(setup.line, TR("course", "That step has only %1 phases.").with(count));
        }
    }

    void requirePass(const Exercise& exercise, const Answer& solution,
                     const std::optional<double>& real = {}) {
        const Verdict verdict = judge(exercise, solution, {});
        Text reasons = real ? TR("course", "The run gives %1.").with(*real) : Text();
        for (const Text& each : real ? std::vector<Text>() : verdict.feedback) {
            reasons = simcore::symbols("%1 %2").with(reasons, each);
        }
        if (!verdict.passed) {
            add(exercise.start.line, TR("course", "The solution of “%1” doesn't solve it. %2")
                                         .with(exercise.name.toStdString(), reasons));
        }
    }

    void addSolvedAlready(const Exercise& exercise) {
        add(exercise.start.line, TR("course", "“%1” is solved without doing anything.")
                                     .with(exercise.name.toStdString()));
    }

    void checkTask(const Exercise& exercise, const GoalTask& task) {
        if (lesson_->hasSolutions) {
            requirePass(exercise, task.solution);
        }
        if (judge(exercise, simcore::Changes(), {}).passed) {
            addSolvedAlready(exercise);
        }
    }

    void checkTask(const Exercise& exercise, const NumberTask& task) {
        if (!task.hidden.empty()) {
            checkHidden(exercise, task);
            return;
        }
        const simcore::Script& script = *exercise.start.script;
        if (lesson_->hasSolutions) {
            requirePass(exercise, task.solution,
                        task.reading ? std::optional(measure(*task.reading, script))
                                     : std::nullopt);
        }
        if (task.reading && !exercise.withheld.contains(task.reading->channel)) {
            // The value shown when the exercise opens must not already be a right answer.
            Reading atStart = *task.reading;
            atStart.steps = {exercise.start.step, exercise.start.step};
            atStart.times.reset();
            if (judge(exercise, measure(atStart, script), {}).passed) {
                addSolvedAlready(exercise);
            }
        }
    }

    void checkTask(const Exercise& exercise, const CodeTask& task) {
        const auto textOf = [](const simcore::Scenario& version) {
            return SourceCode{QString::fromStdString(version.program->source)};
        };
        if (task.solution != nullptr) {
            requirePass(exercise, textOf(*task.solution));
        }
        if (judge(exercise, textOf(exercise.scenario()), {}).passed) {
            addSolvedAlready(exercise);
        }
    }

    static void checkTask(const Exercise& /*exercise*/, const ChoiceTask& /*task*/) {}
    static void checkTask(const Exercise& /*exercise*/, const WrittenTask& /*task*/) {}

    void checkHidden(const Exercise& exercise, const NumberTask& task) {
        const simcore::Script& script = *exercise.start.script;
        const simcore::Parameter& parameter = script.start().parameter(task.hidden);
        std::vector<simcore::Quantity> quantities = exercise.scenario().quantities;
        std::ranges::copy(exercise.scenario().entityQuantities, std::back_inserter(quantities));
        std::vector<bool> equalsIt(quantities.size(), true);
        for (const Channel& channel : exercise.withheld) {
            equalsIt[channel.index +
                     (channel.ofEntity ? exercise.scenario().quantities.size() : 0)] = false;
        }
        for (const double value : task.hiddenValues) {
            const simcore::Simulation now = stateAt(startingWith(script, parameter, value), 1);
            simcore::Values shown = now.quantities();
            std::ranges::copy(now.quantitiesOf(0), std::back_inserter(shown));
            for (std::size_t i = 0; i < shown.size(); ++i) {
                equalsIt[i] = equalsIt[i] && std::abs(std::abs(shown[i]) - std::abs(value)) <=
                                                 1e-6 * std::abs(value);
            }
            if (std::abs(value - std::get<double>(parameter.defaultValue)) <=
                task.allowedErrorAround(value)) {
                add(exercise.start.line,
                    TR("course",
                       "The hidden value %1 can be guessed: it is too close to the default.")
                        .with(value));
            }
        }
        if (const auto found = std::ranges::find(equalsIt, true); found != equalsIt.end()) {
            add(exercise.start.line,
                TR("course", "The quantity “%1” gives the hidden value away.")
                    .with(quantities[static_cast<std::size_t>(found - equalsIt.begin())].name));
        }
    }

    const Lesson* lesson_;
    Problems problems_;
};

} // namespace

Problems checkCourse(const Course& course, const ProgressCallback& report) {
    std::atomic<double> begun = 0;
    const auto checkLesson = [&](const Lesson& lesson) {
        if (report && !report(begun.fetch_add(1) / static_cast<double>(course.lessons.size()))) {
            return Problems();
        }
        // If the lesson's data couldn't be read, stop here: every placeholder
        // would be reported too.
        if (!lesson.problems.empty()) {
            return lesson.problems;
        }
        Problems problems = RunChecker(lesson).check();
        for (const auto& [language, page] : lesson.pages) {
            std::ranges::copy(checkPage(course, lesson, page), std::back_inserter(problems));
        }
        return problems;
    };
    Problems all;
    QThreadPool pool; // Not the global pool, which drawing needs.
    for (const Problems& some :
         QtConcurrent::blockingMapped<std::vector<Problems>>(&pool, course.lessons, checkLesson)) {
        all.insert(all.end(), some.begin(), some.end());
    }
    reportOrStop(report, 1);
    if (course.lessons.empty()) {
        all.push_back(
            {"course.toml", 1,
             TR("course", "The course has no lessons. Each is a folder with a lesson.toml.")});
    }
    return all;
}

} // namespace ui
