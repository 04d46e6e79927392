#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

// The wave equation, μ u″ = T ∂²u/∂x² − μ γ u′ + f, on a string cut into cells.
namespace simcore::waves {

enum class End : std::uint8_t { fixed, free, absorbing };

/// The heights are those of the cells' middles. One more cell beyond each end, a ghost,
/// makes that end behave. So the real cells are those from 1 to cells().
struct Rope {
    std::vector<double> now;
    std::vector<double> before;
    std::vector<double> density;
    double tension = 1;
    double damping = 0;
    double dx = 1;
    double dt = 1;
    End left = End::fixed;
    End right = End::fixed;

    [[nodiscard]] std::size_t cells() const { return now.size() - 2; }
    /// The square of the Courant number c dt / dx: how far a wave gets in a step, in cells.
    [[nodiscard]] double courantSquared(std::size_t i) const {
        return tension / density[i] * (dt * dt) / (dx * dx);
    }
    static void fields(auto& self, auto& visit) { visit(self.now, self.before); }
};

/// A force on one cell.
struct Push {
    std::size_t cell = 0;
    double force = 0;
};

/// What the rule tells a trace.
enum class RopeEvent : std::uint8_t { bent, moved };

inline double ghostAt(End end, double last, double oldLast, double oldGhost, double courant) {
    // [ropeEnds] A fixed end is an upside-down mirror, and a free
    // one a plain mirror. An absorbing one lets the wave walk on.
    if (end == End::absorbing) {
        return oldLast + (courant - 1) / (courant + 1) * (last - oldGhost);
    }
    return end == End::fixed ? -last : last;
}

void advance(Rope& rope, Push push, auto& trace) {
    const std::vector<double>& u = rope.now;
    std::vector<double>& next = rope.before; // Each old height is read once, then reused.
    const double loss = rope.damping * rope.dt / 2;
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        // [ropeBend] Tension straightens the string: it pulls
        // a cell towards the mean of its neighbours.
        const double bend = u[i - 1] - 2 * u[i] + u[i + 1];
        const double drive = i == push.cell ? push.force * rope.dx / rope.tension : 0;
        const double pull = rope.courantSquared(i) * (bend + drive);
        trace(RopeEvent::bent, i, pull);

        // [ropeMove] Keep going, plus the pull. Damping is centred
        // in time, so it doesn't lower the stable Courant number.
        next[i] = (2 * u[i] - (1 - loss) * next[i] + pull) / (1 + loss);
        trace(RopeEvent::moved, i, next[i]);
    }
    const std::size_t n = rope.cells();
    next[0] = ghostAt(rope.left, next[1], u[1], u[0], std::sqrt(rope.courantSquared(1)));
    next[n + 1] = ghostAt(rope.right, next[n], u[n], u[n + 1], std::sqrt(rope.courantSquared(n)));
    std::swap(rope.now, rope.before);
}

} // namespace simcore::waves
