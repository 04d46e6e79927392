#pragma once

#include "marking/grading.h"

namespace ui {

/// A run as a set-up leaves it. What was played before stays as branches, unless another parameter
/// is to be hidden.
[[nodiscard]] Run staged(Run run, const Setup& setup, const std::string& hidden);

/// An exercise as a student gets it, or with an answer's values. Its goals are in the plot.
/// Throws BadInput for an answer that it can't take.
[[nodiscard]] Setup setupOf(const Exercise& exercise, const QString& student,
                            const std::optional<Answer>& answer);

/// The frame, if there is one, tells at which step a goal's time comes.
[[nodiscard]] ExerciseMarks marksOf(const Exercise& exercise, bool isSolved, const Frame* frame);

} // namespace ui
