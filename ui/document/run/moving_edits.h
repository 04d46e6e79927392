#pragma once

#include "run/run.h"

// A value that was entered in mid-run acts from that step on. These move it to an earlier step.
namespace ui {

/// Goes to the branch that has a script, and opens one if there is none.
void goToBranchWith(Run& run, const simcore::Script& script);

/// The changes of parameters that no step has felt yet: those at the playhead, if the branch has
/// never been played beyond it.
[[nodiscard]] std::span<const simcore::Edit> unfeltChanges(const Run& run);

/// Moves the unfelt changes and the playhead back to an earlier step. What was played stays.
void carryChangesBack(Run& run, Step target);

/// Starts again at step 0 with these values, and with what was painted or dragged there.
void startAgainWith(Run& run, const simcore::Settings& values);

/// The last change of a parameter after step 0. Null if there is none.
[[nodiscard]] const simcore::Edit* lastChangeOf(const simcore::Script& script,
                                                const std::string& name);

/// Lets the last value of a parameter hold from the start, in a new branch with all other edits.
void applyFromStart(Run& run, const std::string& name);
/// For when those changes go into another branch, and would misname this one.
void dropUnfeltChanges(Run& run);

} // namespace ui
