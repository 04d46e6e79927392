#pragma once

#include "run/run.h"

// Finds the values with which a run agrees best with a measurement.
namespace ui {

struct Fit {
    ScriptPtr script;
    Measurement measurement; ///< With the alignment that was found, and with the report.
};

/// The free values are parameters, or named in alignment_values.h. Throws BadInput, and Cancelled
/// once the function says to stop.
[[nodiscard]] Fit fit(const Run& run, const Measurement& measurement,
                      const std::vector<std::string>& free, const std::function<bool()>& mayGoOn);

/// Goes to a branch with the fitted values, and puts the fit's measurement in the place of one.
void adopt(Run& run, std::size_t measurement, const Fit& found);

/// The measurement's report, if it is about the run's current branch. Otherwise null.
[[nodiscard]] const FitReport* currentFitOf(const Measurement& measurement, const Run& run);

[[nodiscard]] QString sayFitted(Estimate estimate, const simcore::Text& unit);
/// "Stiffness: (16.02 ± 0.13) N/m", for each value of the measurement's report.
[[nodiscard]] QStringList sayFittedValues(const Measurement& measurement,
                                          const simcore::Scenario& scenario);
/// Why the values or their errors should not be trusted. Empty if all is well.
[[nodiscard]] QStringList sayDoubts(const Measurement& measurement,
                                    const simcore::Scenario& scenario);

} // namespace ui
