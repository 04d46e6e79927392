// Shallow water in a tank with a wall at each end.
//
//     ∂h/∂t    + ∂(h u)/∂x              = 0               no water is made or lost
//     ∂(hu)/∂t + ∂(h u² + g h²/2)/∂x    = −g h ∂b/∂x      pressure and the bed change its momentum
//
//     h   the depth of the water at x       b   the height of the bed
//     u   its velocity, the same at all     g   the acceleration of free fall
//         depths
//
// Small waves travel at √(g h). The rule is a finite volume method: it cuts the tank into columns
// of width Δx, and works out the flux F, the amount that crosses each face in a second. A column
// then gains what comes in and loses what goes out:
//
//     h′ = h − (F₊ − F₋) Δt / Δx
//
// The same is done for the momentum h u. If each column were flat, waves would soon lose their
// height. So the surface and the velocity have a slope within it, and the flux is taken half a step
// ahead. This is the MUSCL–Hancock method, which is of second order where the water is smooth.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace simcore::waves {

struct Column {
    double depth = 0;    ///< h
    double momentum = 0; ///< h u

    static void fields(auto& self, auto& visit) { visit(self.depth, self.momentum); }

    /// A very thin film counts as dry, which avoids dividing 0 by 0.
    [[nodiscard]] double velocity() const { return depth > 1e-6 ? momentum / depth : 0; }
};

struct Tank {
    std::vector<Column> columns;
    std::vector<double> bed; ///< b under each column
    double dx = 1;
    double gravity = 0; ///< g

    static void fields(auto& self, auto& visit) { visit(self.columns); }

    /// The speed of a wave that travels with the current.
    [[nodiscard]] double signalSpeed(double depth, double velocity) const {
        return std::abs(velocity) + std::sqrt(gravity * depth);
    }
    /// The push of water of this depth on an upright wall, divided by the water's density.
    [[nodiscard]] double pressureForce(double depth) const { return gravity * depth * depth / 2; }
    /// The x of the middle of column i.
    [[nodiscard]] double middleOf(std::size_t i) const {
        return (static_cast<double>(i) + 0.5) * dx;
    }
    /// The height of the surface, b + h.
    [[nodiscard]] double levelOf(std::size_t i) const { return bed[i] + columns[i].depth; }
};

/// The water at one side of a column.
struct Edge {
    double depth = 0;
    double velocity = 0;

    /// A wall acts like water of the same depth that flows the other way.
    [[nodiscard]] Edge mirrored() const { return {depth, -velocity}; }
};

/// How the water varies within a column.
struct Profile {
    double levelRise = 0;    ///< Δh, from its left side to its right side
    double velocityRise = 0; ///< Δu
    Edge left;
    Edge right;
    bool isNearDryGround = false;
};

/// Van Leer's limiter: a mean of the rises towards a column and beyond it, which stays near the
/// smaller one. At a crest or a trough it is 0, so no new ones appear.
inline double limitedRise(double towards, double beyond) {
    return towards * beyond > 0 ? 2 * towards * beyond / (towards + beyond) : 0;
}

inline Profile profileOf(const Tank& tank, std::size_t i, double dt) {
    const std::vector<Column>& columns = tank.columns;
    const std::size_t left = i > 0 ? i - 1 : i;
    const std::size_t right = i + 1 < columns.size() ? i + 1 : i;
    const double h = columns[i].depth;
    const double u = columns[i].velocity();
    const double uLeft = left == i ? -u : columns[left].velocity();
    const double uRight = right == i ? -u : columns[right].velocity();
    const double level = tank.levelOf(i);
    const double dh = limitedRise(level - tank.levelOf(left), tank.levelOf(right) - level);
    const double du = limitedRise(u - uLeft, uRight - u);

    // [waterFlat] Near dry ground a column stays flat,
    // or it could lose more water than it has.
    const double shallowest = std::min({columns[left].depth, h, columns[right].depth});
    if (4 * std::abs(dh) >= shallowest || du * du >= tank.gravity * shallowest) {
        return {.left = {h, u}, .right = {h, u}, .isNearDryGround = true};
    }

    // [waterEdges] Look half a step ahead, and follow the
    // slopes from the middle of the column to its two sides.
    const double hAhead = h - (u * dh + h * du) * dt / (2 * tank.dx);
    const double uAhead = u - (u * du + tank.gravity * dh) * dt / (2 * tank.dx);
    return {dh, du, {hAhead - dh / 2, uAhead - du / 2}, {hAhead + dh / 2, uAhead + du / 2}};
}

/// The face between two columns, and what crosses it in a second. Each side has its own momentum
/// flux, because a step in the bed takes up some of the pressure.
struct Face {
    Edge left;
    Edge right;
    double bedRise = 0;          ///< Δb: how much higher the bed is on the right
    double h1 = 0;               ///< How deep the water on the left is above the higher bed
    double h2 = 0;               ///< The same for the water on the right
    double speed = 0;            ///< s, the speed of the fastest wave
    double flux = 0;             ///< F
    double momentumFromLeft = 0; ///< What the left column loses
    double momentumToRight = 0;  ///< What the right column gains
};

inline Face faceBetween(Edge left, Edge right, double bedRise, const Tank& tank) {
    // [waterBed] Only water above the higher bed can cross,
    // so a level lake stays at rest.
    const double h1 = std::max(0.0, left.depth - std::max(0.0, bedRise));
    const double h2 = std::max(0.0, right.depth - std::max(0.0, -bedRise));

    // [waterFlux] Rusanov's flux is the mean of both sides,
    // less a term that evens out their difference. That
    // term grows with s, the speed of the fastest wave.
    const double u1 = left.velocity;
    const double u2 = right.velocity;
    const double s = std::max(tank.signalSpeed(h1, u1), tank.signalSpeed(h2, u2));
    const double flux = (h1 * u1 + h2 * u2 - s * (h2 - h1)) / 2;

    // The flow carries momentum across, and pressure adds to it.
    const double carried = (h1 * u1 * u1 + h2 * u2 * u2 - s * (h2 * u2 - h1 * u1)) / 2;
    const double jump = tank.gravity * (h2 * h2 - h1 * h1) / 4;
    const double fromLeft = carried + jump + tank.pressureForce(left.depth);
    const double toRight = carried - jump + tank.pressureForce(right.depth);
    return {left, right, bedRise, h1, h2, s, flux, fromLeft, toRight};
}

void flowFor(Tank& tank, double dt, auto& trace) {
    std::vector<Column>& columns = tank.columns;
    Profile here = profileOf(tank, 0, dt);
    Face in = faceBetween(here.left.mirrored(), here.left, 0, tank);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool isLast = i + 1 == columns.size();
        const Profile next =
            isLast ? Profile{.left = here.right.mirrored()} : profileOf(tank, i + 1, dt);
        const double bedRise = isLast ? 0 : tank.bed[i + 1] - tank.bed[i];
        const Face out = faceBetween(here.right, next.left, bedRise, tank);

        // [waterBalance] What leaves one column enters the next,
        // so no water is ever made or lost.
        columns[i].depth -= (out.flux - in.flux) * dt / tank.dx;
        columns[i].momentum -= (out.momentumFromLeft - in.momentumToRight) * dt / tank.dx;
        trace(i, here, in, out, dt);

        // A column that has run dry keeps no momentum.
        columns[i].momentum = columns[i].depth * columns[i].velocity();
        here = next;
        in = out;
    }
}

/// Returns the number of parts into which the step was split.
int advance(Tank& tank, double dt, auto& trace) {
    // [waterParts] No wave may cross a whole column at once,
    // so fast water takes the step in several parts.
    int parts = 0;
    for (double timeLeft = dt; timeLeft > 0; ++parts) {
        double fastest = 1e-9;
        for (const Column& column : tank.columns) {
            fastest =
                std::max(fastest, tank.signalSpeed(std::max(0.0, column.depth), column.velocity()));
        }
        const double part = timeLeft / std::ceil(timeLeft * fastest / (0.9 * tank.dx));
        flowFor(tank, part, trace);
        timeLeft -= part;
    }

    return parts;
}

} // namespace simcore::waves
