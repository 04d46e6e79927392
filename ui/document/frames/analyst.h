#pragma once

#include "frames/frame.h"

namespace ui {

/// Gives a frame what needs every step of a curve: the comparison with each measurement, and the
/// finding of the plot's analysis. It keeps its work from one frame to the next.
class Analyst {
public:
    explicit Analyst(simcore::History history) : history_(std::move(history)) {}

    /// Marks the frame as incomplete if it was interrupted.
    void answer(Frame& frame, const Request& request, const std::function<bool()>& mayGoOn);

private:
    using Recorders = std::vector<std::shared_ptr<SeriesRecorder>>;

    /// Null if it was interrupted.
    const Series* seriesOf(const ScriptPtr& script, const Gauge& gauge, StepRange steps,
                           const std::function<bool()>& mayGoOn);
    void compare(Frame& frame, const Request& request, const std::function<bool()>& mayGoOn);
    [[nodiscard]] std::optional<Finding> find(const Frame& frame, const Request& request,
                                              const std::function<bool()>& mayGoOn);

    simcore::History history_;
    Recorders recorders_;
    Recorders recordersBefore_;
    simcore::Fingerprint script_ = 0;
    std::map<MeasurementPtr, Agreement> agreements_;
    std::optional<AnalysisQuery> analysed_;
    Step measuredEnd_ = 0;
    std::shared_ptr<const Finding> finding_;
};

} // namespace ui
