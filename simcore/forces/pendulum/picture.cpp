// Draws the pendulum.
#include "forces/pendulum/pendulum.h"

namespace simcore::forces {
namespace {

/// How a bob accelerates relative to the top of its rod: l α across the rod, and l ω² inwards.
Vec2 accelerationAboutPivot(const Link& link, double angle, double omega, double alpha) {
    const Vec2 rod = alongRod(angle) * link.length;
    return acrossRod(rod) * alpha - rod * (omega * omega);
}

} // namespace

Scene Pendulum::scene(Entity /*selected*/) const {
    const double reach = links.upper.length + (links.count == 2 ? links.lower.length : 0);
    Scene scene = labScene(Box::around({}, reach * 1.15));
    scene.areas.push_back(block({{-reach / 8, 0}, {reach / 8, reach / 25}}, Colour::wall));
    if (showsExact && hasExactSolution()) {
        scene.lines.push_back(exactOutline(alongRod(exactAngle()) * reach, reach / 10));
    }

    const ArrowScales scales{.velocity = std::sqrt(reach) / 9,
                             .acceleration = reach / 30,
                             .force = reach / 30 / links.upper.mass};
    const auto [upperAlpha, lowerAlpha] = angularAcceleration(links, swing);
    Line rods{{{0, 0}}, Colour::ink, 3};
    Vec2 acceleration;
    for (std::size_t i = 0; i < linkCount(); ++i) {
        // The lower rod hangs from the upper bob, so their accelerations add up.
        acceleration +=
            i == 0 ? accelerationAboutPivot(links.upper, upperAngle(), upperOmega(), upperAlpha)
                   : accelerationAboutPivot(links.lower, lowerAngle(), lowerOmega(), lowerAlpha);
        const auto entity = static_cast<Entity>(i);
        const auto [position, velocity] = bob(i);
        rods.points.emplace_back(position);
        scene.discs.push_back({position, reach / 13, colourNumber(2 * i), 1, entity});
        addMotionArrows(scene, entity, {position, velocity}, acceleration,
                        {{TR("lab", "Weight"), {0, -link(i).mass * links.gravity}}}, scales);
    }
    scene.lines.push_back(rods);
    return scene;
}

} // namespace simcore::forces
