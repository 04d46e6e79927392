#pragma once

#include "marking/hand_in.h"

namespace ui {

// What a student has done in a course lies in Passo's data folder, in a file for each pair of
// them, so that several can share a computer.

/// Throws BadInput for a file that can't be read, and leaves that file alone.
[[nodiscard]] HandIn loadProgress(const QString& course, const QString& student);

/// Adds to the file as it is now, so that two Passos lose nothing of each other's. A damaged
/// file is set aside, not replaced. Throws Failure.
[[nodiscard]] HandIn addToProgress(const QString& course, const QString& student,
                                   std::span<const Attempt> attempts);

} // namespace ui
