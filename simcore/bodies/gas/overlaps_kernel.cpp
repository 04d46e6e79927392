// Finds the discs that overlap, as overlapsIn does, but with vector instructions.
//
// The discs are sorted into wide, low cells, row by row. Each pair needs to be found only once,
// so a disc is compared with just two ranges of that list: the discs after it in its own cell and
// the next, and those in the three cells above. One vector usually holds a whole range.
//
// Highway compiles this file once for each kind of processor.
#include "bodies/gas/gas.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bodies/gas/overlaps_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::bodies::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 8>;

/// Pairs closer than this in float arithmetic are then tested exactly, with doubles. The extra
/// millimetre covers the rounding of floats in the largest box.
constexpr double reach = 2 * discRadius + 0.001;

/// The discs in the order of their cells. There are empty cells to the left, to the right and
/// above, so that cells at the edge need no special case.
struct SortedDiscs {
    std::size_t columns = 0;
    std::vector<std::uint32_t> cells;  ///< Each disc's cell, by the disc's number.
    std::vector<std::uint32_t> starts; ///< Where each cell begins in the sorted lists below.
    std::vector<std::uint32_t> discs;  ///< The discs' numbers.
    std::vector<float> x;
    std::vector<float> y;

    void fill(const Gas& gas) {
        const std::size_t count = gas.positions.size();
        const Vec2 box = gas.box;
        const double areaPerDisc = box.x * box.y / static_cast<double>(count);
        const double height = std::max(reach, std::sqrt(areaPerDisc) / 2);
        const Vec2 perMetre{1 / std::max(reach, areaPerDisc / height), 1 / height};
        const auto stride = static_cast<int>(box.x * perMetre.x) + 3;
        columns = static_cast<std::size_t>(stride);
        starts.assign(columns * (static_cast<std::size_t>(box.y * perMetre.y) + 2) + 2, 0);
        cells.resize(count);
        discs.resize(count);
        // The padding lets a whole vector be loaded at the end of the list.
        x.resize(count + 8);
        y.resize(count + 8);
        std::fill(x.end() - 8, x.end(), -1.0F);

        // Pulling a disc into the box can only bring it nearer to the others.
        const auto inside = [box](Vec2 place) {
            return Vec2{std::min(std::max(0.0, place.x), box.x),
                        std::min(std::max(0.0, place.y), box.y)};
        };
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 place = inside(gas.positions[i]);
            cells[i] = static_cast<std::uint32_t>(static_cast<int>(place.y * perMetre.y) * stride +
                                                  static_cast<int>(place.x * perMetre.x) + 1);
            ++starts[cells[i]];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 place = inside(gas.positions[i]);
            const std::uint32_t k = --starts[cells[i]];
            discs[k] = static_cast<std::uint32_t>(i);
            x[k] = static_cast<float>(place.x);
            y[k] = static_cast<float>(place.y);
        }
    }
};

HWY_INLINE hn::Mask<Tag> areNear(const float* x, const float* y, std::size_t disc,
                                 std::size_t from) {
    const Tag d;
    const auto dx = hn::LoadU(d, x + from) - hn::Set(d, x[disc]);
    const auto dy = hn::LoadU(d, y + from) - hn::Set(d, y[disc]);
    return dx * dx + dy * dy < hn::Set(d, static_cast<float>(reach * reach));
}

HWY_NOINLINE void addOverlapsInRange(const SortedDiscs& sorted, const Gas& gas, std::size_t disc,
                                     std::size_t from, std::size_t end,
                                     std::vector<DiscPair>& pairs) {
    for (; from < end; from += hn::Lanes(Tag())) {
        std::uint64_t bits = 0;
        hn::StoreMaskBits(Tag(), areNear(sorted.x.data(), sorted.y.data(), disc, from),
                          reinterpret_cast<std::uint8_t*>(&bits));
        for (; bits != 0; bits &= bits - 1) {
            const std::size_t other = from + static_cast<std::size_t>(std::countr_zero(bits));
            if (other < end && overlap(gas, sorted.discs[disc], sorted.discs[other])) {
                pairs.emplace_back(std::minmax(sorted.discs[disc], sorted.discs[other]));
            }
        }
    }
}

void collectOverlaps(const Gas& gas, std::vector<DiscPair>& pairs) {
    thread_local SortedDiscs buffer; // Kept between steps only to reuse its memory.
    SortedDiscs& sorted = buffer;
    sorted.fill(gas);
    const Tag d;
    const float* x = sorted.x.data();
    const float* y = sorted.y.data();
    const std::size_t columns = sorted.columns;
    const std::uint32_t* starts = sorted.starts.data();
    for (std::size_t disc = 0, count = sorted.discs.size(); disc < count; ++disc) {
        const std::size_t cell = sorted.cells[sorted.discs[disc]];
        const std::size_t besideEnd = starts[cell + 2];
        const std::size_t above = starts[cell + columns - 1];
        const std::size_t aboveEnd = starts[cell + columns + 2];
        const bool exceedsOneVector =
            std::max(besideEnd - disc - 1, aboveEnd - above) > hn::Lanes(d);
        if (exceedsOneVector ||
            !hn::AllFalse(d, hn::Or(areNear(x, y, disc, disc + 1), areNear(x, y, disc, above)))) {
            addOverlapsInRange(sorted, gas, disc, disc + 1, besideEnd, pairs);
            addOverlapsInRange(sorted, gas, disc, above, aboveEnd, pairs);
        }
    }
}

} // namespace
} // namespace simcore::bodies::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore::bodies {

HWY_EXPORT(collectOverlaps);

std::vector<DiscPair> overlapsQuickly(const Gas& gas) {
    std::vector<DiscPair> pairs;
    HWY_DYNAMIC_DISPATCH(collectOverlaps)(gas, pairs);
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace simcore::bodies
#endif
