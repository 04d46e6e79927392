// Finds the birds within sight of a bird. Trying all pairs of n birds takes n² comparisons.
// With a grid, each bird is compared only with those in the nine cells around it.
#pragma once

#include "engine/neighbour_grid.h"

#include <algorithm>
#include <span>
#include <vector>

namespace simcore::forces {

enum class NeighbourSearch : std::uint8_t { grid, allPairs };

class NeighbourFinder {
public:
    NeighbourFinder(std::span<const Vec2> positions, Vec2 worldSize, double sight,
                    NeighbourSearch search)
        : positions_(positions), sight_(sight), search_(search),
          grid_(positions, worldSize, sight) {}

    /// Their numbers, in rising order. The list is valid until the next call.
    [[nodiscard]] std::span<const std::size_t> neighboursOf(std::size_t bird) {
        found_.clear();
        const Vec2 position = positions_[bird];
        const auto addIfInSight = [&](std::size_t other) {
            if (other != bird && length(positions_[other] - position) < sight_) {
                found_.push_back(other);
            }
        };
        if (search_ == NeighbourSearch::grid) {
            grid_.forEachNear(position, addIfInSight);
            // The rounding of a sum depends on the order of its terms. Sorting makes both
            // searches give exactly the same forces.
            std::ranges::sort(found_);
        } else {
            for (std::size_t other = 0; other < positions_.size(); ++other) {
                addIfInSight(other);
            }
        }
        return found_;
    }

private:
    std::span<const Vec2> positions_;
    double sight_;
    NeighbourSearch search_;
    NeighbourGrid grid_;
    std::vector<std::size_t> found_;
};

} // namespace simcore::forces
