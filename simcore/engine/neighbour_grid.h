#pragma once

#include <simcore/geometry.h>

#include <algorithm>
#include <array>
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
          cells_(points.size()), members_(points.size()), places_(points.size()) {
        // A counting sort: count each cell's points, add up the counts, then fill in from the back.
        for (std::size_t i = 0; i < points.size(); ++i) {
            cells_[i] = cellOf(points[i]);
            ++starts_[cells_[i]];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::size_t i = points.size(); i-- > 0;) {
            places_[i] = --starts_[cells_[i]];
            members_[places_[i]] = static_cast<std::uint32_t>(i);
        }
    }

    /// A part of the sorted list.
    struct Stretch {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    /// The numbers of the points, cell by cell.
    [[nodiscard]] std::span<const std::uint32_t> sorted() const { return members_; }
    /// Where a point stands in that list.
    [[nodiscard]] std::uint32_t placeOf(std::size_t point) const { return places_[point]; }
    [[nodiscard]] double cellWidth() const { return 1 / perMetre_; }

    /// The nine cells around a point. Three cells of a row are one stretch of the sorted list.
    [[nodiscard]] std::array<Stretch, 3> rowsNear(Vec2 point) const {
        const int cell = cellOf(point);
        return {rowAround(cell - columns_), rowAround(cell), rowAround(cell + columns_)};
    }

    /// Visits the number of every point that may be within reach, always in the same order.
    void forEachNear(Vec2 point, auto visit) const {
        for (const auto [begin, end] : rowsNear(point)) {
            for (std::size_t k = begin; k < end; ++k) {
                visit(std::size_t{members_[k]});
            }
        }
    }

    /// Visits every point that may be within reach of the world's edge, once.
    void forEachNearEdge(auto visit) const {
        const auto visitCells = [&](int first, int last) {
            for (std::size_t k = starts_[first]; k < starts_[last + 1]; ++k) {
                visit(std::size_t{members_[k]});
            }
        };
        // The last row and column may be narrow, so the one before counts too.
        const int rows = cellOf(size_) / columns_;
        for (int row = 1; row <= rows; ++row) {
            const int first = row * columns_ + 1;
            const int last = first + columns_ - 3;
            if (row == 1 || row >= rows - 1 || last - first < 3) {
                visitCells(first, last);
            } else {
                visitCells(first, first);
                visitCells(last - 1, last);
            }
        }
    }

    /// The neighbours that come after a place in the sorted list: those beside it, and those in the
    /// next row. Going through all places gives each pair once.
    [[nodiscard]] std::array<Stretch, 2> laterNeighbours(std::uint32_t place) const {
        const int cell = cells_[members_[place]];
        return {Stretch{place + 1, rowAround(cell).end}, rowAround(cell + columns_)};
    }

private:
    [[nodiscard]] Stretch rowAround(int cell) const {
        return {starts_[cell - 1], starts_[cell + 2]};
    }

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
    std::vector<std::uint32_t> places_;
};

} // namespace simcore
