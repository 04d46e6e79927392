#pragma once

#include "frames/plot_cache.h"

namespace ui {

using ScriptPtr = std::shared_ptr<const simcore::Script>;

/// One of the numbers that a probe takes.
struct Gauge {
    Probe probe;
    std::size_t column = 0;

    bool operator==(const Gauge&) const = default;
};

/// The value of one quantity in every step of a stretch.
struct Series {
    Step first = 0;
    double timeStep = 1;
    std::vector<double> values;

    [[nodiscard]] Step end() const { return first + std::ssize(values); }
    /// Between steps, the value on the cubic through the four nearest. NaN outside the stretch.
    [[nodiscard]] double at(double time) const;
};

/// Plays a script and keeps a series. It can stop at any step, and go on later.
class SeriesRecorder {
public:
    SeriesRecorder(const simcore::History& history, ScriptPtr script, Gauge gauge, Step first = 0)
        : playhead_(history), script_(std::move(script)), gauge_(std::move(gauge)),
          series_{.first = first} {}

    [[nodiscard]] bool records(const simcore::Script& script, const Gauge& gauge) const {
        return script.fingerprint() == script_->fingerprint() && gauge == gauge_;
    }
    /// Returns false if it was interrupted. The series ends early where the run does.
    bool recordTo(Step last, const std::function<bool()>& mayGoOn);
    [[nodiscard]] const Series& series() const { return series_; }

private:
    simcore::Playhead playhead_;
    ScriptPtr script_;
    Gauge gauge_;
    Series series_;
    bool hasEnded_ = false;
};

} // namespace ui
