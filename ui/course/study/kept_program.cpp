#include "study/kept_program.h"

#include "marking/drafts.h"
#include "reading/examples.h"
#include "text/language.h"

namespace ui {
namespace {

/// The exercise's own draft counts its hints. No exercise has a dot in its name.
QString questionOfProgram(const Exercise& exercise) { return exercise.name + ".py"; }

} // namespace

void keepProgram(const QString& student, const Lesson& lesson, const Exercise& exercise,
                 const QString& text) {
    // An untouched program is stored as empty, so that it returns in the language of that day.
    const bool isUntouched = std::ranges::any_of(languages(), [&](const Language& language) {
        return text == startingProgram(exercise, language.code);
    });
    storeDraft(student, lesson, questionOfProgram(exercise), {isUntouched ? QString() : text});
}

std::optional<QString> keptProgram(const Progress& progress, const Lesson& lesson,
                                   const Exercise& exercise) {
    if (const auto draft = loadDraft(progress.student(), lesson, questionOfProgram(exercise))) {
        return draft->typed.isEmpty() ? std::nullopt : std::optional(draft->typed);
    }
    const Attempt* attempt = progress.workOn(lesson).decidingAttempt(lesson, exercise);
    const auto* code = attempt != nullptr ? std::get_if<SourceCode>(&attempt->answer) : nullptr;
    return code != nullptr ? std::optional(code->text) : std::nullopt;
}

QString startingProgram(const Exercise& exercise, const QString& language) {
    return translatedProgram(QString::fromStdString(exercise.scenario().program->source), language);
}

} // namespace ui
