#include "run/measurement.h"

namespace ui {

namespace {

/// A measured time this close to a step's, in steps, is that step's: 3 × 0.1 isn't 0.3.
constexpr double roundingSlack = 1e-6;

} // namespace

Step lastStepOf(const Measurement& measurement, double timeStep) {
    constexpr double furthest = 1'000'000;
    const double last = measurement.points.isEmpty() ? 0 : measurement.points.last().x();
    return std::llround(std::clamp(std::ceil(last / timeStep - roundingSlack), 0.0, furthest));
}

std::optional<Agreement> MeasurementComparer::goOn(const simcore::Script& script, Step last,
                                                   const std::function<bool()>& mayGoOn) {
    if (!finished_) {
        const auto watch = [&](const simcore::Simulation& simulation) {
            take(simulation);
            return simulation.step() == last || mayGoOn();
        };
        finished_ =
            playhead_.visit(script, nextStep_, last, watch) != simcore::Arrival::interrupted;
    }
    return finished_ ? std::optional(fit_) : std::nullopt;
}

// Between two steps the simulated value is read off the straight line that the plot draws.
void MeasurementComparer::take(const simcore::Simulation& simulation) {
    const QPolygonF& points = measurement_->points;
    const double now = measurement_->probe.sample(simulation).at(measurement_->column);
    for (; nextPoint_ < points.size(); ++nextPoint_) {
        const QPointF point = points[nextPoint_];
        const double stepsAgo = (simulation.time() - point.x()) / simulation.timeStep();
        if (stepsAgo < -roundingSlack) {
            break;
        }
        const double simulated = stepsAgo <= roundingSlack ? now : now + (before_ - now) * stepsAgo;
        if (!std::isnan(simulated)) {
            fit_.sumOfSquares += (simulated - point.y()) * (simulated - point.y());
            ++fit_.count;
        }
    }
    before_ = now;
    nextStep_ = simulation.step() + 1;
}

} // namespace ui
