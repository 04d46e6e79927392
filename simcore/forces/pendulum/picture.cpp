// Draws the pendulum under its ceiling, with a scale of angles behind it.
#include "engine/scenery.h"
#include "forces/pendulum/pendulum.h"

namespace simcore::forces {
namespace {

/// How a bob accelerates relative to the top of its rod: l α across the rod, and l ω² inwards.
Vec2 accelerationAboutPivot(const Link& link, double angle, double omega, double alpha) {
    const Vec2 rod = alongRod(angle) * link.length;
    return acrossRod(rod) * alpha - rod * (omega * omega);
}

/// Marks every ten degrees of the lower half circle, and fills the angle that the rod makes.
void addAngleScale(Scene& scene, double angle, double radius) {
    for (int degrees = -90; degrees <= 90; degrees += 10) {
        const Vec2 mark = alongRod(degrees * portable::degree) * radius;
        scene.lines.push_back(
            {{mark, mark * (degrees % 30 == 0 ? 0.86 : 0.93)}, Colour::muted, 1.5});
    }
    const Vec2 rod = alongRod(angle);
    const double withinHalfTurn = portable::atan2(rod.x, -rod.y);
    Polygon sector{{{0, 0}}, Colour::second, 0.3F};
    for (int i = 0; i <= 24; ++i) {
        sector.corners.emplace_back(alongRod(withinHalfTurn * i / 24) * radius);
    }
    scene.polygons.push_back(sector);
}

/// The pivot is at the tip of a bracket.
void addCeiling(Scene& scene, double height, double reach) {
    scene.backdrops = {room(below(height)), masonry(above(height))};
    const double foot = reach / 14;
    scene.polygons.push_back(metal({{-foot, height},
                                    {-foot / 4, height - foot},
                                    {-foot / 4, 0},
                                    {foot / 4, 0},
                                    {foot / 4, height - foot},
                                    {foot, height}}));
    scene.discs.push_back({{}, reach / 36, Colour::wall});
}

} // namespace

Scene Pendulum::scene(Entity /*selected*/) const {
    const double reach = links.upper.length + (links.count == 2 ? links.lower.length : 0);
    // A single bob that lacks the energy to rise above the pivot needs no room there.
    const double rise = links.upper.length * upperOmega() * upperOmega() / 2;
    const bool staysLow =
        links.count == 1 && rise <= links.gravity * (0.02 - alongRod(upperAngle()).y);
    const double ceiling = reach * (staysLow ? 0.13 : 1.12);
    Scene scene = labScene({{-1.12 * reach, -1.15 * reach}, {1.12 * reach, ceiling}});
    addCeiling(scene, ceiling, reach);
    addAngleScale(scene, upperAngle(), links.upper.length * 0.38);
    scene.lines.push_back({{{0, 0}, {0, -1.1 * reach}}, Colour::muted, 1.2, Stroke::dashed});
    if (showsExact && hasExactSolution()) {
        scene.lines.push_back(exactOutline(alongRod(exactAngle()) * reach, reach / 9.5));
    }

    const ArrowScales scales{.velocity = std::sqrt(reach) / 6,
                             .acceleration = reach / 30,
                             .force = reach / 30 / links.upper.mass};
    const Vec2 alpha = angularAcceleration(links, swing);
    Line rods{{{0, 0}}, Colour::ink, 3.5};
    Vec2 acceleration;
    for (std::size_t i = 0; i < linkCount(); ++i) {
        // The lower rod hangs from the upper bob, so their accelerations add up.
        acceleration +=
            i == 0 ? accelerationAboutPivot(links.upper, upperAngle(), upperOmega(), alpha.x)
                   : accelerationAboutPivot(links.lower, lowerAngle(), lowerOmega(), alpha.y);
        const auto entity = static_cast<Entity>(i);
        const auto [position, velocity] = bob(i);
        rods.points.emplace_back(position);
        scene.discs.push_back({position, reach / 12, colourNumber(2 * i), 1, entity});
        addMotionArrows(scene, entity, {position, velocity}, acceleration,
                        {{TR("lab", "Weight"), {0, -link(i).mass * links.gravity}}}, scales);
    }
    scene.lines.push_back(rods);
    return scene;
}

} // namespace simcore::forces
