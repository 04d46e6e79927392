// The wave equation on a stretched string. Three scenarios share this rule. The code says "rope",
// because "string" means text in C++.
//
//     μ ∂²u/∂t² = T ∂²u/∂x² − μ γ ∂u/∂t + f
//
//     u   the height of the string at x    γ   the damping rate
//     μ   the mass of one metre            f   the outside force on one metre
//     T   the tension                      c   the speed of a wave, √(T/μ)
//
// The equation assumes small slopes, ∂u/∂x ≪ 1. It is linear, so heights that are exaggerated to be
// seen behave just like small ones.
//
// Cut the string into cells of width Δx, and replace each derivative by a difference. With u₋ and
// u₊ for the neighbours of a cell, u′ for its next height and u° for its previous one:
//
//     ∂²u/∂x² ≈ (u₋ − 2u + u₊) / Δx²
//     ∂²u/∂t² ≈ (u′ − 2u + u°) / Δt²
//     ∂u/∂t   ≈ (u′ − u°) / 2Δt
//
// Put these into the equation, with a force F = f Δx on the cell, and solve for u′:
//
//     u′ = (2u − (1 − d) u° + P) / (1 + d)    where d = γ Δt / 2
//     P  = C² (u₋ − 2u + u₊ + F Δx / T)       where C = c Δt / Δx
//
// The Courant number C says how many cells a wave travels in a step. Above 1 the rule is unstable.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace simcore::waves {

enum class End : std::uint8_t { fixed, free, absorbing };

/// The real cells have the indices 1 to cells(). Beyond each end lies one extra cell, called a
/// ghost cell, whose height is chosen to make that end fixed, free or absorbing.
struct Rope {
    std::vector<double> now;     ///< u, in the middle of each cell
    std::vector<double> before;  ///< u°
    std::vector<double> density; ///< μ
    double tension = 1;          ///< T
    double damping = 0;          ///< γ
    double dx = 1;
    double dt = 1;
    End left = End::fixed;
    End right = End::fixed;
    double leftClamp = 0; ///< The height at which the left end is held, if it is fixed
    double rightClamp = 0;

    static void fields(auto& self, auto& visit) {
        visit(self.now, self.before, self.leftClamp, self.rightClamp);
    }

    [[nodiscard]] std::size_t cells() const { return now.size() - 2; }
    /// The heights of the real cells.
    [[nodiscard]] std::span<const double> heights() const {
        return std::span(now).subspan(1, cells());
    }
    /// The x of the middle of cell i.
    [[nodiscard]] double middleOf(std::size_t i) const {
        return (static_cast<double>(i) - 0.5) * dx;
    }
    /// The real cell that is nearest to x.
    [[nodiscard]] std::size_t cellAt(double x) const {
        return static_cast<std::size_t>(std::clamp(x / dx + 1, 1.0, static_cast<double>(cells())));
    }
    [[nodiscard]] double velocityOf(std::size_t i) const { return (now[i] - before[i]) / dt; }
    [[nodiscard]] double courantSquared(std::size_t i) const {
        return tension / density[i] * (dt * dt) / (dx * dx);
    }
    [[nodiscard]] double courantAt(std::size_t i) const { return std::sqrt(courantSquared(i)); }
};

/// An outside force at one place.
struct PointForce {
    double x = 0;
    double force = 0;

    /// The part F that acts on a cell. The nearest cells share the force so that the odd ones get
    /// as much as the even ones. Otherwise it would start a zigzag.
    [[nodiscard]] double on(const Rope& rope, std::size_t i) const {
        const double distance = std::abs(rope.middleOf(i) - x);
        return distance < 1.5 * rope.dx ? force * std::min(0.5, 0.75 - distance / rope.dx / 2) : 0;
    }
};

/// What the rule tells a trace.
enum class RopeEvent : std::uint8_t { pulled, moved };

/// The new height of a ghost cell. "Last" is the real cell beside it.
inline double ghostHeight(End end, double clamp, double last, double oldLast, double oldGhost,
                          double courant) {
    // [ropeEnds] An absorbing end lets the wave travel on, out
    // of the string. A fixed end mirrors the last cell upside
    // down about its clamp, and a free end mirrors it upright.
    if (end == End::absorbing) {
        return oldLast + (courant - 1) / (courant + 1) * (last - oldGhost);
    }
    return end == End::fixed ? 2 * clamp - last : last;
}

void advance(Rope& rope, PointForce push, auto& trace) {
    const std::vector<double>& u = rope.now;
    // Each new height overwrites the cell's previous one.
    std::vector<double>& next = rope.before;
    const double loss = rope.damping * rope.dt / 2;
    const double dxOverTension = rope.dx / rope.tension;
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        // [ropeBend] Tension straightens the string: it pulls
        // a cell towards the mean of its neighbours.
        const double bend = u[i - 1] - 2 * u[i] + u[i + 1];
        const double drive = push.on(rope, i) * dxOverTension;
        const double pull = rope.courantSquared(i) * (bend + drive);
        trace(RopeEvent::pulled, i, pull);

        // [ropeMove] The cell moves as far as in the last step,
        // plus the pull, less what damping takes away.
        next[i] = (2 * u[i] - (1 - loss) * next[i] + pull) / (1 + loss);
        trace(RopeEvent::moved, i, next[i]);
    }
    const std::size_t n = rope.cells();
    next[0] = ghostHeight(rope.left, rope.leftClamp, next[1], u[1], u[0], rope.courantAt(1));
    next[n + 1] =
        ghostHeight(rope.right, rope.rightClamp, next[n], u[n], u[n + 1], rope.courantAt(n));
    std::swap(rope.now, rope.before);
}

} // namespace simcore::waves
