// A quick, rough test of which discs of the gas can meet soon. It lets through every pair that
// will, and few others.
//
// Let Δp be the gap between two discs, and Δv the difference of their velocities. After a time t,
// the square of their distance is |Δp + Δv t|², which is never less than Δp · (Δp + Δv · 2t). So
// all that is needed of a disc is its course: where it is now, and where it would be after 2t.
#pragma once

#include "bodies/gas/discs.h"
#include "engine/neighbour_grid.h"

namespace simcore::bodies {

using DiscPair = std::pair<std::uint32_t, std::uint32_t>;

/// The courses in the order of a grid, with a list for each coordinate, so that vector instructions
/// can test a disc against several neighbours at once.
struct Courses {
    /// So many unused entries follow the last, for those instructions to read.
    static constexpr std::size_t padding = 8;

    std::vector<float> fromX;
    std::vector<float> fromY;
    std::vector<float> toX;
    std::vector<float> toY;
    /// The square of a disc's diameter, and more than the floats can have lost by rounding.
    float limit = 0;

    Courses(const Gas& gas, const NeighbourGrid& grid, double time)
        : fromX(gas.positions.size() + padding), fromY(fromX.size()), toX(fromX.size()),
          toY(fromX.size()), limit(static_cast<float>(discDiameter * discDiameter +
                                                      1e-5 * gas.box.y * grid.cellWidth())) {
        for (std::size_t disc = 0; disc < gas.positions.size(); ++disc) {
            set(grid.placeOf(disc), gas, disc, time);
        }
    }

    void set(std::size_t place, const Gas& gas, std::size_t disc, double time) {
        const Vec2 from = gas.positions[disc];
        const Vec2 to = gas.positionAt(disc, 2 * time);
        fromX[place] = static_cast<float>(from.x);
        fromY[place] = static_cast<float>(from.y);
        toX[place] = static_cast<float>(to.x);
        toY[place] = static_cast<float>(to.y);
    }
};

// courses_kernel.cpp. Both append pairs of places in the grid.
/// All neighbours that may meet.
void findMeetings(const Courses& courses, const NeighbourGrid& grid, std::vector<DiscPair>& pairs);
/// Those that one disc may meet, among the neighbours of a point. The disc itself is one of them.
void findMeetingsOf(std::uint32_t place, Vec2 point, const Courses& courses,
                    const NeighbourGrid& grid, std::vector<DiscPair>& pairs);

} // namespace simcore::bodies
