#pragma once

#include "analysis/estimate.h"

#include <simcore/parameters.h>

#include <QList>
#include <QPointF>

#include <functional>

// Least squares by MINPACK's Levenberg–Marquardt method, with limits and standard errors.
namespace ui {

using Numbers = std::vector<double>;
using Points = QList<QPointF>;

struct Unknown {
    /// A size that is usual for it. It sets the step of derivatives where the value is near 0.
    double size = 1;
    simcore::Range limits{-1e300, 1e300};
    /// Whether only differences of it mean something, as with a time, so its value sets no step.
    bool isShift = false;
};

struct LeastSquares {
    std::vector<Unknown> unknowns;
    /// Always the same number of finite values, and more than there are unknowns. It may throw.
    std::function<Numbers(const Numbers&)> residuals;
};

/// How well the data fixes an unknown.
enum class Certainty : std::uint8_t {
    determined,
    atLimit,   ///< The best value lies at the end of its range, or beyond.
    entangled, ///< A change of other unknowns makes up for a change of this one.
    noEffect,
};

struct Solved {
    Estimate estimate;
    Certainty certainty = Certainty::determined;
};

[[nodiscard]] double sumOfSquares(const Numbers& values);

/// Goes downhill from a start to the nearest minimum. Those unknowns that are held keep their
/// values, and so does one that the earlier ones can stand in for.
[[nodiscard]] Numbers minimise(const LeastSquares& problem, Numbers start,
                               const std::vector<std::size_t>& held = {}, int mostSteps = 60);

/// The standard errors at a minimum, for independent noise of one size, which is judged from the
/// residuals.
[[nodiscard]] std::vector<Solved> errorsAt(const LeastSquares& problem, const Numbers& best);

/// Whether neighbouring residuals are more alike than noise would be.
[[nodiscard]] bool showsPattern(const Numbers& residuals);

struct Line {
    double slope = 0;
    double intercept = 0;
    double explained = 0; ///< The share of the variance of y, R².
};

/// The straight line of least squares. It is level if all x are the same.
[[nodiscard]] Line lineThrough(const Points& points);

} // namespace ui
