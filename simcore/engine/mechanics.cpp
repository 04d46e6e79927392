#include "engine/mechanics.h"

namespace simcore {

Text integratorInstability() {
    return TR("lab", "Each step overshoots, and the next one overshoots further. Explicit Euler "
                     "does that to every "
                     "undamped oscillation, and any integrator does when the time step is too long "
                     "for the forces.");
}

std::vector<VectorKind> motionKinds(const std::vector<Text>& forces, bool forcesAtFirst) {
    std::vector<VectorKind> kinds{{TR("lab", "Velocity"), symbols("m/s"), true},
                                  {TR("lab", "Acceleration"), symbols("m/s²")}};
    for (const Text& label : forces) {
        kinds.push_back({label, symbols("N"), forcesAtFirst});
    }
    return kinds;
}

void addMotionArrows(Scene& scene, Entity body, const State<Vec3>& state, Vec3 acceleration,
                     const std::vector<Force>& forces, const ArrowScales& scales) {
    std::size_t kind = 0;
    const auto add = [&](Vec3 value, double scale, Colour colour, const Text& label) {
        if (const double size = length(value); size > 0 && isBounded(size)) {
            scene.arrows.push_back({state.position, value, scale, colour, label, kind, body});
        }
        ++kind;
    };
    add(state.velocity, scales.velocity, Colour::velocity, symbols("v"));
    add(acceleration, scales.acceleration, Colour::acceleration, symbols("a"));
    for (const auto& [label, value] : forces) {
        add(value, scales.force, forceColour(kind - 2), label);
    }
}

StatePart bodiesPart(std::span<const Vec2> positions, std::span<const Vec2> velocities) {
    Records bodies{{{"x"}, {"y"}, {"vx"}, {"vy"}}};
    for (std::size_t i = 0; i < positions.size(); ++i) {
        bodies.values.insert(bodies.values.end(),
                             {positions[i].x, positions[i].y, velocities[i].x, velocities[i].y});
    }
    return {"bodies", bodies};
}

} // namespace simcore
