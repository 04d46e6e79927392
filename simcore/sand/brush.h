// Finds the cells that a stroke of a brush covers.
#pragma once

#include "sand/grid.h"

#include <simcore/script.h>

#include <algorithm>
#include <cmath>

namespace simcore::sand {

inline double distanceToStroke(Vec2 point, const Paint& stroke) {
    const Vec2 along = stroke.to - stroke.from;
    const double lengthSquared = dot(along, along);
    const double share = lengthSquared > 0 ? dot(point - stroke.from, along) / lengthSquared : 0;
    return length(point - (stroke.from + along * std::clamp(share, 0.0, 1.0)));
}

/// Visits every cell near the whole length of a stroke, so that a quick stroke leaves no gaps.
void forCellsUnder(const Paint& stroke, const Grid& grid, auto visit) {
    // The reach is at least half a cell's diagonal, so that even the finest brush marks every
    // cell that it crosses.
    const double reach = std::max(stroke.radius, 0.7072);
    const auto nearestIndex = [](double place, int size) {
        return static_cast<int>(std::clamp(std::floor(place), 0.0, size - 1.0));
    };
    const auto [left, right] = std::minmax(stroke.from.x, stroke.to.x);
    const auto [top, bottom] = std::minmax(stroke.from.y, stroke.to.y);
    for (int y = nearestIndex(top - reach, grid.height());
         y <= nearestIndex(bottom + reach, grid.height()); ++y) {
        for (int x = nearestIndex(left - reach, grid.width());
             x <= nearestIndex(right + reach, grid.width()); ++x) {
            if (distanceToStroke(Cell{x, y}.centre(), stroke) <= reach) {
                visit(Cell{x, y});
            }
        }
    }
}

} // namespace simcore::sand
