#pragma once

#include "reading/lesson.h"
#include "task/progress.h"

namespace ui {

/// The text of a student's program.
struct SourceCode {
    QString text;

    bool operator==(const SourceCode&) const = default;
};

/// What a student gives: values for the allowed parameters, a number, the name of a choice
/// or words, or a program.
using Answer = std::variant<simcore::Changes, double, QString, SourceCode>;

/// Whether an answer is of the kind that an exercise takes.
[[nodiscard]] bool isKindOfAnswerTo(const Exercise& exercise, const Answer& answer);

struct Verdict {
    bool passed = false;
    std::vector<Text> feedback; ///< How far off it was.
};

/// NaN if the run has no value there, or stops being finite before it. Throws Cancelled.
[[nodiscard]] double measure(const Reading& reading, const simcore::Script& script,
                             const ProgressCallback& report = {});

/// Takes a reading from a run.
using ReadingFunction = std::function<double(const Reading&, const simcore::Script&)>;
[[nodiscard]] ReadingFunction meterWith(const ProgressCallback& report);

/// The run that an exercise gives a student, with the value that it hides from them.
[[nodiscard]] ScriptPtr startFor(const Exercise& exercise, const QString& student);
/// The same with the answer's values. Throws BadInput for one that isn't allowed.
[[nodiscard]] ScriptPtr runOf(const Exercise& exercise, const Answer& answer,
                              const QString& student);

/// Runs the simulation where that decides. An answer that the exercise can't take fails. The
/// callback follows the runs of a student's program.
[[nodiscard]] Verdict judge(const Exercise& exercise, const Answer& answer, const QString& student,
                            const ReadingFunction& meter = meterWith({}),
                            const ProgressCallback& report = {});

[[nodiscard]] Text unitOf(const Exercise& exercise, const NumberTask& task);
[[nodiscard]] QString sayVerdict(const Verdict& verdict);
[[nodiscard]] QString sayAnswer(const Exercise& exercise, const Answer& answer);
/// A choice is given by its letter. Empty if the prediction was skipped.
[[nodiscard]] QString sayPrediction(const Lesson& lesson, const Answer& answer);

} // namespace ui
