#include "marking/grading.h"

#include "marking/code_grading.h"
#include "run/variation.h"
#include "text/plain_text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace ui {

namespace {

using simcore::BadInput;
using simcore::symbols;

Text amountOf(double value, const Text& unit) {
    constexpr double roundingNoise = 1e-14;
    return (unit.empty() ? symbols("%1") : symbols("%1 %2"))
        .with(std::abs(value) < roundingNoise ? 0 : value, unit);
}

QString sayExactAmount(double value, const Text& unit) {
    return withUnitsAttached(sayExactly(value) + ' ' + say(unit)).trimmed();
}

Text nameOfReading(const Reading& reading, const simcore::Scenario& scenario) {
    const Text& label = reading.channel.in(scenario).label;
    const Text name =
        reading.channel.ofEntity
            ? symbols("%2 (%1)").with(scenario.entityName.with(reading.entity + 1), label)
            : label;
    if (reading.times) {
        const std::array forms{TR("exercise", "%1 at %3 s"),
                               TR("exercise", "%1, largest from %2 s to %3 s"),
                               TR("exercise", "%1, smallest from %2 s to %3 s"),
                               TR("exercise", "%1, mean from %2 s to %3 s")};
        return forms.at(static_cast<std::size_t>(reading.take))
            .with(name, reading.times->min, reading.times->max);
    }
    const std::array forms{TR("exercise", "%1 at step %3"),
                           TR("exercise", "%1, largest in steps %2 to %3"),
                           TR("exercise", "%1, smallest in steps %2 to %3"),
                           TR("exercise", "%1, mean of steps %2 to %3")};
    return forms.at(static_cast<std::size_t>(reading.take))
        .with(name, reading.steps.from, reading.steps.to);
}

Verdict judgeGoals(const GoalTask& task, const simcore::Script& script,
                   const ReadingFunction& meter) {
    Verdict verdict{true};
    for (const auto& [reading, min, max, axis] : task.goals) {
        const double value = meter(reading, script);
        const Text name = nameOfReading(reading, script.scenario());
        const Text& unit = reading.channel.in(script.scenario()).unit;
        const double nearest = std::clamp(value, min.value_or(-qInf()), max.value_or(qInf()));
        const double miss = QString::number(std::abs(value - nearest), 'g', 3).toDouble();
        Text words = TR("exercise", "%1: %2. That is on target.");
        if (std::isnan(value)) {
            words = TR("exercise", "%1: the run has no value there.");
        } else if (value != nearest && axis == Target::Axis::x) {
            words = value < nearest ? TR("exercise", "%1: %2. That is %3 too short.")
                                    : TR("exercise", "%1: %2. That is %3 too far.");
        } else if (value != nearest) {
            words = value < nearest ? TR("exercise", "%1: %2. That is %3 less than the goal.")
                                    : TR("exercise", "%1: %2. That is %3 more than the goal.");
        }
        verdict.passed = verdict.passed && value == nearest;
        verdict.feedback.push_back(words.with(name, amountOf(value, unit), amountOf(miss, unit)));
    }
    return verdict;
}

/// Only roughly, or the first try would give the answer away.
Text howFarOff(double answer, double right, double allowed) {
    if (answer * right < 0) {
        return std::abs(answer + right) <= allowed
                   ? TR("exercise", "The sign is wrong.")
                   : TR("exercise", "The sign is wrong, and so is the size.");
    }
    const bool low = answer < right;
    if (right == 0) {
        return low ? TR("exercise", "That is too low.") : TR("exercise", "That is too high.");
    }
    for (const int percent : {100, 50, 25, 10, 5, 2}) {
        // Naming a percentage within the tolerance would sound as if the answer should pass.
        if (std::abs(answer / right - 1) * 100 > percent && (!low || percent < 100) &&
            percent >= std::abs(allowed / right) * 99.9) {
            return (low ? TR("exercise", "That is too low, by more than %1%.")
                        : TR("exercise", "That is too high, by more than %1%."))
                .with(percent);
        }
    }
    return low ? TR("exercise", "That is close, but a little too low.")
               : TR("exercise", "That is close, but a little too high.");
}

Verdict judgeNumber(const Exercise& exercise, double answer, const simcore::Script& script,
                    const ReadingFunction& meter) {
    const auto& task = std::get<NumberTask>(exercise.task);
    double right = task.solution;
    if (!task.hidden.empty()) {
        right = script.start().real(task.hidden);
    } else if (task.reading) {
        right = meter(*task.reading, script);
    }
    const double allowed = task.allowedErrorAround(right);
    // The slack keeps an answer on the very edge from failing by rounding.
    if (std::abs(answer - right) <= allowed + 1e-12 * std::abs(right)) {
        return {true,
                {TR("exercise", "The value is %1.").with(amountOf(right, unitOf(exercise, task)))}};
    }
    return {false, {howFarOff(answer, right, allowed)}};
}

} // namespace

double measure(const Reading& reading, const simcore::Script& script,
               const ProgressCallback& report) {
    using Statistic = Reading::Statistic;
    const Probe probe = reading.channel.probe(reading.entity);
    const StepRange steps = reading.stepsIn(script);
    double result = qQNaN();
    double count = 0;
    simcore::Playhead playhead{simcore::History(0)};
    const auto arrival = playhead.visit(script, 0, steps.to, [&](const simcore::Simulation& now) {
        const double value =
            now.step() >= steps.from ? probe.sample(now).at(reading.channel.index) : qQNaN();
        if (!std::isnan(value) && ++count == 1) {
            result = value;
        } else if (!std::isnan(value) && reading.take == Statistic::mean) {
            result += (value - result) / count;
        } else {
            result = reading.take == Statistic::max ? std::fmax(result, value)
                                                    : std::fmin(result, value);
        }
        reportOrStop(report, static_cast<double>(now.step()) / static_cast<double>(steps.to + 1));
        return true;
    });
    return arrival == simcore::Arrival::arrived ? result : qQNaN();
}

ReadingFunction meterWith(const ProgressCallback& report) {
    return [report](const Reading& reading, const simcore::Script& script) {
        return measure(reading, script, report);
    };
}

ScriptPtr startFor(const Exercise& exercise, const QString& student) {
    const auto* task = std::get_if<NumberTask>(&exercise.task);
    if (task == nullptr || task->hidden.empty()) {
        return exercise.start.script;
    }
    // Stored hand-ins depend on this choice, so it must never change.
    const QByteArray digest = QCryptographicHash::hash(
        (comparableName(student) + '\n' + exercise.name).toUtf8(), QCryptographicHash::Sha256);
    const double value =
        task->hiddenValues[qFromBigEndian<quint32>(digest.constData()) % task->hiddenValues.size()];
    const simcore::Script& script = *exercise.start.script;
    return std::make_shared<const simcore::Script>(
        startingWith(script, script.start().parameter(task->hidden), value));
}

bool isKindOfAnswerTo(const Exercise& exercise, const Answer& answer) {
    if (std::holds_alternative<GoalTask>(exercise.task)) {
        return std::holds_alternative<simcore::Changes>(answer);
    }
    if (std::holds_alternative<NumberTask>(exercise.task)) {
        return std::holds_alternative<double>(answer);
    }
    return exercise.isCode() ? std::holds_alternative<SourceCode>(answer)
                             : std::holds_alternative<QString>(answer);
}

ScriptPtr runOf(const Exercise& exercise, const Answer& answer, const QString& student) {
    if (!isKindOfAnswerTo(exercise, answer)) {
        throw BadInput(TR("exercise", "This is an answer to another kind of exercise."));
    }
    const auto* changes = std::get_if<simcore::Changes>(&answer);
    if (changes == nullptr) {
        return startFor(exercise, student);
    }
    simcore::Script script = *exercise.start.script;
    for (const auto& [name, value] : *changes) {
        const simcore::Parameter& parameter = script.start().parameter(name);
        if (!exercise.allows(name)) {
            throw BadInput(
                TR("exercise", "“%1” may not be changed in this exercise.").with(parameter.label));
        }
        script = startingWith(script, parameter, value);
    }
    return std::make_shared<const simcore::Script>(std::move(script));
}

Verdict judge(const Exercise& exercise, const Answer& answer, const QString& student,
              const ReadingFunction& meter, const ProgressCallback& report) {
    try {
        const ScriptPtr script = runOf(exercise, answer, student);
        if (const auto* task = std::get_if<GoalTask>(&exercise.task)) {
            return judgeGoals(*task, *script, meter);
        }
        if (const auto* number = std::get_if<double>(&answer)) {
            return judgeNumber(exercise, *number, *script, meter);
        }
        if (const auto* code = std::get_if<SourceCode>(&answer)) {
            return judgeCode(exercise, code->text.toStdString(), report);
        }
        const auto* choice = std::get_if<ChoiceTask>(&exercise.task);
        return {choice != nullptr && std::get<QString>(answer) == choice->solution};
    } catch (const BadInput& error) {
        return {false, {error.message()}};
    }
}

Text unitOf(const Exercise& exercise, const NumberTask& task) {
    if (!task.hidden.empty()) {
        return exercise.start.script->start().parameter(task.hidden).unit;
    }
    if (task.reading) {
        return task.reading->channel.in(exercise.scenario()).unit;
    }
    return task.unit.isEmpty() ? Text() : symbols("%1").with(task.unit.toStdString());
}

QString sayVerdict(const Verdict& verdict) {
    QStringList sentences{
        say(verdict.passed ? TR("exercise", "Solved!") : TR("exercise", "Not yet."))};
    std::ranges::transform(verdict.feedback, std::back_inserter(sentences), say);
    const QString heading = sentences.takeFirst();
    return withCodeBetween(withUnitsAttached(heading + ' ' + sentences.join('\n'))).trimmed();
}

QString sayAnswer(const Exercise& exercise, const Answer& answer) {
    if (const auto* number = std::get_if<double>(&answer)) {
        const auto* task = std::get_if<NumberTask>(&exercise.task);
        return sayExactAmount(*number, task != nullptr ? unitOf(exercise, *task) : Text());
    }
    if (const auto* choice = std::get_if<QString>(&answer)) {
        const auto* task = std::get_if<ChoiceTask>(&exercise.task);
        const qsizetype index = task != nullptr ? task->choices.indexOf(*choice) : -1;
        return index >= 0 ? letterOfChoice(index) : *choice;
    }
    if (const auto* code = std::get_if<SourceCode>(&answer)) {
        return say(
            TR("exercise", "Program with %1 lines").with(code->text.trimmed().count('\n') + 1));
    }
    QStringList parts;
    for (const auto& [name, value] : std::get<simcore::Changes>(answer)) {
        try {
            const simcore::Parameter& parameter = exercise.start.script->start().parameter(name);
            parameter.check(value);
            const auto* number = std::get_if<double>(&value);
            parts << say(parameter.label) + ": " +
                         (number != nullptr ? sayExactAmount(*number, parameter.unit)
                                            : sayValue(parameter, value));
        } catch (const BadInput&) { // A hand-in may hold anything.
            parts << QString::fromStdString(name) + ": " + machineValue(value);
        }
    }
    return parts.join(" · ");
}

QString sayPrediction(const Lesson& lesson, const Answer& answer) {
    if (const auto* number = std::get_if<double>(&answer)) {
        return sayExactAmount(*number, lesson.prediction.unit);
    }
    const auto* words = std::get_if<QString>(&answer);
    const std::optional<ChoiceTask>& task = lesson.prediction.choice;
    if (words != nullptr && task && task->choices.contains(*words)) {
        return letterOfChoice(task->choices.indexOf(*words));
    }
    return words != nullptr ? *words : QString();
}

} // namespace ui
