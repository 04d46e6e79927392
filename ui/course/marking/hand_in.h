#pragma once

#include "marking/grading.h"

#include <QDateTime>

namespace ui {

/// One answer to an exercise, or a lesson's prediction.
struct Attempt {
    /// Stands in the place of an exercise's name. A skipped prediction has an empty text as its
    /// answer.
    static constexpr const char* prediction = "@predict";

    QString lesson;
    QString exercise;
    QString scenario;
    int revision = 1;
    QDateTime time;
    Answer answer;
    bool passed = false; ///< What the student's Passo said. Marking doesn't go by it.
    QString edition;     ///< That of the exercise at the time. Empty in format version 1.

    [[nodiscard]] bool isForEditionOf(const Exercise& today) const {
        // Format version 1 had no code exercises, so such an exercise was of another kind then.
        return edition.isEmpty() ? !today.isCode() || isKindOfAnswerTo(today, answer)
                                 : edition == today.edition;
    }
    /// Whether it passed, and the exercise hasn't changed since.
    [[nodiscard]] bool solves(const Exercise& today) const {
        return passed && isForEditionOf(today);
    }
};

/// One student's work on one course. Their progress is kept in the same form.
struct HandIn {
    static constexpr const char* ending = "handin";
    static constexpr qint64 largestMegabytes = 32;

    QString course;
    QString student;
    std::vector<Attempt> attempts;

    /// The first that solves an exercise, or else the last. Null if there is none.
    [[nodiscard]] const Attempt* decidingAttempt(const Lesson& lesson,
                                                 const Exercise& exercise) const;
    /// Null if the student has neither given nor skipped it.
    [[nodiscard]] const Attempt* predictionFor(const Lesson& lesson) const;
};

[[nodiscard]] QByteArray writeHandIn(const HandIn& work);
/// Throws BadInput, naming the field.
[[nodiscard]] HandIn readHandIn(const QByteArray& bytes);
/// The attempts that are still whole in a damaged hand-in.
[[nodiscard]] std::vector<Attempt> salvageAttempts(const QByteArray& bytes);

/// The first list, followed by those of the second that it lacks.
[[nodiscard]] std::vector<Attempt> unitedAttempts(std::vector<Attempt> first,
                                                  std::span<const Attempt> second);

/// The letters and digits of a name, with hyphens for the rest.
[[nodiscard]] QString asFileName(const QString& name);

} // namespace ui
