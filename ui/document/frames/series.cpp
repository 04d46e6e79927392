#include "frames/series.h"

#include <algorithm>
#include <cmath>

namespace ui {

double Series::at(double time) const {
    // A time this close to a step's, in steps, is that step's: 3 × 0.1 isn't 0.3.
    constexpr double slack = 1e-9;
    const double place = time / timeStep - static_cast<double>(first);
    const auto last = static_cast<double>(values.size()) - 1;
    if (std::isnan(place) || place < -slack || place > last + slack) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const auto before = static_cast<std::size_t>(place + slack);
    const double beyond = place - static_cast<double>(before);
    if (beyond <= slack || before + 1 == values.size()) {
        return values[before];
    }
    if (values.size() >= 4) {
        const std::size_t start = std::clamp<std::size_t>(before, 1, values.size() - 3) - 1;
        const std::span<const double> y = std::span(values).subspan(start, 4);
        const double u = place - static_cast<double>(start);
        // Newton's form, with the differences of the first, second and third order.
        const double second = y[2] - 2 * y[1] + y[0];
        const double third = y[3] - 3 * y[2] + 3 * y[1] - y[0];
        const double cubic =
            y[0] + u * (y[1] - y[0] + (u - 1) / 2 * (second + (u - 2) / 3 * third));
        if (!std::isnan(cubic)) {
            return cubic;
        }
    }
    return values[before] + (values[before + 1] - values[before]) * beyond;
}

bool SeriesRecorder::recordTo(Step last, const std::function<bool()>& mayGoOn) {
    if (hasEnded_ || last < series_.end()) {
        return true;
    }
    simcore::Arrival arrival =
        playhead_.seek(*script_, series_.end(), [&](const auto&) { return mayGoOn(); });
    if (arrival == simcore::Arrival::arrived) {
        series_.timeStep = playhead_.simulation().timeStep();
        arrival = playhead_.visit(*script_, series_.end(), last, [&](const auto& simulation) {
            series_.values.push_back(gauge_.probe.sample(simulation).at(gauge_.column));
            return simulation.step() == last || mayGoOn();
        });
    }
    hasEnded_ = arrival == simcore::Arrival::notFinite;
    return arrival != simcore::Arrival::interrupted;
}

} // namespace ui
