#pragma once

#include "reading/page.h"
#include "run/run.h"

#include <map>

namespace ui {

/// What a link of a lesson does, or how an exercise starts.
struct Setup {
    ScriptPtr script;
    bool changesRun = true; ///< If not, it only changes how the open run is shown.
    Step step = 0;
    ScriptPtr compared;
    std::optional<PlotSetup> plot;
    Entity selected = simcore::noEntity;
    std::size_t phase = 0; ///< The phase of the step to open, from 1; 0 for none.
    std::optional<Step> playTo;
    int line = 1;
};

/// One number to take from a run.
struct Reading {
    enum class Statistic : std::uint8_t { last, max, min, mean };

    Channel channel;
    Entity entity = simcore::noEntity;
    StepRange steps;
    Statistic take = Statistic::last;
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
};

struct ChoiceTask {
    QStringList choices;
    QString solution;
};

struct Exercise {
    QString name;
    Setup start;
    std::variant<GoalTask, NumberTask, ChoiceTask> task;

    [[nodiscard]] const simcore::Scenario& scenario() const { return start.script->scenario(); }
};

/// A folder of a course: its data, and a page for each language.
struct Lesson {
    QString id; ///< Its path inside the course.
    const simcore::Scenario* scenario = nullptr;
    std::string chapter; ///< Set only for the opening of a chapter, which has no scenario.
    std::map<QString, Setup> setups;
    std::map<QString, Fact> facts;
    std::vector<Exercise> exercises;
    std::map<QString, Text> placeholders;
    std::map<QString, Page> pages;
    Problems problems; ///< The faults that were found while reading it.

    [[nodiscard]] QString dataFile() const { return id + "/lesson.toml"; }
    /// The page in the current language, or else in English, or else in any. Null if there is none.
    [[nodiscard]] const Page* page() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] const Exercise* exercise(const QString& name) const;
    /// Markdown with each {{placeholder}} replaced by its value in the current language.
    [[nodiscard]] QString filled(QString markdown) const;
};

/// Reads lesson.toml into a lesson whose id is already set. Faults are added to its problems.
void readLessonData(const QString& text, Lesson& lesson);

} // namespace ui
