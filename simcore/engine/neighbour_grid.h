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
        : size_(size),
          perMetre_(1 / std::max(reach, std::sqrt(size.x * size.y /
                                                  static_cast<double>(2 * points.size())))),
          // A border of empty cells saves the cells at the edge from being a special case.
          columns_(static_cast<int>(size.x * perMetre_) + 3), starts_(cellOf(size) + columns_ + 3),
          cells_(points.size()), members_(points.size()) {
        // A counting sort: count each cell's points, add up the counts, then fill in from the back.
        for (std::size_t i = 0; i < points.size(); ++i) {
            cells_[i] = cellOf(points[i]);
            ++starts_[cells_[i]];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::size_t i = points.size(); i-- > 0;) {
            members_[--starts_[cells_[i]]] = static_cast<std::uint32_t>(i);
        }
    }

    /// Visits the number of every point that may be within reach, always in the same order.
    void forEachNear(Vec2 point, auto visit) const {
        const int cell = cellOf(point);
        for (const int middle : {cell - columns_, cell, cell + columns_}) {
            // Three cells of a row are one stretch of the sorted list.
            for (std::size_t k = starts_[middle - 1]; k < starts_[middle + 2]; ++k) {
                visit(std::size_t{members_[k]});
            }
        }
    }

    /// The numbers of the points, cell by cell.
    [[nodiscard]] std::span<const std::uint32_t> sorted() const { return members_; }

    /// Visits every two points that may be within reach, once, as their places in the sorted list.
    void forEachPair(auto visit) const {
        for (std::size_t k = 0; k < members_.size(); ++k) {
            // Points earlier in the list have been paired with this one already. That leaves
            // those beside it, and those in the next row.
            const int cell = cells_[members_[k]];
            const std::size_t beside = starts_[cell + 2] - k - 1;
            const std::size_t nextRow = starts_[cell + columns_ - 1];
            const std::size_t count = beside + starts_[cell + columns_ + 2] - nextRow;
            for (std::size_t i = 0; i < count; ++i) {
                visit(k, i + (i < beside ? k + 1 : nextRow - beside));
            }
        }
    }

private:
    [[nodiscard]] int cellOf(Vec2 point) const {
        const auto index = [this](double place, double size) {
            return static_cast<int>(std::clamp(place, 0.0, size) * perMetre_) + 1;
        };
        return index(point.y, size_.y) * columns_ + index(point.x, size_.x);
    }

    Vec2 size_;
    double perMetre_;
    int columns_;
    std::vector<std::uint32_t> starts_; ///< Where each cell begins in the sorted list.
    std::vector<int> cells_;            ///< The cell of each point.
    std::vector<std::uint32_t> members_;
};

} // namespace simcore
