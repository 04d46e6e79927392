#include "reading/lesson.h"

#include "markup/markdown.h"
#include "text/language.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Rewrites 4.2e−06 as 4.2·10⁻⁶. Anything else stays as it is.
QString withPowerOfTen(const QString& words) {
    static const QRegularExpression number(R"(\A(−?[\d.,]+)e(?:(−)|\+)0*(\d+)\z)");
    const auto parts = number.match(words);
    QString exponent = parts.hasCaptured(2) ? "⁻" : "";
    for (const QChar digit : parts.captured(3)) {
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return parts.hasMatch() ? parts.captured(1) + "·10" + exponent : words;
}

} // namespace

StepRange Reading::stepsAt(double timeStep) const {
    const StepRange all =
        times ? StepRange{std::llround(times->min / timeStep), std::llround(times->max / timeStep)}
              : steps;
    return {take == Statistic::last ? all.to : all.from, all.to};
}

StepRange Reading::stepsIn(const simcore::Script& script) const {
    const double timeStep = times ? simcore::Simulation(script).timeStep() : 1;
    if (times && times->max / timeStep > furthestInLesson) {
        throw simcore::BadInput(
            TR("course", "Reaching that time takes more than %1 steps.").with(furthestInLesson));
    }
    return stepsAt(timeStep);
}

std::string Exercise::hidden() const {
    const auto* number = std::get_if<NumberTask>(&task);
    return number != nullptr ? number->hidden : std::string();
}

bool Exercise::allows(const std::string& parameter) const {
    const auto* goals = std::get_if<GoalTask>(&task);
    return goals != nullptr && std::ranges::count(goals->allowed, parameter) > 0;
}

const Page* Lesson::page() const {
    for (const QString& language : {currentLanguage(), QString("en")}) {
        if (pages.contains(language)) {
            return &pages.at(language);
        }
    }
    return pages.empty() ? nullptr : &pages.begin()->second;
}

QString Lesson::title() const {
    return page() == nullptr || page()->body.title.isEmpty()
               ? id
               : plainWordsOf("# " + filled(page()->body.title));
}

const Exercise* Lesson::exercise(const QString& name) const {
    const auto found = std::ranges::find(exercises, name, &Exercise::name);
    return found == exercises.end() ? nullptr : &*found;
}

bool Lesson::uses(const simcore::Scenario& other) const {
    return shareRun(scenario, &other) ||
           std::ranges::any_of(exercises, [&other](const Exercise& each) {
               return shareRun(&each.scenario(), &other);
           });
}

const ExerciseText& Lesson::textOf(const Exercise& exercise) const {
    static const ExerciseText none;
    return page() != nullptr && page()->exercises.contains(exercise.name)
               ? page()->exercises.at(exercise.name)
               : none;
}

QString Lesson::titleOf(const Exercise& exercise) const {
    const QString& title = textOf(exercise).prompt.title;
    return title.isEmpty() ? exercise.name : plainWordsOf("# " + filled(title));
}

QString Lesson::filled(const QString& markdown) const {
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholderPattern().globalMatch(markdown)) {
        const auto found = placeholders.find(match.captured(1));
        result +=
            markdown.mid(done, match.capturedStart() - done) +
            (found != placeholders.end() ? withPowerOfTen(say(found->second)) : match.captured());
        done = match.capturedEnd();
    }
    result += markdown.mid(done);

    // Code and formulas stay as they are.
    static const QRegularExpression codeOrFormula(
        R"(```[\s\S]*?```|`[^`\n]+`|\$\$[^$]+\$\$|\$[^$\n]+\$)");
    QString attached;
    done = 0;
    for (const auto& match : codeOrFormula.globalMatch(result)) {
        attached +=
            withUnitsAttached(result.mid(done, match.capturedStart() - done)) + match.captured();
        done = match.capturedEnd();
    }
    return attached + withUnitsAttached(result.mid(done));
}

} // namespace ui
