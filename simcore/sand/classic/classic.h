// Grains of sand in a box, under a spout. The scenarios fall, scatter and pile share this model,
// and differ in the rule that a grain follows:
//
//     fall      Move down if the cell below is free.
//     scatter   Pick one of the three cells below at random, and move there if it is free.
//     pile      Fall if possible, and otherwise scatter.
//
// The code of these rules is in sand/scan.h.
#pragma once

#include "sand/grid_model.h"
#include "sand/scan.h"

namespace simcore::sand {

struct GrainTotals {
    std::int64_t count = 0;
    std::int64_t sumOfColumns = 0;

    [[nodiscard]] double meanColumn() const {
        return count > 0 ? static_cast<double>(sumOfColumns) / static_cast<double>(count) : noValue;
    }
};

struct Sandbox final : ModelOf<Sandbox, GridModel> {
    // Parameters
    int width = 1;
    int height = 1;
    double fill = 0; ///< The share of the cells that start with a grain
    Scan scan;

    // Measurements
    int movingGrains = 0; ///< In the last step

    static void fields(auto& self, auto& visit) { visit(self.grid, self.movingGrains); }

    // classic.cpp
    void start(const Dice& dice) override;
    void advance(const Dice& dice) override;
    void paintSand(const Paint& stroke) { fillStroke(stroke, content::sand); }
    void erase(const Paint& stroke) { fillStroke(stroke, content::empty); }
    [[nodiscard]] GrainTotals grainTotals() const;
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;
    [[nodiscard]] std::vector<Vec3> outline() const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::sand
