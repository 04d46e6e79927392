#include "study/staging.h"

#include "marking/code_grading.h"
#include "run/deriving.h"
#include "run/variation.h"
#include "study/kept_program.h"
#include "text/language.h"

#include <simcore/program.h>

namespace ui {

namespace {

simcore::BranchId goToBranchOf(const ScriptPtr& script, Run& run) {
    simcore::Recording& recording = run.recording;
    if (const simcore::Branch* same = run.branchWith(*script)) {
        recording.select(same->id);
    } else {
        const Step fork = forkBetween(recording.script(), *script);
        recording.reach(recording.current().id, fork);
        recording.open(script, fork);
    }
    return recording.current().id;
}

/// Whether a run has nothing that a set-up should keep as a branch.
bool isUntouched(const Run& run) {
    const simcore::Branch& only = run.recording.current();
    return run.recording.branches().size() == 1 && only.length == 0 && only.script->edits().empty();
}

} // namespace

Run staged(Run run, const Setup& setup, const std::string& hidden) {
    if (setup.changesRun) {
        const ScriptPtr compared = hidden.empty() ? setup.compared : nullptr;
        if (isUntouched(run) || hidden != run.hidden()) {
            run.recording = simcore::Recording(compared ? *compared : *setup.script, hidden);
        }
        run.viewState.compared =
            compared ? std::optional(goToBranchOf(compared, run)) : std::nullopt;
        run.recording.reach(goToBranchOf(setup.script, run), setup.step);
        if (!setup.script->edits().empty()) {
            run.recording.reach(run.recording.current().id, setup.script->edits().back().step);
        }
        run.step = setup.step;
        run.followScenario(); // The run may have been at another version of its program.
    }
    if (setup.changesRun || setup.selected != simcore::noEntity) {
        run.viewState.selected = setup.selected;
    }
    // Curves of an object that is no longer selected would leave the plot empty.
    const bool orphaned = run.viewState.selected == simcore::noEntity &&
                          (std::ranges::any_of(run.viewState.plot.curves, &Channel::ofEntity) ||
                           run.viewState.plot.against.value_or(Channel()).ofEntity);
    run.viewState.plot = setup.plot.value_or(orphaned ? Run(setup.script->scenario()).viewState.plot
                                                      : run.viewState.plot);
    run.viewState.plot.zoom.reset();
    if (!setup.derived.empty()) {
        addDerived(run, std::exchange(run.derived, setup.derived));
    }
    return run;
}

Setup setupOf(const Exercise& exercise, const QString& student,
              const std::optional<Answer>& answer) {
    Setup setup = exercise.start;
    setup.script = answer ? runOf(exercise, *answer, student) : startFor(exercise, student);
    for (const Channel& channel : exercise.withheld) {
        setup.telltales.insert(channel.in(exercise.scenario()).name);
    }
    if (exercise.isCode()) {
        const simcore::Scenario& translated =
            simcore::programScenario(exercise.scenario().program->name,
                                     startingProgram(exercise, currentLanguage()).toStdString());
        setup.script =
            std::make_shared<const simcore::Script>(scriptOnVersion(*setup.script, translated));
    }
    const auto* task = std::get_if<GoalTask>(&exercise.task);
    if (task == nullptr) {
        return setup;
    }
    if (answer) {
        setup.step = task->goals.back().reading.stepsIn(*setup.script).to;
        setup.playTo.reset();
        setup.phase = 0;
    }
    // A goal that is drawn in the scene leaves the plot as the author wants it.
    PlotSetup plot = setup.plot.value_or(PlotSetup());
    for (const Goal& goal : task->goals) {
        const Reading& reading = goal.reading;
        if (goal.axis == Target::Axis::none && !plot.against &&
            std::ranges::count(plot.curves, reading.channel) == 0) {
            plot.curves.push_back(reading.channel);
            setup.selected = reading.channel.ofEntity ? reading.entity : setup.selected;
            setup.plot = plot;
        }
    }
    return setup;
}

ExerciseMarks marksOf(const Exercise& exercise, bool isSolved, const Frame* frame) {
    ExerciseMarks marks{.withheld = isSolved ? std::set<Channel>() : exercise.withheld};
    const auto* task = std::get_if<GoalTask>(&exercise.task);
    marks.withholdsWarning = !isSolved && task == nullptr && !exercise.isCode();
    if (task == nullptr) {
        return marks;
    }
    const double timeStep =
        frame != nullptr ? frame->now.timeStep : timeStepOf(*exercise.start.script);
    for (const Goal& goal : task->goals) {
        const StepRange steps = goal.reading.stepsAt(timeStep);
        marks.targets.push_back({goal.reading.channel, steps, goal.min, goal.max, goal.axis});
    }
    return marks;
}

} // namespace ui
