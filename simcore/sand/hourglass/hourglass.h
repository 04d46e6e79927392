// An hourglass: sand between walls that narrow at 45° to a neck.
//
// A grain moves down if it can. Otherwise it picks one of the three cells below at random, and
// moves there if that cell is free. This is the rule "pile" of sand/scan.h.
//
//     flow = (grains above the neck before a step) − (grains above the neck after it)
//
// A grain can't feel the grains that rest on it, so the flow depends on the width of the neck,
// and not on how much sand is left.
#pragma once

#include "sand/grid_model.h"
#include "sand/scan.h"

namespace simcore::sand {

struct Hourglass final : ModelOf<Hourglass, GridModel> {
    static constexpr int bulbWidth = 32; ///< From the edge of the neck to the side of the grid
    static constexpr int bulbHeight = 48;
    static constexpr int neckRow = bulbHeight;
    static constexpr Scan scan{.rule = GrainRule::pile, .order = ScanOrder::alternating};

    // Parameters
    bool isTurnedOver = false;
    int neckWidth = 1;
    double fill = 0; ///< The share of the upper bulb that starts with sand

    // Measurements
    double flow = 0;

    static void fields(auto& self, auto& visit) { visit(self.grid, self.flow); }

    void advance(const Dice& dice) override {
        const double before = grainsAbove();
        scanGrid(grid, scan, dice, noTrace);
        flow = before - grainsAbove();
    }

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
