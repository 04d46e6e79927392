#pragma once

#include "marking/grading.h"

namespace ui {

/// Runs a student's program in each case of a code exercise, up to the first that it gets wrong.
/// The feedback never gives a value of the solution or of an unseen case. Throws Cancelled.
[[nodiscard]] Verdict judgeCode(const Exercise& exercise, const std::string& source,
                                const ProgressCallback& report);

/// The same values, seed and edits, for another version of the program. Throws BadInput if that
/// can't take one of them.
[[nodiscard]] simcore::Script scriptOnVersion(const simcore::Script& script,
                                              const simcore::Scenario& version);

} // namespace ui
