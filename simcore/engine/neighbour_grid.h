#pragma once

#include <simcore/geometry.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace simcore {

/// Sorts points into square cells at least as wide as a reach. All that are within reach
/// of a point then lie in nine cells, so finding neighbours needn't try every pair.
class NeighbourGrid {
public:
    /// The world runs from the origin to its size. A point outside counts as on its edge.
    NeighbourGrid(std::span<const Vec2> points, Vec2 size, double reach)
        // Many more cells than points would only cost memory.
        : perMetre_(1 / std::max(reach, std::sqrt(size.x * size.y /
                                                  static_cast<double>(2 * points.size())))),
          columns_(static_cast<std::size_t>(size.x * perMetre_) + 1),
          rows_(static_cast<std::size_t>(size.y * perMetre_) + 1), starts_(columns_ * rows_ + 1),
          members_(points.size()) {
        // A counting sort: count each cell's points, add up the counts, then fill in from the back.
        for (const Vec2 point : points) {
            ++starts_[cellOf(point)];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::size_t i = points.size(); i-- > 0;) {
            members_[--starts_[cellOf(points[i])]] = static_cast<std::uint32_t>(i);
        }
    }

    /// Visits the number of every point that may be within reach, always in the same order.
    void forEachNear(Vec2 point, auto visit) const {
        const std::size_t column = indexAlong(point.x, columns_);
        const std::size_t row = indexAlong(point.y, rows_);
        const std::size_t left = std::max<std::size_t>(column, 1) - 1;
        const std::size_t right = std::min(column + 2, columns_);
        for (std::size_t y = std::max<std::size_t>(row, 1) - 1; y < std::min(row + 2, rows_); ++y) {
            // Three cells of a row are one stretch of the sorted list.
            for (std::size_t k = starts_[y * columns_ + left]; k < starts_[y * columns_ + right];
                 ++k) {
                visit(std::size_t{members_[k]});
            }
        }
    }

private:
    [[nodiscard]] std::size_t indexAlong(double place, std::size_t count) const {
        return static_cast<std::size_t>(
            std::clamp(place * perMetre_, 0.0, static_cast<double>(count - 1)));
    }
    [[nodiscard]] std::size_t cellOf(Vec2 point) const {
        return indexAlong(point.y, rows_) * columns_ + indexAlong(point.x, columns_);
    }

    double perMetre_;
    std::size_t columns_;
    std::size_t rows_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

} // namespace simcore
