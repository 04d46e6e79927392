#pragma once

#include "marking/hand_in.h"

// Puts together the Markdown that the lesson panel shows.
namespace ui {

/// A lesson's own text. Until the student has answered or skipped its prediction, it ends there.
[[nodiscard]] QString markdownOfLesson(const Lesson& lesson, const Attempt* prediction);

/// An exercise with some of its hints, and with what there is to say about an attempt at it.
[[nodiscard]] QString markdownOfExercise(const Lesson& lesson, const Exercise& exercise,
                                         std::size_t hints, const Attempt* attempt);

} // namespace ui
