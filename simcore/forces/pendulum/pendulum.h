// A pendulum of one or two links. A link is a rigid, weightless rod with a point mass, the bob,
// at its end. With one link,
//
//     α = −(g / l) sin θ − c ω
//
//     θ   the rod's angle from the vertical    l   the length of the rod
//     ω   its angular velocity, θ′             m   the mass of the bob
//     α   its angular acceleration, θ″         g   the acceleration of free fall
//                                              c   the rate of damping
//
// With two links, 1 is the upper and 2 the lower, and each pulls on the other. With δ = θ₁ − θ₂
// and μ = m₂ / (m₁ + m₂), Lagrange's equations are
//
//     l₁α₁ + μ cos δ · l₂α₂ = −g sin θ₁ − μ l₂ ω₂² sin δ
//     cos δ · l₁α₁ + l₂α₂   = −g sin θ₂ + l₁ ω₁² sin δ
//
// They are linear in l₁α₁ and l₂α₂, with the determinant 1 − μ cos² δ, so Cramer's rule solves
// them. Damping then takes c ω from each α.
#pragma once

#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "forces/lap_timer.h"
#include "forces/tolerance.h"

namespace simcore::forces {

struct Link {
    double length = 1;     ///< l
    double mass = 1;       ///< m
    double startAngle = 0; ///< θ at the start, in degrees
};

struct Links {
    int count = 1;
    Link upper;
    Link lower;         ///< Plays no part if the count is 1.
    double gravity = 0; ///< g
    double damping = 0; ///< c
};

/// The two angles are the generalised coordinates that the integrator moves. In the position
/// (θ), the velocity (ω) and the acceleration (α), x is the upper link's and y the lower link's.
using Swing = State<Vec2>;

inline Vec2 angularAcceleration(const Links& links, const Swing& now) {
    const auto [theta1, theta2] = now.position;
    const auto [omega1, omega2] = now.velocity;
    const double l1 = links.upper.length;
    const double g = links.gravity;
    const double c = links.damping;
    if (links.count == 1) {
        // [oneLink] Only the part of the weight across
        // the rod can swing it.
        return {-g / l1 * portable::sin(theta1) - c * omega1, 0};
    }

    // [twoLinks] Lagrange's equations, with δ = θ₁ − θ₂:
    //   l₁α₁ + μ cos δ · l₂α₂ = first
    //   cos δ · l₁α₁ + l₂α₂ = second
    const double l2 = links.lower.length;
    const double mu = links.lower.mass / (links.upper.mass + links.lower.mass);
    const auto [cos, sin] = portable::direction(theta1 - theta2);
    const double first = -g * portable::sin(theta1) - mu * l2 * omega2 * omega2 * sin;
    const double second = -g * portable::sin(theta2) + l1 * omega1 * omega1 * sin;
    const double determinant = 1 - mu * cos * cos;
    const double alpha1 = (first - mu * cos * second) / determinant / l1;
    const double alpha2 = (second - cos * first) / determinant / l2;
    return {alpha1 - c * omega1, alpha2 - c * omega2};
}

inline auto lawOf(const Links& links) {
    return [links](const Swing& at, double /*later*/) { return angularAcceleration(links, at); };
}

/// The unit vector along a rod. At the angle 0 it points straight down.
inline Vec2 alongRod(double angle) { return {portable::sin(angle), -portable::cos(angle)}; }

/// The rod turned a quarter turn anticlockwise. Its bob moves this way when its angle grows.
inline Vec2 acrossRod(Vec2 rod) { return quarterTurn(rod); }

class ExactSwing;

struct Pendulum final : ModelOf<Pendulum> {
    // Parameters
    Links links;
    Integrator method{};
    bool showsExact = true;
    double dt = 0;

    // State
    Swing swing;
    std::int64_t steps = 0;

    // Measurements. The exact solution starts from the state after the user's last edit.
    LapTimer laps;
    double releaseAngle = 0; ///< noValue if the pendulum was not at rest then.
    double releaseTime = 0;
    ToleranceRecord tolerance;

    static void fields(auto& self, auto& visit) {
        visit(self.swing, self.steps, self.laps, self.releaseAngle, self.releaseTime,
              self.tolerance);
    }

    void step(auto& trace) {
        const auto measure = [this](const SubStep<Vec2>& subStep) {
            measurePeriod(subStep);
            return true;
        };
        const auto [end, metTolerance] =
            integrateWatched(method, swing, dt, lawOf(links), trace, measure);
        swing = end;
        tolerance.note(metTolerance);
        ++steps;
    }

    [[nodiscard]] double upperAngle() const { return swing.position.x; }
    [[nodiscard]] double lowerAngle() const { return swing.position.y; }
    [[nodiscard]] double upperOmega() const { return swing.velocity.x; }
    [[nodiscard]] double lowerOmega() const { return swing.velocity.y; }
    /// The links and their bobs are numbered from the top, starting at 0.
    [[nodiscard]] const Link& link(std::size_t index) const {
        return index == 0 ? links.upper : links.lower;
    }
    [[nodiscard]] std::size_t linkCount() const { return static_cast<std::size_t>(links.count); }
    [[nodiscard]] Entity entityCount() const override { return links.count; }
    [[nodiscard]] double time() const { return static_cast<double>(steps) * dt; }
    [[nodiscard]] Text limitation() const override { return tolerance.warning(); }
    [[nodiscard]] double timeStep() const override { return dt; }
    void advance(const Dice& /*dice*/) override { step(noTrace); }

    // pendulum.cpp
    void start(const Dice& dice) override;
    void drag(const Drag& drag) override;
    void restartMeasurements();
    void measurePeriod(const SubStep<Vec2>& subStep);
    [[nodiscard]] State<Vec2> bob(std::size_t index) const;
    [[nodiscard]] bool hasExactSolution() const;
    [[nodiscard]] ExactSwing exactSwing() const;
    [[nodiscard]] double exactAngle() const;
    [[nodiscard]] double exactPeriod() const;
    [[nodiscard]] double upperAngleInDegrees() const;
    [[nodiscard]] double lowerAngleInDegrees() const;
    [[nodiscard]] double errorInDegrees() const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] double potentialEnergy() const;
    [[nodiscard]] double energy() const { return kineticEnergy() + potentialEnergy(); }
    [[nodiscard]] bool isFinite() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    void place(std::size_t index, const State<Vec3>& state);
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::forces
