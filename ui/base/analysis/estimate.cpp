#include "analysis/estimate.h"

#include "text/wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ui {

QString sayEstimate(Estimate estimate, const QString& unit) {
    const auto [value, error] = estimate;
    const auto withUnit = [&unit](const QString& number) {
        return (number + ' ' + unit).trimmed().replace(" °", "°");
    };
    if (!std::isfinite(value) || !(error > 0) || !std::isfinite(error)) {
        return withUnit(sayNumber(value, 5));
    }
    // Data without noise leaves an error that is only rounding.
    const double shownError = std::max(error, std::abs(value) * 1e-8);
    const auto magnitudeOf = [](double x) { return static_cast<int>(std::floor(std::log10(x))); };
    const int magnitude = magnitudeOf(std::max(std::abs(value), shownError));
    const int power = magnitude < -3 || magnitude > 5 ? magnitude : 0;
    const int lastDigit = magnitudeOf(shownError * 1.005) - 1;
    const auto digits = [&](double x) {
        const double rounded = std::round(x / std::pow(10, lastDigit)) + 0.0;
        return QString::number(rounded * std::pow(10, lastDigit - power), 'f',
                               std::max(0, power - lastDigit))
            .replace('.', QLocale().decimalPoint())
            .replace('-', u'−');
    };
    const QString pair = digits(value) + " ± " + digits(shownError);
    if (power != 0) {
        return withUnit('(' + pair + ")e" + sayNumber(power));
    }
    return unit.isEmpty() ? pair : withUnit('(' + pair + ')');
}

} // namespace ui
