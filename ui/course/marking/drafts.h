#pragma once

#include "reading/lesson.h"

// What a student has entered without submitting it. It is kept with the settings, under their name.
namespace ui {

struct Draft {
    QString typed;
    qsizetype chosen = -1;
    std::size_t hints = 0; ///< How many they have opened.
};

/// The question is an exercise's name, or Attempt::prediction.
[[nodiscard]] std::optional<Draft> loadDraft(const QString& student, const Lesson& lesson,
                                             const QString& question);
void storeDraft(const QString& student, const Lesson& lesson, const QString& question,
                const Draft& draft);
/// Gives a student the drafts that were made before any name was given.
void adoptNamelessDrafts(const QString& student);

} // namespace ui
