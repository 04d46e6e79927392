#pragma once

#include "marking/progress.h"

// The text that a student has in a code exercise. It is stored as it is typed, under their name.
namespace ui {

void keepProgram(const QString& student, const Lesson& lesson, const Exercise& exercise,
                 const QString& text);

/// What was typed last, or else what was checked. Nothing if the student hasn't changed the
/// program.
[[nodiscard]] std::optional<QString> keptProgram(const Progress& progress, const Lesson& lesson,
                                                 const Exercise& exercise);

/// The program that the exercise starts with, with its comments in a language.
[[nodiscard]] QString startingProgram(const Exercise& exercise, const QString& language);

} // namespace ui
