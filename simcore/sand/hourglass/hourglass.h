// An hourglass: sand between walls that narrow at 45° to a neck.
//
// The rule, in holes.h, follows the empty cells and not the grains. Each hole takes a grain from
// the row above: a random one of those nearby that can't fall, or else the one straight above it.
// So the holes that enter at the neck wander up through the sand, and the whole surface slumps.
//
//     flow = (grains above the neck before a step) − (grains above the neck after it)
//
// Each cell of the neck takes one grain a step, whatever rests on that grain. So the flow equals
// the width of the neck, and doesn't depend on how much sand is left.
#pragma once

#include "sand/grid_model.h"
#include "sand/hourglass/holes.h"

namespace simcore::sand {

struct Hourglass final : ModelOf<Hourglass, GridModel> {
    static constexpr int bulbWidth = 32; ///< From the edge of the neck to the side of the grid
    static constexpr int bulbHeight = 48;
    static constexpr int neckRow = bulbHeight;

    // Parameters
    bool isTurnedOver = false;
    int neckWidth = 1;
    double fill = 0; ///< The share of the upper bulb that starts with sand

    // Measurements
    double flow = 0;

    static void fields(auto& self, auto& visit) { visit(self.grid, self.flow); }

    void step(const Dice& dice, auto& trace) {
        const double before = grainsAbove();
        fillHoles(grid, dice, trace);
        flow = before - grainsAbove();
    }
    void advance(const Dice& dice) override { step(dice, noTrace); }

    // hourglass.cpp
    void start(const Dice& dice) override;
    void buildWalls();
    void fillUpperBulb();
    void turnOver();
    void paintBetweenWalls(const Paint& stroke, std::uint8_t value);
    void paintSand(const Paint& stroke) { paintBetweenWalls(stroke, content::sand); }
    void erase(const Paint& stroke) { paintBetweenWalls(stroke, content::empty); }
    [[nodiscard]] double grains() const;
    [[nodiscard]] double grainsAbove() const;
    [[nodiscard]] double grainsBelow() const { return grains() - grainsAbove(); }
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::sand
