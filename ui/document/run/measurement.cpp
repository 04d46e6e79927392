#include "run/measurement.h"

#include "run/variation.h"

namespace ui {

std::span<const QPointF> Measurement::rowsInUse() const {
    const qsizetype count = points.size() - alignment.skippedFirst - alignment.skippedLast;
    return std::span(points).subspan(static_cast<std::size_t>(alignment.skippedFirst),
                                     static_cast<std::size_t>(count));
}

QPolygonF Measurement::linedUp() const {
    if (alignment == Alignment()) {
        return points;
    }
    QPolygonF all;
    for (const QPointF& point : rowsInUse()) {
        all << alignment.toSimulated(point);
    }
    return all;
}

QPolygonF pairedUp(const Measurement& across, const Measurement& upwards) {
    const std::span<const QPointF> xs = across.rowsInUse();
    QPolygonF pairs;
    for (const QPointF& y : upwards.rowsInUse()) {
        const auto x = std::ranges::lower_bound(xs, y.x(), {}, &QPointF::x);
        if (x != xs.end() && x->x() == y.x()) {
            pairs << QPointF(across.alignment.toSimulated(*x).y(),
                             upwards.alignment.toSimulated(y).y());
        }
    }
    return pairs;
}

Step lastStepOf(const Measurement& measurement, double timeStep) {
    const std::span<const QPointF> rows = measurement.rowsInUse();
    const double last = rows.empty() ? 0 : rows.back().x() - measurement.alignment.delay;
    return std::llround(std::clamp<double>(std::ceil(last / timeStep - 1e-9), 0, furthestCompared));
}

Agreement agreementOf(const Series& series, const Measurement& measurement) {
    Agreement agreement;
    for (const QPointF& row : measurement.rowsInUse()) {
        const QPointF point = measurement.alignment.toSimulated(row);
        if (const double residual = point.y() - series.at(point.x()); !std::isnan(residual)) {
            agreement.residuals << QPointF(point.x(), residual);
            agreement.sumOfSquares += residual * residual;
            ++agreement.count;
        }
    }
    return agreement;
}

double rmsOf(const simcore::Script& script, const Measurement& measurement,
             const std::function<bool()>& mayGoOn) {
    const Step last = lastStepOf(measurement, timeStepOf(script));
    SeriesRecorder recorder(simcore::History(sweepBudget),
                            std::make_shared<const simcore::Script>(script), measurement.gauge());
    return recorder.recordTo(last, mayGoOn) && recorder.series().end() > last
               ? agreementOf(recorder.series(), measurement).rms()
               : qQNaN();
}

} // namespace ui
