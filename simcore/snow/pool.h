#pragma once

#include "engine/columns.h"
#include "snow/flake.h"

namespace simcore::snow {

/// The flakes between two steps. A step computes in doubles, and its vectors are kept as floats.
struct Pool {
    Columns positions;
    Columns velocities;
    std::vector<double> life; ///< In a float, rounding would shift the step of a birth.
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

/// Steps one flake by the rule in flake.h.
void advanceOne(Pool& pool, std::size_t i, const Weather& weather, const Dice& dice);
/// The same for all, bit for bit, in vector instructions and on several threads.
void advanceQuickly(Pool& pool, const Weather& weather, const Dice& dice);

} // namespace simcore::snow
