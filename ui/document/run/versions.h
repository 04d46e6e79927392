#pragma once

#include "run/run.h"

namespace ui {

/// Opens a branch that runs another version of the program up to the present step, with the old
/// one as its ghost. It keeps the values that the user has set and the edits, where they still fit.
void openVersion(Run& run, const simcore::Scenario& version);

/// The changed lines, such as “8: v += a * dt”.
[[nodiscard]] QString changesBetween(const simcore::ProgramText& before,
                                     const simcore::ProgramText& after);

} // namespace ui
