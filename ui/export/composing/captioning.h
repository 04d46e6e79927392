#pragma once

#include "formats/figure.h"
#include "run/run.h"

namespace ui {

/// What stands under an exported figure.
struct Captioning {
    QString caption;
    bool listsParameters = false;
    std::string leftOut; ///< A parameter that has no single value, because the figure varies it.
};

/// Each parameter with its value at the run's step, and whether that differs from the default.
[[nodiscard]] QList<std::pair<QString, bool>> parametersIn(const Run& run,
                                                           const std::string& leftOut = {});

/// The figure, made lower so that its caption and the run's parameters fit under it.
[[nodiscard]] Figure captioned(Figure figure, const Captioning& captioning, const Run& run);

} // namespace ui
