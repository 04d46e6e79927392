#pragma once

#include "arguments.h"
#include "run/run.h"

namespace app {

/// The options that choose a tool, its stretch and logarithmic axes.
[[nodiscard]] std::vector<Option> analysisOptions();
/// The unit is that of the horizontal axis. Throws BadInput.
[[nodiscard]] ui::Analysis chosenAnalysis(const Arguments& arguments, const Text& unit);

/// The options that say what a plot shows besides its curves, those for measured data included.
[[nodiscard]] std::vector<Option> plotOptions();

/// Sets up a run's plot as --plot and those options say. Throws BadInput.
void choosePlot(const Arguments& arguments, ui::Run& run);

} // namespace app
