// Draws the two discs, a cross at their centre of mass, and their momenta.
#include "bodies/collision/collision.h"
#include "engine/scenery.h"

namespace simcore::bodies {

State<Vec2> Collision::asSeen(std::size_t entity) const {
    const State<Vec2> observer = viewsFromCentre ? discs.centreOfMass() : State<Vec2>{};
    return {discs[entity].position - observer.position, discs[entity].velocity - observer.velocity};
}

/// Lays the two momenta tip to tail, above their sum. A collision changes both, but not the sum.
void Collision::addMomenta(Scene& scene) const {
    const double atStart = discs.first.mass * std::abs(discs.first.startVelocity) +
                           discs.second.mass * std::abs(discs.second.startVelocity);
    if (atStart == 0) {
        return;
    }
    const Vec2 size = scene.world->size();
    const double scale = size.x / 4 / atStart;
    const Vec2 first = asSeen(0).velocity * discs.first.mass;
    const Vec2 second = asSeen(1).velocity * discs.second.mass;
    const Vec2 tail{-(first + second).x * scale / 2, -0.27 * size.y};
    const Vec2 row{0, -0.07 * size.y};
    scene.arrows.push_back({tail, first, scale, colourNumber(0), symbols("m₁v₁")});
    scene.arrows.push_back(
        {tail + first * scale + row, second, scale, colourNumber(1), symbols("m₂v₂")});
    scene.arrows.push_back(
        {tail + row * 2, first + second, scale, Colour::ink, TR("lab", "Total momentum")});
}

Scene Collision::scene(Entity /*selected*/) const {
    constexpr double arrowScale = 0.5; // Metres of arrow for each m/s.
    Scene scene = labScene(grownToHold(
        grownToHold({{-3.2, -1.8}, {3.2, 1.8}}, {}, asSeen(0).position), {}, asSeen(1).position));
    scene.backdrops = {room(everywhere)};
    const Vec2 centre = viewsFromCentre ? Vec2{} : discs.centreOfMass().position;
    scene.lines.push_back({{centre - Vec2{0.1, 0.1}, centre + Vec2{0.1, 0.1}}});
    scene.lines.push_back({{centre - Vec2{0.1, -0.1}, centre + Vec2{0.1, -0.1}}});
    if (discs.areJoined) {
        scene.lines.push_back({{asSeen(0).position, asSeen(1).position}, Colour::muted, 4});
    }
    for (std::size_t i = 0; i < 2; ++i) {
        const auto [position, velocity] = asSeen(i);
        const auto entity = static_cast<Entity>(i);
        scene.discs.push_back({.centre = position,
                               .radius = SlidingDisc::radius,
                               .colour = colourNumber(i),
                               .entity = entity,
                               .caption = symbols("%1 kg").with(discs[i].mass)});
        // One arrow lies above its disc and the other below, so that they don't meet head-on.
        const Vec2 tail = position + Vec2{0, (i == 0 ? 1.4 : -1.4) * SlidingDisc::radius};
        scene.arrows.push_back({tail, velocity, arrowScale, Colour::velocity,
                                symbols(i == 0 ? "v₁" : "v₂"), 0, entity});
        if (!hasStarted && !viewsFromCentre) {
            scene.handles.push_back(
                {tail + velocity * arrowScale, [i, tail](Vec2 tip) -> Changes {
                     return {{i == 0 ? "velocity_1" : "velocity_2", (tip.x - tail.x) / arrowScale}};
                 }});
        }
    }
    addMomenta(scene);
    return scene;
}

} // namespace simcore::bodies
