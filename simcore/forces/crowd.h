#pragma once

#include "forces/mover.h"

#include <vector>

namespace simcore::forces {

/// Many movers as an array for each of their numbers, so that a processor can take several at once.
struct Crowd {
    std::vector<double> mass;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> vx;
    std::vector<double> vy;
    std::vector<std::int64_t> bounces;

    explicit Crowd(std::size_t count)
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

/// Steps one mover by the rule in mover.h. Returns whether its numbers are still tame.
bool advanceOne(Crowd& crowd, std::size_t i, const World& world);
/// The same for all, bit for bit, in vector instructions and on several threads.
bool advanceQuickly(Crowd& crowd, const World& world, std::int64_t step);

} // namespace simcore::forces
