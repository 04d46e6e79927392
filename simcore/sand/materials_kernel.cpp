// The passes of passes.h in vector instructions. Highway compiles this file once for each kind
// of processor. What is left at the end of a row, and all that is rare, goes to the plain rule.
#include "sand/materials_kernel.h"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sand/materials_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::sand::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Signed, because older processors compare only those. One draw has coins for 64 cells.
using Wide = hn::CappedTag<std::int8_t, 64>;
using Narrow = hn::CappedTag<std::int8_t, 16>;

template <class D> HWY_INLINE auto all(D d, unsigned value) {
    return hn::Set(d, static_cast<std::int8_t>(value));
}
template <class D> HWY_INLINE auto load(D d, const std::uint8_t* cells) {
    return hn::LoadU(d, reinterpret_cast<const std::int8_t*>(cells));
}
template <class D> HWY_INLINE void store(hn::Vec<D> value, D d, std::uint8_t* cells) {
    hn::StoreU(value, d, reinterpret_cast<std::int8_t*>(cells));
}
template <class D> HWY_INLINE auto materialsOf(D d, hn::Vec<D> cells) {
    return hn::And(cells, all(d, materialBits));
}
template <class D> HWY_INLINE auto areLiquid(D d, hn::Vec<D> materials) {
    return hn::Or(hn::Eq(materials, all(d, water)), hn::Eq(materials, all(d, oil)));
}
template <class D> HWY_INLINE auto areAlight(D d, hn::Vec<D> materials) {
    return hn::Or(hn::Eq(materials, all(d, fire)), hn::Eq(materials, all(d, flame)));
}
template <class D> HWY_INLINE auto headsOf(D d, const Coins& coins, std::size_t x) {
    const std::uint64_t bits = coins.from(x);
    return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
}
template <class D> HWY_INLINE std::uint64_t bitsOf(D d, hn::Mask<D> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Two rows, or two rows shifted against each other, and how far along them a pass has come.
struct Pairs {
    std::uint8_t* upper;
    std::uint8_t* lower;
    std::size_t count;
    std::size_t x = 0;
    bool possible = false; ///< Whether any pair could swap with a lucky coin.
};

template <bool falls, class D> HWY_INLINE void sinkMany(D d, Pairs& pairs, const Coins& coins) {
    auto [uppers, lowers, count, x, possible] = pairs;
    for (; x + hn::Lanes(d) <= count; x += hn::Lanes(d)) {
        const auto upper = load(d, uppers + x);
        const auto lower = load(d, lowers + x);
        const auto above = materialsOf(d, upper);
        const auto below = materialsOf(d, lower);
        auto sinks = hn::And(hn::Gt(above, below), hn::Lt(above, all(d, fire)));
        if constexpr (!falls) {
            sinks =
                hn::AndNot(areLiquid(d, above), hn::And(sinks, hn::Lt(upper, all(d, hasMoved))));
        }
        if (hn::AllFalse(d, sinks)) {
            continue;
        }
        possible = true;
        const auto needCoin = falls ? hn::AndNot(hn::Eq(below, all(d, air)), sinks) : sinks;
        if (!hn::AllFalse(d, needCoin)) {
            sinks = hn::AndNot(hn::AndNot(headsOf(d, coins, x), needCoin), sinks);
        }
        store(hn::IfThenElse(sinks, lower, upper), d, uppers + x);
        store(hn::IfThenElse(sinks, hn::Or(upper, all(d, hasMoved)), lower), d, lowers + x);
    }
    pairs.x = x;
    pairs.possible = possible;
}

template <bool falls> bool sinkRow(Pairs pairs, const Coins& coins) {
    sinkMany<falls>(Wide(), pairs, coins);
    sinkMany<falls>(Narrow(), pairs, coins);
    for (std::size_t x = pairs.x; x < pairs.count; ++x) {
        if (sinksInto(pairs.upper[x], pairs.lower[x])) {
            pairs.possible = pairs.possible || falls || !isLiquid(pairs.upper[x]);
            (falls ? fallPair : slidePair)(pairs.upper[x], pairs.lower[x], coins.heads(x));
        }
    }
    return pairs.possible;
}

/// What a row holds, as far as that lets passes be skipped.
struct Contents {
    bool restingGrain = false;
    bool restingFluid = false;
    bool gas = false;
};

Contents contentsOf(std::span<const std::uint8_t> row) {
    const Wide d;
    if (row.size() < hn::Lanes(d)) {
        return {true, true, true};
    }
    auto grains = hn::FirstN(d, 0);
    auto fluids = grains;
    auto gases = grains;
    for (std::size_t x = 0; x < row.size(); x += hn::Lanes(d)) {
        const auto cells = load(d, &row[std::min(x, row.size() - hn::Lanes(d))]);
        const auto resting = hn::AndNot(all(d, headsRight), cells);
        grains = hn::Or(grains, hn::Eq(resting, all(d, grain)));
        fluids = hn::Or(fluids, areLiquid(d, resting));
        gases = hn::Or(gases, hn::Lt(materialsOf(d, cells), all(d, air)));
    }
    const bool gas = !hn::AllFalse(d, gases);
    return {!hn::AllFalse(d, grains), gas || !hn::AllFalse(d, fluids), gas};
}

/// A bit for each cell from x on that heads one way and has something lighter beside it.
std::uint64_t mayRun(const std::uint8_t* cells, int way) {
    const Wide d;
    const auto ready = hn::Xor(load(d, cells), all(d, way > 0 ? headsRight : 0U));
    const auto left = materialsOf(d, load(d, cells - 1));
    const auto right = materialsOf(d, load(d, cells + 1));
    const auto liquid = hn::And(areLiquid(d, ready), hn::Gt(ready, hn::Min(left, right)));
    const auto besideAir = hn::Or(hn::Eq(left, all(d, air)), hn::Eq(right, all(d, air)));
    return bitsOf(d, hn::Or(liquid, hn::And(hn::Lt(ready, all(d, flame)), besideAir)));
}

bool flowRow(Grid& grid, int y, int way) {
    const int lanes = static_cast<int>(hn::Lanes(Wide()));
    const int width = grid.width();
    bool any = false;
    int next = way > 0 ? width - 1 : 0;
    // A drop that runs makes room for the one behind it, which the bits couldn't foresee.
    const auto visit = [&](int x) {
        if ((next - x) * way < 0) {
            return;
        }
        next = x;
        for (bool ran = true; ran && next >= 0 && next < width; next -= way) {
            ran = flowCell(grid, {next, y}, way);
            any = any || ran;
        }
    };
    // The two ends have no neighbour to load. The last vector may overlap the one before it.
    const bool wide = width >= lanes + 2;
    for (int done = 0; done < (wide ? 1 : width); ++done) {
        visit(way > 0 ? width - 1 - done : done);
    }
    for (int done = 1; wide && done < width - 1; done += lanes) {
        const int along = std::min(done, width - 1 - lanes);
        const int start = way > 0 ? width - along - lanes : along;
        for (std::uint64_t bits = mayRun(&grid.row(y)[static_cast<std::size_t>(start)], way);
             bits != 0;) {
            const int bit = way > 0 ? 63 - std::countl_zero(bits) : std::countr_zero(bits);
            bits ^= std::uint64_t{1} << static_cast<unsigned>(bit);
            visit(start + bit);
        }
    }
    visit(way > 0 ? 0 : width - 1);
    return any;
}

/// Returns whether the row has fire in it.
bool clearFlags(std::span<std::uint8_t> row) {
    const Wide d;
    auto burning = hn::FirstN(d, 0);
    std::size_t x = 0;
    for (; x + hn::Lanes(d) <= row.size(); x += hn::Lanes(d)) {
        const auto cells = hn::AndNot(all(d, hasMoved), load(d, &row[x]));
        store(cells, d, &row[x]);
        burning = hn::Or(burning, areAlight(d, materialsOf(d, cells)));
    }
    bool any = !hn::AllFalse(d, burning);
    for (std::uint8_t& cell : row.subspan(x)) {
        cell &= materialBits | headsRight;
        any = any || isAlight(cell);
    }
    return any;
}

class Sweep {
public:
    Sweep(Grid& grid, Wakefulness& awake, const Dice& dice)
        : grid_(&grid), rows_(awake.rows), dice_(&dice) {}

    /// A row's neighbours may be able to move now, too.
    void noteChange(int y) {
        for (int near = std::max(0, y - 1); near <= std::min(y + 1, grid_->height() - 1); ++near) {
            state(near) |= Wakefulness::mayFall | Wakefulness::maySlide | Wakefulness::mayFlow;
        }
        state(y) |= Wakefulness::changed;
    }

    void fall() {
        for (int y = grid_->height() - 2; y >= 0; --y) {
            if (takes(y, Wakefulness::mayFall) &&
                sinkRow<true>(pairsOf(y, 0), Coins(*dice_, Toss::fall, y))) {
                noteChange(y);
                noteChange(y + 1);
            }
        }
    }

    void slide() {
        for (int y = grid_->height() - 2; y >= 0; --y) {
            // Besides sand, only air and gases slide, and those only through a gas.
            if (!takes(y, Wakefulness::maySlide) ||
                !(contentsOf(grid_->row(y)).restingGrain || contentsOf(grid_->row(y + 1)).gas)) {
                continue;
            }
            const int first = firstWay(*dice_, Toss::slideSide, y);
            for (const int way : {first, -first}) {
                if (sinkRow<false>(pairsOf(y, way), Coins(*dice_, slideToss(way), y))) {
                    noteChange(y);
                    noteChange(y + 1);
                }
            }
        }
    }

    void flow() {
        for (int y = grid_->height() - 1; y >= 0; --y) {
            if (!takes(y, Wakefulness::mayFlow) || !contentsOf(grid_->row(y)).restingFluid) {
                continue;
            }
            const int first = firstWay(*dice_, Toss::flowSide, y);
            for (const int way : {first, -first}) {
                if (flowRow(*grid_, y, way)) {
                    noteChange(y);
                }
            }
        }
    }

    void burn() {
        for (int y = 0; y < grid_->height(); ++y) {
            if ((state(y) & Wakefulness::changed) != 0) {
                noteChange(y); // Without its flag, a cell may move again.
                takes(y, Wakefulness::changed | Wakefulness::alight);
                state(y) |= clearFlags(grid_->row(y)) ? Wakefulness::alight : std::uint8_t{0};
            }
        }
        std::vector<std::pair<Cell, std::uint8_t>> changes;
        for (int y = 0; y < grid_->height(); ++y) {
            for (int x = 0; (state(y) & Wakefulness::alight) != 0 && x < grid_->width(); ++x) {
                if (isAlight(grid_->at({x, y}))) {
                    reactAround({x, y}, changes);
                }
            }
        }
        for (const auto& [cell, value] : changes) {
            grid_->put(cell, value);
            noteChange(cell.y);
        }
    }

private:
    std::uint8_t& state(int y) { return rows_[static_cast<std::size_t>(y)]; }

    /// Whether a row is awake for a pass. It then sleeps, unless the pass notes a change.
    bool takes(int y, unsigned pass) {
        return (std::exchange(state(y), static_cast<std::uint8_t>(state(y) & ~pass)) & pass) != 0;
    }

    [[nodiscard]] Pairs pairsOf(int y, int way) const {
        return {grid_->row(y).data() + (way < 0 ? 1 : 0),
                grid_->row(y + 1).data() + (way > 0 ? 1 : 0),
                static_cast<std::size_t>(grid_->width() - std::abs(way))};
    }

    // Only fire and its neighbours can react. One that is asked twice gives the same answer.
    void reactAround(Cell burning, std::vector<std::pair<Cell, std::uint8_t>>& changes) const {
        const auto [x, y] = burning;
        for (const Cell cell :
             {burning, Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (grid_->contains(cell) && (cell == burning || !isAlight(grid_->at(cell)))) {
                if (const std::uint8_t next = burnt(*grid_, cell, *dice_);
                    next != grid_->at(cell)) {
                    changes.emplace_back(cell, next);
                }
            }
        }
    }

    Grid* grid_;
    std::span<std::uint8_t> rows_;
    const Dice* dice_;
};

void advanceLanes(Grid& grid, Wakefulness& awake, Material poured, int spout, const Dice& dice) {
    if (hn::Lanes(Wide()) < 8) {
        advance(grid, poured, spout, dice, noTrace);
        awake.wakeAll(grid);
        return;
    }
    Sweep sweep(grid, awake, dice);
    if (pour(grid, poured, spout, dice)) {
        sweep.noteChange(0);
    }
    sweep.fall();
    sweep.slide();
    sweep.flow();
    sweep.burn();
}

void countLanes(const Grid& grid, Census& census) {
    const Wide d;
    for (int y = 0; y < grid.height(); ++y) {
        const std::span row = grid.row(y);
        std::size_t x = 0;
        for (; x + hn::Lanes(d) <= row.size(); x += hn::Lanes(d)) {
            const auto materials = materialsOf(d, load(d, &row[x]));
            if (hn::AllTrue(d, hn::Eq(materials, all(d, air)))) {
                continue;
            }
            for (unsigned material = 0; material <= wall; ++material) {
                census.counts[material] += static_cast<std::int64_t>(
                    hn::CountTrue(d, hn::Eq(materials, all(d, material))));
            }
            // The sum of the places of the bits, one binary digit of the place at a time.
            const std::uint64_t grains = bitsOf(d, hn::Eq(materials, all(d, grain)));
            std::int64_t places = 0;
            for (const std::uint64_t digit :
                 {0xffffffff00000000U, 0xffff0000ffff0000U, 0xff00ff00ff00ff00U,
                  0xf0f0f0f0f0f0f0f0U, 0xccccccccccccccccU, 0xaaaaaaaaaaaaaaaaU}) {
                places = 2 * places + static_cast<std::int64_t>(hwy::PopCount(grains & digit));
            }
            census.sumOfGrainColumns +=
                places + static_cast<std::int64_t>(x * hwy::PopCount(grains));
        }
        for (; x < row.size(); ++x) {
            ++census.counts[materialOf(row[x])];
            census.sumOfGrainColumns +=
                materialOf(row[x]) == grain ? static_cast<std::int64_t>(x) : 0;
        }
    }
}

} // namespace
} // namespace simcore::sand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore::sand {

HWY_EXPORT(advanceLanes);
HWY_EXPORT(countLanes);

void advanceQuickly(Grid& grid, Wakefulness& awake, Material poured, int spout, const Dice& dice) {
    HWY_DYNAMIC_DISPATCH(advanceLanes)(grid, awake, poured, spout, dice);
}

Census censusOf(const Grid& grid) {
    Census census;
    HWY_DYNAMIC_DISPATCH(countLanes)(grid, census);
    return census;
}

} // namespace simcore::sand
#endif
