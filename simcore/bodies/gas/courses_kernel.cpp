// The test of courses.h in vector instructions, with one neighbour in each "lane". Highway compiles
// this file once for each kind of processor, and all give the same answers.
#include "bodies/gas/courses.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bodies/gas/courses_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {
namespace {

using bodies::Courses;
using bodies::DiscPair;

HWY_INLINE void testStretch(std::uint32_t place, NeighbourGrid::Stretch stretch,
                            const Courses& courses, std::vector<DiscPair>& pairs) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::CappedTag<float, Courses::padding> tag;
    std::uint32_t first = stretch.begin;
    do { // An empty stretch is tested too, which is faster than asking whether it is empty.
        const auto fromX =
            hn::LoadU(tag, &courses.fromX[first]) - hn::Set(tag, courses.fromX[place]);
        const auto fromY =
            hn::LoadU(tag, &courses.fromY[first]) - hn::Set(tag, courses.fromY[place]);
        const auto toX = hn::LoadU(tag, &courses.toX[first]) - hn::Set(tag, courses.toX[place]);
        const auto toY = hn::LoadU(tag, &courses.toY[first]) - hn::Set(tag, courses.toY[place]);
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(tag, hn::Le(fromX * toX + fromY * toY, hn::Set(tag, courses.limit)),
                          mask.data());
        const unsigned inStretch =
            (1U << std::min<std::uint32_t>(stretch.end - first, Courses::padding)) - 1;
        for (unsigned bits = mask[0] & inStretch; HWY_UNLIKELY(bits != 0); bits &= bits - 1) {
            pairs.emplace_back(place, first + std::countr_zero(bits));
        }
        first += static_cast<std::uint32_t>(hn::Lanes(tag));
    } while (HWY_UNLIKELY(first < stretch.end));
}

void testAllInLanes(const Courses& courses, const NeighbourGrid& grid,
                    std::vector<DiscPair>& pairs) {
    const std::size_t count = grid.sorted().size();
    for (std::uint32_t place = 0; place < count; ++place) {
        const auto [beside, nextRow] = grid.laterNeighbours(place);
        testStretch(place, beside, courses, pairs);
        testStretch(place, nextRow, courses, pairs);
    }
}

void testOneInLanes(std::uint32_t place, Vec2 point, const Courses& courses,
                    const NeighbourGrid& grid, std::vector<DiscPair>& pairs) {
    for (const NeighbourGrid::Stretch row : grid.rowsNear(point)) {
        testStretch(place, row, courses, pairs);
    }
}

} // namespace
} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(testAllInLanes);
HWY_EXPORT(testOneInLanes);

void bodies::findMeetings(const Courses& courses, const NeighbourGrid& grid,
                          std::vector<DiscPair>& pairs) {
    HWY_DYNAMIC_DISPATCH(testAllInLanes)(courses, grid, pairs);
}

void bodies::findMeetingsOf(std::uint32_t place, Vec2 point, const Courses& courses,
                            const NeighbourGrid& grid, std::vector<DiscPair>& pairs) {
    HWY_DYNAMIC_DISPATCH(testOneInLanes)(place, point, courses, grid, pairs);
}

} // namespace simcore
#endif
