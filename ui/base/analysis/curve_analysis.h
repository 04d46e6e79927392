#pragma once

#include "analysis/least_squares.h"

#include <QStringList>

// What can be read off a curve. The plot of a run, that of a sweep and the command line share it.
namespace ui {

enum class CurveTool : std::uint8_t {
    none,
    slope,
    area,
    line,
    power,
    exponential,
    dampedSine,
    spectrum,
};

/// In the order of the tools, as files and commands spell them.
[[nodiscard]] const QStringList& curveToolNames();
[[nodiscard]] simcore::Text labelOf(CurveTool tool);

inline constexpr qsizetype mostAnalysedPoints = 200'000;

struct Analysis {
    CurveTool tool = CurveTool::none;
    /// The ends of the stretch on the horizontal axis. The whole curve, if empty.
    std::optional<std::pair<double, double>> stretch;
    bool logX = false;
    /// A power or an exponential is then fitted to the logarithms, as the plot shows them.
    bool logY = false;

    [[nodiscard]] bool takesStretch() const {
        return tool != CurveTool::none && tool != CurveTool::slope;
    }
    bool operator==(const Analysis&) const = default;
};

/// One number of a finding. Its unit is made of the units of the axes.
struct Coefficient {
    const char* name;   ///< For programs.
    const char* symbol; ///< As in the equation.
    Estimate estimate;
    int powerOfY = 0;
    int powerOfX = 0;
};

struct Finding {
    CurveTool tool = CurveTool::none;
    simcore::Text problem; ///< Why nothing was found. The rest is then empty.
    std::vector<Coefficient> coefficients;
    /// The fitted curve, the tangent, the edge of the area, or the spectrum.
    Points curve;
    double origin = 0; ///< The x from which an exponential or a damped sine counts.
    double rms = qQNaN();
    qsizetype count = 0; ///< Of the points that were used.
};

/// The points are in the order of the curve; one with a NaN is a gap. The slope is taken at the
/// point that the cursor counts.
[[nodiscard]] Finding analyse(const Analysis& analysis, const Points& points, qsizetype cursor = 0);

/// How an axis is written in an equation.
struct AxisName {
    QString symbol;
    QString unit;
};

[[nodiscard]] QString unitOf(const Coefficient& coefficient, const AxisName& x, const AxisName& y);
/// The equation if there is one, and then a line for each number.
[[nodiscard]] QStringList sayFinding(const Finding& finding, const AxisName& x, const AxisName& y);

} // namespace ui
