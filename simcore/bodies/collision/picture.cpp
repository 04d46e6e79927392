// Draws the two discs, and a cross at their centre of mass.
#include "bodies/collision/collision.h"

namespace simcore::bodies {

State<Vec2> Collision::asSeen(std::size_t entity) const {
    const State<Vec2> observer = viewsFromCentre ? discs.centreOfMass() : State<Vec2>{};
    return {discs[entity].position - observer.position, discs[entity].velocity - observer.velocity};
}

Scene Collision::scene(Entity /*selected*/) const {
    constexpr double arrowScale = 0.5; // Metres of arrow for each m/s.
    Scene scene = labScene(grownToHold(grownToHold({{-4, -2}, {4, 2}}, {}, asSeen(0).position), {},
                                       asSeen(1).position));
    const Vec2 centre = viewsFromCentre ? Vec2{} : discs.centreOfMass().position;
    scene.lines.push_back({{centre - Vec2{0.1, 0.1}, centre + Vec2{0.1, 0.1}}});
    scene.lines.push_back({{centre - Vec2{0.1, -0.1}, centre + Vec2{0.1, -0.1}}});
    if (discs.areJoined) {
        scene.lines.push_back({{asSeen(0).position, asSeen(1).position}, Colour::muted, 4});
    }
    for (std::size_t i = 0; i < 2; ++i) {
        const auto [position, velocity] = asSeen(i);
        const auto entity = static_cast<Entity>(i);
        scene.discs.push_back({position, SlidingDisc::radius, colourNumber(i), 0.7F, entity});
        scene.labels.push_back(
            {position - Vec2{0, SlidingDisc::radius + scene.bounds.size().y / 20},
             symbols("%1 kg").with(discs[i].mass), colourNumber(i)});
        scene.arrows.push_back({position, velocity, arrowScale, Colour::velocity,
                                symbols(i == 0 ? "v₁" : "v₂"), 0, entity});
        if (!hasStarted && !viewsFromCentre) {
            scene.handles.push_back(
                {position + velocity * arrowScale, [i, from = position](Vec2 tip) -> Changes {
                     return {{i == 0 ? "velocity_1" : "velocity_2", (tip.x - from.x) / arrowScale}};
                 }});
        }
    }
    return scene;
}

} // namespace simcore::bodies
