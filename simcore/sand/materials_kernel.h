#pragma once

#include "sand/passes.h"

#include <array>

namespace simcore::sand {

/// For each row, the passes that might change something in it. It is only a cache: a row that
/// sleeps is one in which the rule would do nothing, whatever the coins say.
struct Wakefulness {
    static constexpr std::uint8_t mayFall = 1;
    static constexpr std::uint8_t maySlide = 2;
    static constexpr std::uint8_t mayFlow = 4;
    static constexpr std::uint8_t changed = 8;
    static constexpr std::uint8_t alight = 16;

    std::vector<std::uint8_t> rows;

    void wakeAll(const Grid& grid) {
        rows.assign(static_cast<std::size_t>(grid.height()),
                    mayFall | maySlide | mayFlow | changed);
    }
};

/// Gives the very bits that advance() in passes.h does, many cells at a time.
void advanceQuickly(Grid& grid, Wakefulness& awake, Material poured, int spout, const Dice& dice);

struct Census {
    std::array<std::int64_t, wall + 1> counts{}; ///< Air is not counted in full.
    std::int64_t sumOfGrainColumns = 0;
};

[[nodiscard]] Census censusOf(const Grid& grid);

} // namespace simcore::sand
