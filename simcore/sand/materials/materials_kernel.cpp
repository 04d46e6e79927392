// The passes of passes.h in vector instructions. Highway compiles this file once for each kind
// of processor. The plain rule handles rare cases, and the cells left over at the end of a row.
#include "sand/materials/materials_kernel.h"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sand/materials/materials_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::sand::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The bytes are signed, because older processors can compare only signed ones. A vector has at
// most 64 of them, because one random number has coins for 64 cells.
using Wide = hn::CappedTag<std::int8_t, 64>;
using Narrow = hn::CappedTag<std::int8_t, 16>;

template <class D> HWY_INLINE auto broadcast(D d, unsigned value) {
    return hn::Set(d, static_cast<std::int8_t>(value));
}
template <class D> HWY_INLINE auto load(D d, const std::uint8_t* cells) {
    return hn::LoadU(d, reinterpret_cast<const std::int8_t*>(cells));
}
template <class D> HWY_INLINE void store(hn::Vec<D> value, D d, std::uint8_t* cells) {
    hn::StoreU(value, d, reinterpret_cast<std::int8_t*>(cells));
}
template <class D> HWY_INLINE auto materialsOf(D d, hn::Vec<D> cells) {
    return hn::And(cells, broadcast(d, materialBits));
}
template <class D> HWY_INLINE auto areLiquid(D d, hn::Vec<D> materials) {
    return hn::Or(hn::Eq(materials, broadcast(d, water)), hn::Eq(materials, broadcast(d, oil)));
}
template <class D> HWY_INLINE auto areBurning(D d, hn::Vec<D> materials) {
    return hn::Or(hn::Eq(materials, broadcast(d, fire)), hn::Eq(materials, broadcast(d, flame)));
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

/// A row and the one below it, which for sliding is shifted by a cell. x is how far a pass has
/// come.
struct RowPair {
    std::uint8_t* upper;
    std::uint8_t* lower;
    std::size_t count;
    std::size_t x = 0;
    bool couldSwap = false;  ///< Whether any pair could swap with a lucky coin.
    bool onlyAirLeft = true; ///< In the upper row, after falling.
};

template <bool falls, class D> HWY_INLINE void sinkMany(D d, RowPair& pairs, const Coins& coins) {
    auto [uppers, lowers, count, x, couldSwap, onlyAirLeft] = pairs;
    auto notAir = hn::Zero(d);
    for (; x + hn::Lanes(d) <= count; x += hn::Lanes(d)) {
        const auto upper = load(d, uppers + x);
        const auto lower = load(d, lowers + x);
        const auto above = materialsOf(d, upper);
        const auto below = materialsOf(d, lower);
        auto sinks = hn::And(hn::Gt(above, below), hn::Lt(above, broadcast(d, fire)));
        if constexpr (!falls) {
            sinks = hn::AndNot(areLiquid(d, above),
                               hn::And(sinks, hn::Lt(upper, broadcast(d, hasMoved))));
        }
        if (hn::AllFalse(d, sinks)) {
            notAir = hn::Or(notAir, hn::Xor(upper, broadcast(d, air)));
            continue;
        }
        couldSwap = true;
        const auto needCoin = falls ? hn::AndNot(hn::Eq(below, broadcast(d, air)), sinks) : sinks;
        if (!hn::AllFalse(d, needCoin)) {
            sinks = hn::AndNot(hn::AndNot(headsOf(d, coins, x), needCoin), sinks);
        }
        const auto left = hn::IfThenElse(sinks, lower, upper);
        notAir = hn::Or(notAir, hn::Xor(left, broadcast(d, air)));
        store(left, d, uppers + x);
        store(hn::IfThenElse(sinks, hn::Or(upper, broadcast(d, hasMoved)), lower), d, lowers + x);
    }
    pairs.x = x;
    pairs.couldSwap = couldSwap;
    pairs.onlyAirLeft = onlyAirLeft && hn::AllTrue(d, hn::Eq(notAir, hn::Zero(d)));
}

template <bool falls> RowPair sinkRow(RowPair pairs, const Coins& coins) {
    sinkMany<falls>(Wide(), pairs, coins);
    sinkMany<falls>(Narrow(), pairs, coins);
    for (std::size_t x = pairs.x; x < pairs.count; ++x) {
        if (sinksInto(pairs.upper[x], pairs.lower[x])) {
            pairs.couldSwap = pairs.couldSwap || falls || !isLiquid(pairs.upper[x]);
            (falls ? fallPair : slidePair)(pairs.upper[x], pairs.lower[x], coins.heads(x));
        }
        pairs.onlyAirLeft = pairs.onlyAirLeft && pairs.upper[x] == air;
    }
    return pairs;
}

/// Whether a test is true of any cell. It may also say yes for fewer cells than a vector holds.
template <class Test> HWY_INLINE bool anyCell(std::span<const std::uint8_t> cells, Test test) {
    const Wide d;
    const std::size_t lanes = hn::Lanes(d);
    if (cells.size() < lanes) {
        return true;
    }
    for (std::size_t x = 0; x + lanes < cells.size(); x += lanes) {
        if (!hn::AllFalse(d, test(load(d, &cells[x])))) {
            return true;
        }
    }
    return !hn::AllFalse(d, test(load(d, &cells[cells.size() - lanes])));
}

// What a row holds decides whether a pass can skip it. Resting cells haven't moved yet.
struct IsRestingGrain {
    HWY_INLINE auto operator()(hn::Vec<Wide> cells) const {
        return hn::Eq(hn::AndNot(broadcast(Wide(), movesRight), cells), broadcast(Wide(), grain));
    }
};
struct IsRestingLiquid {
    HWY_INLINE auto operator()(hn::Vec<Wide> cells) const {
        return areLiquid(Wide(), hn::AndNot(broadcast(Wide(), movesRight), cells));
    }
};
struct IsLighterThanAir {
    HWY_INLINE auto operator()(hn::Vec<Wide> cells) const {
        return hn::Lt(materialsOf(Wide(), cells), broadcast(Wide(), air));
    }
};

/// Has a bit set for each cell of a vector that faces in the direction dx and has room beside it.
std::uint64_t mayFlowBits(const std::uint8_t* cells, int dx) {
    const Wide d;
    const auto unmoved = hn::Xor(load(d, cells), broadcast(d, dx > 0 ? movesRight : 0U));
    const auto left = materialsOf(d, load(d, cells - 1));
    const auto right = materialsOf(d, load(d, cells + 1));
    const auto liquid = hn::And(areLiquid(d, unmoved), hn::Gt(unmoved, hn::Min(left, right)));
    const auto besideAir =
        hn::Or(hn::Eq(left, broadcast(d, air)), hn::Eq(right, broadcast(d, air)));
    return bitsOf(d, hn::Or(liquid, hn::And(hn::Lt(unmoved, broadcast(d, flame)), besideAir)));
}

bool flowRow(Grid& grid, int y, int dx) {
    const int lanes = static_cast<int>(hn::Lanes(Wide()));
    const int width = grid.width();
    bool any = false;
    int next = dx > 0 ? width - 1 : 0;
    // A drop that runs makes room for the one behind it. The bits were computed before that, so
    // keep visiting the cells behind for as long as they move.
    const auto visit = [&](int x) {
        if ((next - x) * dx < 0) {
            return;
        }
        next = x;
        for (bool ran = true; ran && next >= 0 && next < width; next -= dx) {
            ran = flowCell(grid, {next, y}, dx);
            any = any || ran;
        }
    };
    // The first and last cell each lack a neighbour, so they are visited singly. The last vector
    // may overlap the one before it.
    const bool wide = width >= lanes + 2;
    for (int done = 0; done < (wide ? 1 : width); ++done) {
        visit(dx > 0 ? width - 1 - done : done);
    }
    for (int done = 1; wide && done < width - 1; done += lanes) {
        const int along = std::min(done, width - 1 - lanes);
        const int start = dx > 0 ? width - along - lanes : along;
        for (std::uint64_t bits = mayFlowBits(&grid.row(y)[static_cast<std::size_t>(start)], dx);
             bits != 0;) {
            const int bit = dx > 0 ? 63 - std::countl_zero(bits) : std::countr_zero(bits);
            bits ^= std::uint64_t{1} << static_cast<unsigned>(bit);
            visit(start + bit);
        }
    }
    visit(dx > 0 ? 0 : width - 1);
    return any;
}

template <class D> HWY_INLINE auto areOpen(D d, hn::Vec<D> cells) {
    return hn::Or(hn::Lt(materialsOf(d, cells), broadcast(d, oil)),
                  hn::Gt(cells, broadcast(d, hasMoved - 1)));
}
template <class D> HWY_INLINE auto areResting(D d, hn::Vec<D> cells, Material liquid) {
    return hn::Eq(hn::AndNot(broadcast(d, movesRight), cells), broadcast(d, liquid));
}

/// The same as runsOf. A run begins wherever a cell's medium differs from that on its left.
std::vector<Run> runsInLanes(std::span<const std::uint8_t> row, Material liquid) {
    const Wide d;
    const int width = static_cast<int>(row.size());
    std::vector<Run> runs{{0, width, mediumOf(row[0], liquid)}};
    const auto beginRun = [&](std::size_t x) {
        runs.back().end = static_cast<int>(x);
        runs.push_back({static_cast<int>(x), width, mediumOf(row[x], liquid)});
    };
    std::size_t x = 1;
    for (; x + hn::Lanes(d) <= row.size(); x += hn::Lanes(d)) {
        const auto here = load(d, &row[x]);
        const auto left = load(d, &row[x - 1]);
        const auto differs =
            hn::Or(hn::Xor(areOpen(d, here), areOpen(d, left)),
                   hn::Xor(areResting(d, here, liquid), areResting(d, left, liquid)));
        for (std::uint64_t bits = bitsOf(d, differs); bits != 0; bits &= bits - 1) {
            beginRun(x + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }
    for (; x < row.size(); ++x) {
        if (mediumOf(row[x], liquid) != runs.back().medium) {
            beginRun(x);
        }
    }
    return runs;
}

/// Adds the resting cells of a liquid that have their roof in row y. Returns whether that row has
/// any wood or wall.
bool addCellsUnderRoof(const Grid& grid, int y, Material liquid, std::vector<Cell>& roofed) {
    const Wide d;
    const std::span upper = grid.row(y);
    const std::span lower = grid.row(y + 1);
    bool any = false;
    std::size_t x = 0;
    for (; x + hn::Lanes(d) <= upper.size(); x += hn::Lanes(d)) {
        const auto roofs = hn::Gt(materialsOf(d, load(d, &upper[x])), broadcast(d, fire));
        if (hn::AllFalse(d, roofs)) {
            continue;
        }
        any = true;
        const auto under = hn::And(roofs, areResting(d, load(d, &lower[x]), liquid));
        for (std::uint64_t bits = bitsOf(d, under); bits != 0; bits &= bits - 1) {
            roofed.push_back({static_cast<int>(x) + std::countr_zero(bits), y + 1});
        }
    }
    for (; x < upper.size(); ++x) {
        any = any || isRoof(upper[x]);
        if (isRoof(upper[x]) && mediumOf(lower[x], liquid) == Medium::liquid) {
            roofed.push_back({static_cast<int>(x), y + 1});
        }
    }
    return any;
}

/// Clears hasMoved in every cell. Returns whether the row has fire in it.
bool clearFlags(std::span<std::uint8_t> row) {
    const Wide d;
    auto burning = hn::FirstN(d, 0);
    std::size_t x = 0;
    for (; x + hn::Lanes(d) <= row.size(); x += hn::Lanes(d)) {
        const auto cells = hn::AndNot(broadcast(d, hasMoved), load(d, &row[x]));
        store(cells, d, &row[x]);
        burning = hn::Or(burning, areBurning(d, materialsOf(d, cells)));
    }
    bool any = !hn::AllFalse(d, burning);
    for (std::uint8_t& cell : row.subspan(x)) {
        cell &= materialBits | movesRight;
        any = any || isBurning(cell);
    }
    return any;
}

/// The passes of one step, which skip the rows that are not active.
class FastPasses {
public:
    FastPasses(Grid& grid, ActiveRows& active, const Dice& dice)
        : grid_(&grid), rows_(active.rows), mayHoldGas_(&active.mayHoldGas), dice_(&dice),
          isInFreeFall_(active.rows.size()) {
        *mayHoldGas_ = *mayHoldGas_ && anyCell(grid.cells(), IsLighterThanAir());
    }

    /// Activates a row that has changed, and also the rows next to it, whose cells may now move.
    void noteChange(int y) {
        for (int row = std::max(0, y - 1); row <= std::min(y + 1, grid_->height() - 1); ++row) {
            flagsOf(row) |= ActiveRows::mayFall | ActiveRows::maySlide | ActiveRows::mayFlow;
        }
        flagsOf(y) |= ActiveRows::changed;
    }

    void fall() {
        for (int y = grid_->height() - 2; y >= 0; --y) {
            if (!takeFlag(y, ActiveRows::mayFall)) {
                continue;
            }
            const RowPair done = sinkRow<true>(pairsOf(y, 0), Coins(*dice_, Purpose::fall, y));
            if (done.couldSwap) {
                noteChange(y);
                noteChange(y + 1);
            }
            isInFreeFall_[static_cast<std::size_t>(y)] = done.onlyAirLeft;
        }
    }

    void slide() {
        for (int y = grid_->height() - 2; y >= 0; --y) {
            // Besides sand, only air and gases slide, and those only through a gas.
            if (!takeFlag(y, ActiveRows::maySlide) ||
                !(hasResting(y, IsRestingGrain()) || hasGas(y + 1))) {
                continue;
            }
            const int first = firstDirection(*dice_, Purpose::slideSide, y);
            for (const int dx : {first, -first}) {
                if (sinkRow<false>(pairsOf(y, dx), Coins(*dice_, slidePurpose(dx), y)).couldSwap) {
                    noteChange(y);
                    noteChange(y + 1);
                }
            }
        }
    }

    void level(Material liquid) {
        std::vector<Cell> roofed;
        for (int y = 0; y + 1 < grid_->height(); ++y) {
            // No pass makes wood or walls, so a row without them needn't be searched again.
            if (takeFlag(y, ActiveRows::mayBeRoof) &&
                addCellsUnderRoof(*grid_, y, liquid, roofed)) {
                flagsOf(y) |= ActiveRows::mayBeRoof;
            }
        }
        for (const Transfer& transfer : findTransfers(*grid_, liquid, roofed, runsInLanes)) {
            carryOut(*grid_, transfer);
            const auto& [from, to] = transfer;
            for (const Cell cell : {from.top, from.topOfOil(), to.overTop(), to.overOil()}) {
                noteChange(cell.y);
                isInFreeFall_[static_cast<std::size_t>(cell.y)] = false;
            }
        }
    }

    void flow() {
        for (int y = grid_->height() - 1; y >= 0; --y) {
            if (!takeFlag(y, ActiveRows::mayFlow) ||
                !(hasResting(y, IsRestingLiquid()) || hasGas(y))) {
                continue;
            }
            const int first = firstDirection(*dice_, Purpose::flowSide, y);
            for (const int dx : {first, -first}) {
                if (flowRow(*grid_, y, dx)) {
                    noteChange(y);
                }
            }
        }
    }

    void react() {
        for (int y = 0; y < grid_->height(); ++y) {
            if ((flagsOf(y) & ActiveRows::changed) != 0) {
                noteChange(y); // Without its flag, a cell may move again.
                takeFlag(y, ActiveRows::changed | ActiveRows::burning);
                flagsOf(y) |= clearFlags(grid_->row(y)) ? ActiveRows::burning : std::uint8_t{0};
            }
        }
        std::vector<std::pair<Cell, std::uint8_t>> changes;
        for (int y = 0; y < grid_->height(); ++y) {
            for (int x = 0; (flagsOf(y) & ActiveRows::burning) != 0 && x < grid_->width(); ++x) {
                if (isBurning(grid_->at({x, y}))) {
                    reactAround({x, y}, changes);
                }
            }
        }
        for (const auto& [cell, value] : changes) {
            grid_->put(cell, value);
            *mayHoldGas_ = true;
            noteChange(cell.y);
        }
    }

private:
    std::uint8_t& flagsOf(int y) { return rows_[static_cast<std::size_t>(y)]; }

    [[nodiscard]] bool hasResting(int y, auto kind) const {
        return !isInFreeFall_[static_cast<std::size_t>(y)] && anyCell(grid_->row(y), kind);
    }

    [[nodiscard]] bool hasGas(int y) const {
        return *mayHoldGas_ && anyCell(grid_->row(y), IsLighterThanAir());
    }

    /// Returns whether a row has a flag, and clears it. noteChange sets it again if need be.
    bool takeFlag(int y, unsigned pass) {
        return (std::exchange(flagsOf(y), static_cast<std::uint8_t>(flagsOf(y) & ~pass)) & pass) !=
               0;
    }

    [[nodiscard]] RowPair pairsOf(int y, int dx) const {
        return {grid_->row(y).data() + (dx < 0 ? 1 : 0),
                grid_->row(y + 1).data() + (dx > 0 ? 1 : 0),
                static_cast<std::size_t>(grid_->width() - std::abs(dx))};
    }

    // Only fire and its neighbours can react. A cell between two fires is computed twice, which is
    // harmless, because it gets the same random number both times.
    void reactAround(Cell burning, std::vector<std::pair<Cell, std::uint8_t>>& changes) const {
        const auto [x, y] = burning;
        for (const Cell cell :
             {burning, Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (grid_->contains(cell) && (cell == burning || !isBurning(grid_->at(cell)))) {
                if (const std::uint8_t next = afterReaction(*grid_, cell, *dice_);
                    next != grid_->at(cell)) {
                    changes.emplace_back(cell, next);
                }
            }
        }
    }

    Grid* grid_;
    std::span<std::uint8_t> rows_;
    bool* mayHoldGas_;
    const Dice* dice_;
    /// For each row, whether all in it but air has arrived in this step, and so is not at rest.
    std::vector<bool> isInFreeFall_;
};

void runPassesInLanes(Grid& grid, ActiveRows& active, Material poured, int spoutWidth,
                      const Dice& dice) {
    if (hn::Lanes(Wide()) < 8) {
        runPasses(grid, poured, spoutWidth, dice, noTrace);
        active.activateAll(grid);
        return;
    }
    FastPasses passes(grid, active, dice);
    if (pour(grid, poured, spoutWidth, dice)) {
        passes.noteChange(0);
    }
    passes.fall();
    passes.slide();
    if (const std::optional<Material> liquid = liquidToLevel(dice.step())) {
        passes.level(*liquid);
    }
    passes.flow();
    passes.react();
}

void countLanes(const Grid& grid, MaterialCounts& totals) {
    const Wide d;
    for (int y = 0; y < grid.height(); ++y) {
        const std::span row = grid.row(y);
        std::size_t x = 0;
        for (; x + hn::Lanes(d) <= row.size(); x += hn::Lanes(d)) {
            const auto materials = materialsOf(d, load(d, &row[x]));
            if (hn::AllTrue(d, hn::Eq(materials, broadcast(d, air)))) {
                continue;
            }
            for (unsigned material = 0; material <= wall; ++material) {
                totals.counts[material] += static_cast<std::int64_t>(
                    hn::CountTrue(d, hn::Eq(materials, broadcast(d, material))));
            }
            // Add up the positions of the set bits. Each mask picks the positions that have a 1 in
            // one binary digit, from the digit worth 32 down to the digit worth 1.
            const std::uint64_t grains = bitsOf(d, hn::Eq(materials, broadcast(d, grain)));
            std::int64_t places = 0;
            for (const std::uint64_t digit :
                 {0xffffffff00000000U, 0xffff0000ffff0000U, 0xff00ff00ff00ff00U,
                  0xf0f0f0f0f0f0f0f0U, 0xccccccccccccccccU, 0xaaaaaaaaaaaaaaaaU}) {
                places = 2 * places + static_cast<std::int64_t>(hwy::PopCount(grains & digit));
            }
            totals.sumOfGrainColumns +=
                places + static_cast<std::int64_t>(x * hwy::PopCount(grains));
        }
        for (; x < row.size(); ++x) {
            ++totals.counts[materialOf(row[x])];
            totals.sumOfGrainColumns +=
                materialOf(row[x]) == grain ? static_cast<std::int64_t>(x) : 0;
        }
    }
}

std::int64_t countOneInLanes(const Grid& grid, Material material) {
    const Wide d;
    const std::span cells = grid.cells();
    std::size_t count = 0;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= cells.size(); i += hn::Lanes(d)) {
        count +=
            hn::CountTrue(d, hn::Eq(materialsOf(d, load(d, &cells[i])), broadcast(d, material)));
    }
    return static_cast<std::int64_t>(count) +
           std::ranges::count(cells.subspan(i), material, materialOf);
}

} // namespace
} // namespace simcore::sand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore::sand {

HWY_EXPORT(runPassesInLanes);
HWY_EXPORT(countLanes);
HWY_EXPORT(countOneInLanes);

void runPassesQuickly(Grid& grid, ActiveRows& active, Material poured, int spoutWidth,
                      const Dice& dice) {
    HWY_DYNAMIC_DISPATCH(runPassesInLanes)(grid, active, poured, spoutWidth, dice);
}

MaterialCounts countMaterials(const Grid& grid) {
    MaterialCounts totals;
    HWY_DYNAMIC_DISPATCH(countLanes)(grid, totals);
    return totals;
}

std::int64_t countMaterial(const Grid& grid, Material material) {
    return HWY_DYNAMIC_DISPATCH(countOneInLanes)(grid, material);
}

} // namespace simcore::sand
#endif
