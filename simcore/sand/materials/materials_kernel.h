// A fast version of the passes, and of counting the materials.
#pragma once

#include "sand/materials/passes.h"

#include <array>

namespace simcore::sand {

/// Flags for each row, which say what passes might change it. A pass skips a row without its flag,
/// because there the rule would do nothing, whatever the coins say. So they never affect a result.
struct ActiveRows {
    static constexpr std::uint8_t mayFall = 1;
    static constexpr std::uint8_t maySlide = 2;
    static constexpr std::uint8_t mayFlow = 4;
    static constexpr std::uint8_t changed = 8;    ///< Its cells may have hasMoved set.
    static constexpr std::uint8_t burning = 16;   ///< It holds fire or a flame.
    static constexpr std::uint8_t mayBeRoof = 32; ///< It may hold wood or a wall.

    std::vector<std::uint8_t> rows;
    bool mayHoldGas = true; ///< Anywhere in the grid. Only fire and brushes make any.

    void activateAll(const Grid& grid) {
        rows.assign(static_cast<std::size_t>(grid.height()),
                    mayFall | maySlide | mayFlow | changed | mayBeRoof);
        mayHoldGas = true;
    }
};

/// Gives exactly the same grid as runPasses, but handles many cells at a time.
void runPassesQuickly(Grid& grid, ActiveRows& active, Material poured, int spoutWidth,
                      const Dice& dice);

struct MaterialCounts {
    std::array<std::int64_t, wall + 1> counts{}; ///< By material. The count of air is incomplete.
    std::int64_t sumOfGrainColumns = 0;
};

[[nodiscard]] MaterialCounts countMaterials(const Grid& grid);
/// Faster, where one material is enough.
[[nodiscard]] std::int64_t countMaterial(const Grid& grid, Material material);

} // namespace simcore::sand
