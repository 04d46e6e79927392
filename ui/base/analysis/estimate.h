#pragma once

#include <simcore/text.h>

#include <QString>

namespace ui {

/// A value that was found from data.
struct Estimate {
    double value = 0;
    double error = qQNaN(); ///< The standard error. NaN if there is none.
};

/// "(16.02 ± 0.13) N/m": the error has two digits, and the value ends where the error does.
[[nodiscard]] QString sayEstimate(Estimate estimate, const QString& unit);

} // namespace ui
