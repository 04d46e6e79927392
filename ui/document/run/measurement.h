#pragma once

#include "analysis/least_squares.h"
#include "frames/series.h"

#include <QPolygonF>
#include <QString>

namespace ui {

/// How an instrument saw the experiment: measured = offset + scale × simulated(t − delay).
struct Alignment {
    double offset = 0;
    double scale = 1; ///< Never 0.
    double delay = 0;
    /// How many rows are left out at the start and at the end. At least one remains.
    qsizetype skippedFirst = 0;
    qsizetype skippedLast = 0;

    [[nodiscard]] QPointF toSimulated(QPointF measured) const {
        return {measured.x() - delay, (measured.y() - offset) / scale};
    }
    bool operator==(const Alignment&) const = default;
};

struct FittedValue {
    std::string name; ///< Of a parameter, or one of those in fitting/alignment_values.h.
    Solved solved;
};

/// What a fit has found.
struct FitReport {
    simcore::Fingerprint script = 0; ///< Of the run with the fitted values.
    std::vector<FittedValue> values;
    double rms = 0; ///< Of measured − (offset + scale × simulated).
    qsizetype count = 0;
    bool leavesPattern = false;
    bool dependsOnTimeStep = false;
};

/// Values from a real experiment, to be laid over one of the simulation's curves.
struct Measurement {
    QString name;
    Probe probe;
    std::size_t column = 0;
    QPolygonF points;     ///< The time and the value, in the scenario's units and in order of time.
    std::string quantity; ///< The name of the column, which outlasts a change to a program.
    Alignment alignment;
    std::optional<FitReport> fit; ///< The one that gave this alignment.

    [[nodiscard]] Gauge gauge() const { return {probe, column}; }
    /// The rows that count, as they were measured.
    [[nodiscard]] std::span<const QPointF> rowsInUse() const;
    /// The same with the simulation's time, zero and scale.
    [[nodiscard]] QPolygonF linedUp() const;
};

using MeasurementPtr = std::shared_ptr<const Measurement>;

/// The lined-up values of two measurements, at the times that they share.
[[nodiscard]] QPolygonF pairedUp(const Measurement& across, const Measurement& upwards);

/// How well a run agrees with a lined-up measurement.
struct Agreement {
    /// Measured minus simulated, for the points at whose time the run has a value.
    QPolygonF residuals;
    qsizetype count = 0;
    double sumOfSquares = 0;

    [[nodiscard]] double rms() const {
        return std::sqrt(sumOfSquares / static_cast<double>(count));
    }
};

/// A comparison with a measurement ends here.
inline constexpr Step furthestCompared = 1'000'000;

/// The step at or after a measurement's last time, as far as a comparison goes.
[[nodiscard]] Step lastStepOf(const Measurement& measurement, double timeStep);
[[nodiscard]] Agreement agreementOf(const Series& series, const Measurement& measurement);
/// Plays a script for as long as a measurement lasts. NaN if the run ends before that, or if it
/// was interrupted.
[[nodiscard]] double rmsOf(const simcore::Script& script, const Measurement& measurement,
                           const std::function<bool()>& mayGoOn);

} // namespace ui
