// Draws the tank, with the bodies side by side.
#include "engine/scenery.h"
#include "forces/liquid/liquid.h"

#include <algorithm>
#include <array>

namespace simcore::forces {
namespace {

/// The distance between neighbours in the tank, in metres.
constexpr double spacingInTank = 2.2;

void addTank(Scene& scene, double width, double depth) {
    constexpr double rim = 0.5;
    const double glass = scene.bounds.size().y / 70;
    scene.backdrops = {room(above(-depth - glass)),
                       masonry(below(-depth - glass)),
                       {{{0, -depth}, {width, 0}}, Colour::water, 0.16F, 0.42F}};
    scene.lines.push_back({{{0, 0}, {width, 0}}, Colour::water, 3.5});
    scene.polygons.push_back(metal({{0, rim},
                                    {0, -depth},
                                    {width, -depth},
                                    {width, rim},
                                    {width + glass, rim},
                                    {width + glass, -depth - glass},
                                    {-glass, -depth - glass},
                                    {-glass, rim}}));
    // The numbers of the axes stay outside the tank.
    scene.world->low += {-glass, -glass};
}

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
    addTank(scene, width, tank.depth);

    // On Earth, the largest weight or buoyancy gets an arrow of 1.5 m.
    const double largestMass =
        std::max({massOf(0), massOf(bodies.size() - 1), tank.displacedMass()});
    const ArrowScales scales{
        .velocity = 0.3, .acceleration = 0.1, .force = 1.5 / (largestMass * 9.81)};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const auto entity = static_cast<Entity>(i);
        const Vec3 centre = *positionOf(i);
        scene.discs.push_back({centre, Tank::bodyHeight / 2, colourNumber(i), 1, entity});
        scene.labels.push_back({{centre.x, startHeight + 0.7},
                                symbols("%1 kg").with(std::round(massOf(i) * 100) / 100),
                                colourNumber(i)});
        addMotionArrows(scene, entity, {centre, {0, bodies[i].velocity}},
                        {0, accelerationOf(tank, bodies[i], massOf(i))}, forcesOn(i), scales);
    }
    // All the arrows are upright, so they stand side by side, in the order of their kinds.
    constexpr std::array sideways{-0.42, -0.7, 0.0, 0.0, 0.42};
    for (Arrow& arrow : scene.arrows) {
        const double shift = sideways.at(*arrow.kind);
        arrow = fromRim(arrow, shift == 0 ? Tank::bodyHeight / 2 : 0);
        arrow.from.x += shift;
    }
    return scene;
}

} // namespace simcore::forces
