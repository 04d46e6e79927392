#pragma once

#include "frames/plot_cache.h"

#include <QPolygonF>
#include <QString>

namespace ui {

/// Values from a real experiment, to be laid over one of the simulation's curves.
struct Measurement {
    QString name;
    Probe probe;
    std::size_t column = 0;
    QPolygonF points;     ///< The time and the value, in the scenario's units and in order of time.
    std::string quantity; ///< The name of the column, which outlasts a change to a program.

    bool operator==(const Measurement&) const = default;
};

using MeasurementPtr = std::shared_ptr<const Measurement>;

/// How well a run agrees with a measurement.
struct Agreement {
    qsizetype count = 0; ///< Of the points at whose time the run has a value.
    double sumOfSquares = 0;

    [[nodiscard]] double rms() const {
        return std::sqrt(sumOfSquares / static_cast<double>(count));
    }
};

/// The step at or after a measurement's last time, as far as a comparison goes.
[[nodiscard]] Step lastStepOf(const Measurement& measurement, double timeStep);

/// Compares one run with one measurement. It can stop at any step, and go on later.
class MeasurementComparer {
public:
    MeasurementComparer(const simcore::History& history, simcore::Fingerprint run,
                        MeasurementPtr measurement)
        : playhead_(history), run_(run), measurement_(std::move(measurement)) {}

    [[nodiscard]] bool compares(simcore::Fingerprint run, const MeasurementPtr& with) const {
        return run == run_ && with == measurement_;
    }
    /// Gives nothing until it has finished.
    [[nodiscard]] std::optional<Agreement> goOn(const simcore::Script& script, Step last,
                                                const std::function<bool()>& mayGoOn);

private:
    void take(const simcore::Simulation& simulation);

    simcore::Playhead playhead_;
    simcore::Fingerprint run_;
    MeasurementPtr measurement_;
    Step nextStep_ = 0;
    qsizetype nextPoint_ = 0;
    double before_ = qQNaN();
    bool finished_ = false;
    Agreement fit_;
};

} // namespace ui
