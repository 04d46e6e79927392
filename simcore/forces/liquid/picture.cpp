// Draws the tank, with the bodies side by side.
#include "forces/liquid/liquid.h"

#include <algorithm>

namespace simcore::forces {
namespace {

/// The distance between neighbours in the tank, in metres.
constexpr double spacingInTank = 1.5;

} // namespace

std::optional<Vec3> Liquid::positionOf(std::size_t body) const {
    return Vec3{static_cast<double>(body + 1) * spacingInTank, bodies[body].position};
}

std::vector<Force> Liquid::forcesOn(std::size_t body) const {
    return {{TR("lab", "Weight"), {0, -massOf(body) * tank.gravity}},
            {TR("lab", "Buoyancy"), {0, tank.buoyancyAt(bodies[body].position)}},
            {TR("lab", "Drag"), {0, tank.dragOn(bodies[body])}}};
}

Scene Liquid::scene(Entity /*selected*/) const {
    const double width = static_cast<double>(bodies.size() + 1) * spacingInTank;
    Scene scene = labScene({{0, -tank.depth}, {width, startHeight + 1}});
    scene.areas.push_back(block({{0, -tank.depth}, {width, 0}}, Colour::water, 0.25F));
    scene.lines.push_back({{{0, 0}, {width, 0}}, Colour::water});
    scene.lines.push_back(
        {{{0, 0.5}, {0, -tank.depth}, {width, -tank.depth}, {width, 0.5}}, Colour::ink, 3});

    // On Earth, the largest weight or buoyancy gets an arrow of 1.5 m.
    const double largestMass =
        std::max({massOf(0), massOf(bodies.size() - 1), tank.displacedMass()});
    const ArrowScales scales{
        .velocity = 0.3, .acceleration = 0.1, .force = 1.5 / (largestMass * 9.81)};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const auto entity = static_cast<Entity>(i);
        const Vec3 centre = *positionOf(i);
        scene.discs.push_back({centre, Tank::bodyHeight / 2, colourNumber(i), 0.8F, entity});
        scene.labels.push_back({{centre.x, startHeight + 0.7},
                                symbols("%1 kg").with(std::round(massOf(i) * 100) / 100),
                                colourNumber(i)});
        addMotionArrows(scene, entity, {centre, {0, bodies[i].velocity}},
                        {0, accelerationOf(tank, bodies[i], massOf(i))}, forcesOn(i), scales);
    }
    return scene;
}

} // namespace simcore::forces
