// One flake, and the pool that stores all of them. Their rule is in snowfall.h.
#pragma once

#include "engine/columns.h"

namespace simcore::snow {

struct Flake {
    Vec3 position;
    Vec3 velocity;
    double life = 0;      ///< The time until its next birth.
    bool visible = false; ///< False until its first birth.
};

/// Holds an array for each member of Flake. A step computes with doubles, but positions and
/// velocities are stored as floats.
struct Pool {
    Columns positions;
    Columns velocities;
    std::vector<double> life; ///< As a float, its rounding could move a birth to another step.
    std::vector<std::uint8_t> visible;

    explicit Pool(std::size_t count)
        : positions(count), velocities(count), life(count), visible(count) {}

    [[nodiscard]] std::size_t size() const { return life.size(); }
    [[nodiscard]] Flake get(std::size_t i) const {
        return {positions.get(i), velocities.get(i), life[i], visible[i] != 0};
    }
    void set(std::size_t i, const Flake& flake) {
        positions.set(i, flake.position);
        velocities.set(i, flake.velocity);
        life[i] = flake.life;
        visible[i] = flake.visible ? 1 : 0;
    }
    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.life, self.visible);
    }
};

} // namespace simcore::snow
