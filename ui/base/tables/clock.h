#pragma once

#include "tables/cells.h"

#include <span>

// Times such as 10:15:01.120, 2026-03-14 10:15:01 and 01:23.5.
namespace ui {

[[nodiscard]] bool isClockTime(const QString& cell);

struct ElapsedTimes {
    std::vector<double> values; ///< One for each row; NaN where it has no time.
    /// False for times such as 10:15, which may be hours and minutes, or minutes and seconds.
    bool areSeconds = true;
};

/// Reads a column. Times of day count from the first, and go on past midnight. A date may stand in
/// the same cell or the one beside it. A stopwatch's times stay as they are.
[[nodiscard]] ElapsedTimes elapsedTimes(std::span<const RawRow> rows, qsizetype column);

} // namespace ui
