#pragma once

#include "engine/integrators.h"

#include <algorithm>
#include <cmath>
#include <vector>

// The shallow water equations by finite volumes, in a tank with walls at both ends.
namespace simcore::waves {

struct Column {
    double depth = 0;
    double flow = 0; ///< Depth times velocity.

    /// A film this thin counts as dry, or its velocity would be 0 / 0.
    [[nodiscard]] double velocity() const { return depth > 1e-6 ? flow / depth : 0; }
    static void fields(auto& self, auto& visit) { visit(self.depth, self.flow); }
};

struct Tank {
    std::vector<Column> columns;
    std::vector<double> bed;
    double dx = 1;
    double gravity = 0;

    [[nodiscard]] double signalSpeed(double depth, double velocity) const {
        return std::abs(velocity) + std::sqrt(gravity * depth);
    }
    static void fields(auto& self, auto& visit) { visit(self.columns); }
};

/// What crosses the face between two columns in a second. Each side also leans on
/// the step in the bed, so the two feel different pushes.
struct Flux {
    double water = 0;
    double pushOnLeft = 0;
    double pushOnRight = 0;
};

inline Flux fluxBetween(Column left, Column right, double step, const Tank& tank) {
    // [waterFlux] Only water above the higher bed can cross, which
    // keeps a lake at rest. Rusanov's flux is the mean of both
    // sides, smoothed by as much as the fastest wave needs.
    const double a = std::max(0.0, left.depth - std::max(0.0, step));
    const double b = std::max(0.0, right.depth - std::max(0.0, -step));
    const double u = left.velocity();
    const double w = right.velocity();
    const double fastest = std::max(tank.signalSpeed(a, u), tank.signalSpeed(b, w));
    const double water = (a * u + b * w - fastest * (b - a)) / 2;
    const double carried = (a * u * u + b * w * w - fastest * (b * w - a * u)) / 2;
    const double pressure = tank.gravity * (b * b - a * a) / 4;
    return {water, carried + pressure, carried - pressure};
}

void flowFor(Tank& tank, double dt, auto& trace) {
    std::vector<Column>& columns = tank.columns;
    // A wall is a mirror: the same depth, flowing the other way.
    const auto mirrored = [](Column column) { return Column{column.depth, -column.flow}; };
    Flux in = fluxBetween(mirrored(columns.front()), columns.front(), 0, tank);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Flux out =
            i + 1 == columns.size()
                ? fluxBetween(columns[i], mirrored(columns[i]), 0, tank)
                : fluxBetween(columns[i], columns[i + 1], tank.bed[i + 1] - tank.bed[i], tank);

        // [waterBalance] What leaves one column enters the next,
        // so no water is ever made or lost.
        columns[i].depth -= (out.water - in.water) * dt / tank.dx;
        columns[i].flow -= (out.pushOnLeft - in.pushOnRight) * dt / tank.dx;
        trace(i, in, out, dt);

        columns[i].flow = columns[i].depth * columns[i].velocity();
        in = out;
    }
}

/// Returns the number of parts into which the step was split.
int advance(Tank& tank, double dt, auto& trace) {
    // [waterParts] No wave may cross a whole column at once,
    // so fast water takes the step in several parts.
    int parts = 0;
    for (double left = dt; left > 0; ++parts) {
        double fastest = 1e-9;
        for (const Column& column : tank.columns) {
            fastest =
                std::max(fastest, tank.signalSpeed(std::max(0.0, column.depth), column.velocity()));
        }
        const double part = left / std::ceil(left * fastest / (0.9 * tank.dx));
        flowFor(tank, part, trace);
        left -= part;
    }

    return parts;
}

/// Stoker's solution for a dam that vanishes: a smooth fan runs back into the deep
/// side, and a bore runs into the shallow side, with a level stretch between them.
class DamBreak {
public:
    DamBreak(double deep, double shallow, double gravity)
        : deep_(deep), shallow_(shallow), g_(gravity) {
        // The middle depth is that at which the fan and the bore ask for the same velocity.
        const auto behindBore = [&](double h) {
            return (h - shallow) * std::sqrt(g_ * (h + shallow) / (2 * h * shallow));
        };
        middle_ = shallow + momentBefore(deep - shallow, [&](double rise) {
                      return behindBore(shallow + rise) > behindFan(shallow + rise);
                  });
    }

    [[nodiscard]] double fanSpeed() const { return std::sqrt(g_ * deep_); }
    [[nodiscard]] double boreSpeed() const {
        return std::sqrt(g_ * middle_ * (middle_ + shallow_) / (2 * shallow_));
    }

    [[nodiscard]] double depthAt(double fromDam, double time) const {
        if (fromDam <= -fanSpeed() * time || fromDam >= boreSpeed() * time) {
            return fromDam < 0 ? deep_ : shallow_;
        }
        const double wave = (2 * fanSpeed() - fromDam / time) / 3;
        return fromDam / time < behindFan(middle_) - std::sqrt(g_ * middle_) ? wave * wave / g_
                                                                             : middle_;
    }

private:
    [[nodiscard]] double behindFan(double depth) const {
        return 2 * (fanSpeed() - std::sqrt(g_ * depth));
    }

    double deep_;
    double shallow_;
    double g_;
    double middle_;
};

} // namespace simcore::waves
