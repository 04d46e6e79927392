// Draws the spring, and its phase portrait beside it.
#include "engine/scenery.h"
#include "forces/spring/spring.h"

#include <algorithm>

namespace simcore::forces {

void Spring::resetPortrait() { portrait.assign(300, {body.position, body.velocity}); }

void Spring::extendPortrait() {
    portrait.erase(portrait.begin());
    portrait.push_back({body.position, body.velocity});
}

std::vector<Force> Spring::forces() const {
    return {{TR("lab", "Spring force"), {-system.stiffness * body.position, 0}},
            {TR("force", "Damping"), {-system.damping * body.velocity, 0}},
            {TR("lab", "Drive"), {system.driveAt(time()), 0}}};
}

Scene Spring::scene(Entity /*selected*/) const {
    const double omega = std::sqrt(system.stiffness / system.mass);

    // The view grows until it holds the whole portrait.
    const double leastReach = std::max(1.0, 1.25 * std::abs(startPosition));
    double extent = 0;
    for (const Vec2 point : portrait) {
        extent = std::max({extent, std::abs(point.x), std::abs(point.y) / omega});
    }
    const double reach =
        grownToHold(Box::around({}, leastReach), {}, {std::max(extent, std::abs(body.position)), 0})
            .high.x;

    const double radius = reach / 5.5;
    const double wall = -1.7 * reach;
    Scene scene = labScene({{wall, -radius}, {reach * 1.3, reach * 0.7}});
    scene.toScale = false;
    scene.backdrops = {room({{wall, -radius}, everywhere.high}),
                       masonry({{-endless, -radius}, {wall, endless}}),
                       {below(-radius), Colour::sand, 0.35F, 0.15F, Colour::wood}};
    scene.lines.push_back(
        {coilBetween({wall, 0}, {body.position - radius, 0}, radius * 0.6, 12), Colour::muted, 3});
    scene.lines.push_back({{{0, -radius}, {0, reach / 2}}, Colour::muted, 1, Stroke::dashed});
    if (showsExact) {
        scene.lines.push_back(exactOutline({exactPosition(), 0}, radius * 1.15));
    }
    scene.discs.push_back({{body.position, 0}, radius, Colour::first, 1, 0});
    addMotionArrows(scene, 0, {{body.position, 0}, {body.velocity, 0}},
                    {accelerationOf(system, body, time()), 0}, forces(),
                    {0.7 / omega, 0.7 / (omega * omega), 0.7 / system.stiffness});
    // All the arrows lie along x, so each gets a level of its own.
    for (Arrow& arrow : scene.arrows) {
        arrow.from.y = radius * (1.4 + 0.6 * static_cast<double>(*arrow.kind));
    }

    Inset inset = diagram(TR("lab", "Phase portrait: v against x"),
                          {{-reach, -reach * omega}, {reach, reach * omega}});
    inset.scene.lines.push_back({{portrait.begin(), portrait.end()}, Colour::first, 2.5});
    inset.scene.discs.push_back({{body.position, body.velocity}});
    scene.insets.push_back(inset);
    return scene;
}

} // namespace simcore::forces
