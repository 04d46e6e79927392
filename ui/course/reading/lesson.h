#pragma once

#include "reading/page.h"
#include "run/run.h"

#include <cmath>
#include <map>

namespace ui {

inline constexpr Step furthestInLesson = 1'000'000;

/// What a link of a lesson does, or how an exercise starts.
struct Setup {
    ScriptPtr script;
    bool changesRun = true; ///< If not, it only changes how the open run is shown.
    Step step = 0;
    ScriptPtr compared;
    simcore::DerivedQuantities derived; ///< Those of the whole lesson.
    std::optional<PlotSetup> plot;
    Entity selected = simcore::noEntity;
    std::size_t phase = 0; ///< The phase of the step to open, from 1; 0 for none.
    std::optional<Step> playTo;
    std::optional<double> pace;      ///< The steps a second at which it plays.
    std::set<std::string> telltales; ///< The quantities that would give a hidden value away.
    int line = 1;
};

/// One number to take from a run.
struct Reading {
    enum class Statistic : std::uint8_t { last, max, min, mean };

    Channel channel;
    Entity entity = simcore::noEntity;
    StepRange steps; ///< In the run that the lesson describes.
    Statistic take = Statistic::last;
    std::optional<simcore::Range> times; ///< In seconds. If given, they decide the steps.

    /// The steps that it reads. A student's run may have another time step than the lesson's.
    [[nodiscard]] StepRange stepsAt(double timeStep) const;
    /// The same for a run. Throws BadInput if it takes too many steps.
    [[nodiscard]] StepRange stepsIn(const simcore::Script& script) const;
};

/// A number that a lesson states about a run, and what it has to agree with.
struct Fact {
    struct OfRun {
        ScriptPtr script;
        Reading reading;
    };
    struct OfFacts {
        bool divides = false; ///< Whether it is their quotient, not their difference.
        std::array<QString, 2> names;
    };

    double stated = 0;
    double tolerance = 0;
    std::variant<std::monostate, OfRun, OfFacts> source; ///< None for a constant.
    int line = 1;
};

struct Goal {
    Reading reading;
    std::optional<double> min;
    std::optional<double> max;
    Target::Axis axis = Target::Axis::none;
};

/// An exercise in which the student reaches every goal by changing only the allowed parameters.
struct GoalTask {
    std::vector<std::string> allowed;
    std::vector<Goal> goals;
    simcore::Changes solution;
};

/// An exercise that asks for a number. The right answer is the hidden value if there is one, or
/// else the reading, or else the solution.
struct NumberTask {
    std::string hidden;
    std::vector<double> hiddenValues;
    std::optional<Reading> reading;
    double solution = 0;
    double tolerance = 0;
    bool relative = false;
    QString unit; ///< For an answer that is neither a parameter nor a quantity.

    [[nodiscard]] double allowedErrorAround(double right) const {
        return relative ? std::abs(right) * tolerance / 100 : tolerance;
    }
};

struct ChoiceTask {
    QStringList choices;
    QString solution;
};

/// An exercise in which the student completes or repairs the program that it starts with.
struct CodeTask {
    /// One run that the student's program has to get right.
    struct Case {
        ScriptPtr script; ///< Of the program that the exercise starts with.
        Step steps = 0;
    };

    std::vector<Case> cases; ///< The first is the exercise's own set-up. The others are not shown.
    const simcore::Scenario* solution = nullptr; ///< The class's copy has it only for `same`.
    /// The quantities that must agree with the solution's in every step.
    std::vector<std::string> same;
    double tolerance = 0;
    /// Python that defines check(), to be put after the student's. May be empty.
    std::string check;
};

/// An exercise that is answered in words, for the teacher to read.
struct WrittenTask {};

struct Exercise {
    QString name;
    Setup start;
    std::variant<GoalTask, NumberTask, ChoiceTask, CodeTask, WrittenTask> task;
    double points = 1;
    /// A digest of all that decides which answers are right. It tells when an author has changed
    /// that.
    QString edition;
    /// What would give the answer away: quantities, and the help texts of parameters.
    std::set<Channel> withheld;
    std::set<std::string> withheldHelp;

    [[nodiscard]] bool isWritten() const { return std::holds_alternative<WrittenTask>(task); }
    [[nodiscard]] bool isCode() const { return std::holds_alternative<CodeTask>(task); }
    /// The parameter whose value is to be found. Empty if there is none.
    [[nodiscard]] std::string hidden() const;
    /// Whether it has goals, and the student may change this parameter to reach them.
    [[nodiscard]] bool allows(const std::string& parameter) const;
    [[nodiscard]] const simcore::Scenario& scenario() const { return start.script->scenario(); }
};

/// How a lesson's question under "Predict" is answered: by a choice, a number, or else a line of
/// text.
struct Prediction {
    std::optional<ChoiceTask> choice;
    std::optional<double> number; ///< What happens.
    Text unit;
};

/// A folder of a course: its data, and a page for each language.
struct Lesson {
    QString id;     ///< Its path inside the course.
    QString course; ///< The name of that.
    const simcore::Scenario* scenario = nullptr;
    std::string chapter; ///< Set only for the opening of a chapter, which has no scenario.
    std::map<QString, Setup> setups;
    std::map<QString, Fact> facts;
    Prediction prediction;
    std::vector<Exercise> exercises;
    bool hasSolutions = true; ///< The class's copy lacks those that no check needs.
    std::map<QString, Text> placeholders;
    std::map<QString, Page> pages;
    std::map<QString, QString> programs; ///< The .py files that its data names.
    Problems problems;                   ///< The faults that were found while reading it.

    [[nodiscard]] QString dataFile() const { return id + "/lesson.toml"; }
    /// The page in the current language, or else in English, or else in any. Null if there is none.
    [[nodiscard]] const Page* page() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] const Exercise* exercise(const QString& name) const;
    /// Whether a scenario is the lesson's or an exercise's, in any version if it is a program.
    [[nodiscard]] bool uses(const simcore::Scenario& other) const;
    /// The words of an exercise, in the language of page().
    [[nodiscard]] const ExerciseText& textOf(const Exercise& exercise) const;
    [[nodiscard]] QString titleOf(const Exercise& exercise) const;
    /// Markdown with each {{placeholder}} replaced by its value in the current language.
    [[nodiscard]] QString filled(const QString& markdown) const;
};

class TomlFile;

/// Gives the text of a file in a lesson's folder. Throws BadInput.
using LessonFiles = std::function<QString(const QString& name)>;

/// Reads lesson.toml into a lesson whose id is already set. Faults are added to its problems.
void readLessonData(const TomlFile& file, const LessonFiles& files, Lesson& lesson);

} // namespace ui
