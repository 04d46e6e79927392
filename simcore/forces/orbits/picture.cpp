// Draws the sun, the bodies and the exact orbit of the first body.
#include "engine/scenery.h"
#include "forces/orbits/exact.h"
#include "forces/orbits/orbits.h"

namespace simcore::forces {

Scene Orbits::scene(Entity /*selected*/) const {
    // The view grows until it holds the whole ellipse, even while that is hidden.
    const double reach = 1.15 * startDistance;
    Box world{{-reach * 1.4, -reach}, {reach * 1.4, reach}};
    Line ellipse{.colour = Colour::muted, .stroke = Stroke::dashed, .isTheory = true};
    if (hasExactSolution()) {
        const KeplerEllipse exact = exactEllipse();
        for (int degrees = 0; degrees <= 360; degrees += 3) {
            const Vec2 point = exact.positionAtAngle(degrees * portable::degree);
            ellipse.points.emplace_back(point);
            world = grownToHold(world, {}, point);
        }
    }

    const double height = world.size().y;
    Scene scene = labScene(world);
    scene.night = true;
    scene.backdrops = {{everywhere, Colour::sky, 0.02F, 0.1F, Colour::none, Colour::snow}};
    if (gravitation.hasSun()) {
        scene.discs.push_back(
            {.radius = height / 22, .colour = Colour::flame, .finish = Finish::glowing});
    }
    if (showsExact && hasExactSolution()) {
        scene.lines.push_back(ellipse);
        scene.lines.push_back(exactOutline(exactPosition(), height / 24));
    }

    // A few bodies are drawn large, each in its own colour. Many are drawn small and alike.
    const bool areFew = bodyCount() <= 3;
    const double radius = height / (areFew ? 32 : 90);
    const VectorList pulls = accelerations();
    for (std::size_t i = 0; i < bodyCount(); ++i) {
        const auto entity = static_cast<Entity>(i);
        const auto [position, velocity] = body(i);
        const Vec2 acceleration = pulls.each[i];
        const double bodyMass = gravitation.masses[i];
        // The order 0, 2, 1 leaves the sun's colour for last.
        const Colour colour = colourNumber(areFew ? 2 * i % 3 : 0);
        scene.discs.push_back({position, radius, colour, 1, entity});
        addMotionArrows(
            scene, entity, {position, velocity}, acceleration,
            {{TR("lab", "Attraction"), acceleration * bodyMass}},
            {.velocity = areFew ? 0.3 : 0.08, .acceleration = 0.1, .force = 0.1 / bodyMass});
    }
    return scene;
}

} // namespace simcore::forces
