// One mover, and how many of them are stored.
#pragma once

#include <simcore/geometry.h>

#include <cstdint>
#include <vector>

namespace simcore::forces {

struct Mover {
    double mass = 1;
    Vec2 position;
    Vec2 velocity;
    std::int64_t bounces = 0;

    [[nodiscard]] double radius() const { return 2 * mass; }
    [[nodiscard]] double speed() const { return length(velocity); }
};

/// Many movers, stored as one array for each of their numbers. A processor can then load the same
/// number of several movers with one instruction.
struct MoverArrays {
    std::vector<double> mass;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> vx;
    std::vector<double> vy;
    std::vector<std::int64_t> bounces;

    MoverArrays() = default;
    explicit MoverArrays(std::size_t count)
        : mass(count), x(count), y(count), vx(count), vy(count), bounces(count) {}

    [[nodiscard]] std::size_t size() const { return mass.size(); }
    [[nodiscard]] Mover get(std::size_t i) const {
        return {mass[i], {x[i], y[i]}, {vx[i], vy[i]}, bounces[i]};
    }
    void set(std::size_t i, const Mover& mover) {
        mass[i] = mover.mass;
        x[i] = mover.position.x;
        y[i] = mover.position.y;
        vx[i] = mover.velocity.x;
        vy[i] = mover.velocity.y;
        bounces[i] = mover.bounces;
    }
    static void fields(auto& self, auto& visit) {
        visit(self.mass, self.x, self.y, self.vx, self.vy, self.bounces);
    }
};

} // namespace simcore::forces
