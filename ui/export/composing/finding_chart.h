#pragma once

#include "analysis/curve_analysis.h"
#include "chart/chart.h"

namespace ui {

/// What an analysis is about.
struct AnalysedCurve {
    AxisName x;
    AxisName y;
    std::size_t axis = 0; ///< Its vertical axis in the chart.
};

/// Gives a chart its logarithmic axes and its stretch, and draws a finding into it if that is known
/// yet. A spectrum takes the place of all the curves.
void showAnalysis(Chart& chart, const Analysis& analysis, const Finding* finding,
                  const AnalysedCurve& curve);

} // namespace ui
