// Stores the flakes of the blizzard. Their rule is in blizzard.h.
#pragma once

#include "engine/columns.h"
#include "engine/integrators.h"

namespace simcore::snow {

/// A step computes with doubles, but positions and velocities are stored as floats.
struct BlizzardFlakes {
    Columns positions;
    Columns velocities;
    std::vector<std::uint8_t> settled; ///< 1 for a flake on the ground, 0 for one in the air.

    explicit BlizzardFlakes(std::size_t count)
        : positions(count), velocities(count), settled(count) {}

    [[nodiscard]] std::size_t size() const { return settled.size(); }
    [[nodiscard]] State<Vec3> get(std::size_t i) const {
        return {positions.get(i), velocities.get(i)};
    }
    void set(std::size_t i, const State<Vec3>& flake) {
        positions.set(i, flake.position);
        velocities.set(i, flake.velocity);
    }
    static void fields(auto& self, auto& visit) {
        visit(self.positions, self.velocities, self.settled);
    }
};

} // namespace simcore::snow
