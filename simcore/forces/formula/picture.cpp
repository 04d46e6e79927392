// Draws the body, and the field of the typed force behind it.
#include "engine/scenery.h"
#include "forces/formula/formula.h"

#include <algorithm>

namespace simcore::forces {
namespace {

constexpr int fieldArrowRows = 10;
constexpr int fieldArrowColumns = 15;
/// The place of "Force field" among the scenario's vectors: after the velocity, the
/// acceleration and the net force.
constexpr std::size_t fieldArrowKind = 3;

} // namespace

void OwnForce::keepBodyInView() {
    farthestDistance = std::max(farthestDistance, length(body.position));
}

/// Shows the force that a body at rest would feel now, at each point of a grid.
void OwnForce::addFieldArrows(Scene& scene, const Box& world, double spacing) const {
    for (int row = 0; row < fieldArrowRows; ++row) {
        for (int column = 0; column < fieldArrowColumns; ++column) {
            const Vec2 centre = world.low + Vec2{column + 0.5, row + 0.5} * spacing;
            const Vec2 forceThere = forceFrom(typed, {centre, {}}, time());
            const double strength = length(forceThere);
            if (strength > 0 && isBounded(strength)) {
                // A stronger force gets a longer arrow, but never one that reaches the next.
                const double arrowLength =
                    spacing * 0.8 * std::sqrt(strength / (strength + 5 * spacing * typed.mass * 4));
                scene.arrows.push_back({.from = centre - forceThere * (arrowLength / strength / 2),
                                        .value = forceThere,
                                        .scale = arrowLength / strength,
                                        .colour = Colour::faint,
                                        .kind = fieldArrowKind});
            }
        }
    }
}

Scene OwnForce::scene(Entity /*selected*/) const {
    const Box world = grownToHold({{-3, -2}, {3, 2}}, {}, {0, farthestDistance});
    const double spacing = world.size().y / fieldArrowRows;
    Scene scene = labScene(world);
    scene.backdrops = {room(everywhere)};
    addFieldArrows(scene, world, spacing);
    scene.discs.push_back({body.position, spacing / 2.8, Colour::first, 1, 0});
    addMotionArrows(scene, 0, {body.position, body.velocity}, force() / typed.mass,
                    {{symbols("F"), force()}},
                    {.velocity = 0.4, .acceleration = 0.15, .force = 0.15 / typed.mass});
    return scene;
}

} // namespace simcore::forces
