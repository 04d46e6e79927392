#include "analysis/estimate.h"

#include "text/wording.h"

#include <algorithm>
#include <cmath>

namespace ui {

QString sayEstimate(Estimate estimate, const QString& unit) {
    const auto [value, error] = estimate;
    if (!std::isfinite(value) || !(error > 0) || !std::isfinite(error)) {
        return followedBy(sayNumber(value, 5), unit);
    }
    // Data without noise leaves an error that is only rounding, so nine digits are enough. But a
    // large value may be a time stamp, whose fraction of a second matters.
    const double size = std::abs(value);
    const double shownError = std::max({error, std::min(size * 1e-8, 1e-5), size * 1e-14});
    const auto magnitudeOf = [](double x) { return static_cast<int>(std::floor(std::log10(x))); };
    const int magnitude = magnitudeOf(std::max(size, shownError));
    const int lastDigit = magnitudeOf(shownError * 1.005) - 1;
    const int power = magnitude < -3 || (magnitude > 5 && lastDigit >= 0) ? magnitude : 0;
    const auto digits = [&](double x) {
        const double rounded = std::round(x / std::pow(10, lastDigit)) + 0.0;
        return localised(QString::number(rounded * std::pow(10, lastDigit - power), 'f',
                                         std::max(0, power - lastDigit)));
    };
    const QString pair = digits(value) + " ± " + digits(shownError);
    if (power != 0) {
        return followedBy('(' + pair + ")e" + sayNumber(power), unit);
    }
    return unit.isEmpty() ? pair : followedBy('(' + pair + ')', unit);
}

} // namespace ui
