#pragma once

#include "run/measurement.h"

#include <deque>

namespace ui {

/// A simulation as a function of the free values of a fit, and its distance from a measurement.
/// The values are those of the free parameters, and then the free ones of the alignment.
class FitModel {
public:
    /// Throws BadInput if the names or the data don't allow a fit. Everything here throws Cancelled
    /// once the function, which is called in each step, says to stop.
    FitModel(simcore::Script script, Measurement measurement, const std::vector<std::string>& free,
             std::function<bool()> mayGoOn);

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] const std::vector<const simcore::Parameter*>& parameters() const {
        return parameters_;
    }
    /// Where a number of the alignment stands among the values, if it is free.
    [[nodiscard]] std::optional<std::size_t> placeOf(double Alignment::* member) const;
    [[nodiscard]] const Numbers& start() const { return start_; }
    /// The measured rows that count.
    [[nodiscard]] const Points& points() const { return points_; }
    [[nodiscard]] double span() const { return points_.last().x() - points_.first().x(); }
    /// The sum of the squares of the measured values about their mean.
    [[nodiscard]] double variation() const { return variation_; }

    [[nodiscard]] simcore::Script scriptAt(const Numbers& values) const;
    [[nodiscard]] Alignment alignmentAt(const Numbers& values) const;
    /// The simulated curve, at least up to a time if the run gets there.
    [[nodiscard]] std::shared_ptr<const Series> curveAt(const Numbers& values, double until);
    /// The problem for the first few points.
    [[nodiscard]] LeastSquares problem(qsizetype count);
    [[nodiscard]] LeastSquares problem() { return problem(points_.size()); }
    /// Whether the run has a value for every point.
    [[nodiscard]] bool reachesAll(const Numbers& values);
    /// The sum of the squares by which the curve changes if the time step is halved.
    [[nodiscard]] double effectOfTimeStep(const Numbers& values);

private:
    void addParameter(const std::string& name);
    void choosePoints();
    void addAlignment(const std::vector<std::string>& free);
    [[nodiscard]] std::shared_ptr<const Series> recorded(const simcore::Script& script,
                                                         double until);
    /// NaN where the run has no value.
    [[nodiscard]] Numbers misfitOf(const simcore::Script& script, const Alignment& alignment,
                                   qsizetype count);

    simcore::Script script_;
    Measurement measurement_;
    std::function<bool()> mayGoOn_;
    double timeStep_;
    bool delayIsFree_;
    std::vector<std::string> names_;
    std::vector<const simcore::Parameter*> parameters_;
    std::vector<Unknown> unknowns_;
    Numbers start_;
    Points points_;
    double variation_ = 0;
    /// The latest runs. A change of the alignment alone needs no new one.
    std::deque<std::shared_ptr<SeriesRecorder>> recorders_;
};

/// The parameter that sets the length of a step. A fit can't vary it.
[[nodiscard]] inline bool isTimeStep(const simcore::Parameter& parameter) {
    return parameter.name == "dt";
}
[[nodiscard]] inline bool canBeFitted(const simcore::Parameter& parameter) {
    return parameter.type == simcore::ParameterType::real && !isTimeStep(parameter);
}

} // namespace ui
