// Sand, liquids, gases and fire in one grid. Each cell holds one material. From light to dense,
// those that move are steam, smoke, flame, air, oil, water and sand. A step is six passes:
//
//     pour    The spout fills its free cells.
//     fall    A cell swaps with a lighter one below it.
//     slide   A cell that didn't fall may swap with a lighter one diagonally below.
//     level   Pressure evens out the surfaces of a liquid in connected vessels.
//     flow    A liquid runs up to 8 cells sideways, and so does a gas under a ceiling.
//     react   Fire spreads to wood and oil, and water puts it out.
//
// No rule tells oil to float or smoke to rise: both follow from denser cells sinking.
//
// The passes are written out in passes.h, and an explained step runs them. An ordinary step runs
// materials_kernel.cpp, which gives the same result faster.
#pragma once

#include "sand/grid_model.h"
#include "sand/materials/materials_kernel.h"

namespace simcore::sand {

enum class Scenery : std::uint8_t { none, blockOfWater, bonfire, uTube };

/// How a material is named and shown.
struct Appearance {
    std::string name; ///< Of its brush and its quantity
    Text label;
    Colour colour = Colour::none;
    char letter = '?'; ///< In the state as text
};

[[nodiscard]] Appearance appearanceOf(Material material);

struct Materials final : ModelOf<Materials, GridModel> {
    // Parameters
    int width = 1;
    int height = 1;
    double fill = 0; ///< The share of the cells that start with sand, water or oil
    Scenery scenery{};
    int spoutWidth = 0;
    Material poured = grain;

    // This only saves work, so it is no part of the state.
    ActiveRows activeRows;

    static void fields(auto& self, auto& visit) { visit(self.grid); }

    void advance(const Dice& dice) override {
        runPassesQuickly(grid, activeRows, poured, spoutWidth, dice);
    }

    // materials.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    void paintMaterial(const Paint& stroke, Material material);
    [[nodiscard]] MaterialCounts materialCounts() const { return countMaterials(grid); }
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::sand
