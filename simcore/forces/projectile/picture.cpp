// Draws the launcher, the ball, and the parabola that the ball would follow without air.
#include "engine/portable_math.h"
#include "engine/scenery.h"
#include "forces/projectile/projectile.h"

namespace simcore::forces {
namespace {

/// A flight that lasts longer than this, in seconds, is drawn as if it never ended.
constexpr double longestFlightInView = 1e5;

Line parabolaOf(const ThrowInVacuum& exact, double duration) {
    constexpr int segments = 60;
    Line parabola{.colour = Colour::muted, .stroke = Stroke::dashed, .isTheory = true};
    for (int i = 0; i <= segments; ++i) {
        parabola.points.emplace_back(exact.positionAt(duration * i / segments));
    }
    return parabola;
}

/// A barrel that points along the launch, and turns about the origin.
void addLauncher(Scene& scene, double angle, double calibre) {
    const Vec2 along = portable::direction(angle * portable::degree) * calibre;
    const Vec2 across = quarterTurn(along);
    const auto at = [&](double forwards, double sideways) {
        return along * forwards + across * sideways;
    };
    scene.polygons.push_back(
        metal({at(-1.5, 0.6), at(-1, 1.25), at(4, 1), at(4, 1.3), at(4.7, 1.3), at(4.7, -1.3),
               at(4, -1.3), at(4, -1), at(-1, -1.25), at(-1.5, -0.6)}));
    scene.discs.push_back(
        {.radius = 1.35 * calibre, .colour = Colour::wood, .finish = Finish::flat});
    scene.discs.push_back({{}, 0.4 * calibre, Colour::wall});
}

/// Draws the launch velocity as a line. Dragging its tip sets the speed and the angle.
void addLaunchHandle(Scene& scene, Vec2 launch, double velocityScale) {
    scene.lines.push_back({{{0, 0}, launch * velocityScale}, Colour::muted, 1.5});
    scene.handles.push_back({launch * velocityScale, [velocityScale](Vec2 tip) -> Changes {
                                 return {
                                     {"speed", length(tip) / velocityScale},
                                     {"angle", portable::atan2(tip.y, tip.x) / portable::degree}};
                             }});
}

} // namespace

std::vector<Force> Projectile::forces() const {
    return {{TR("lab", "Weight"), system.weight()},
            {TR("air", "Drag"), system.dragAt(ball.velocity)}};
}

Scene Projectile::scene(Entity /*selected*/) const {
    // The view grows until it holds the ball, and the whole throw as it would be without air.
    const Vec2 launch = launchVelocity();
    const double flightTime = ThrowInVacuum{{{}, launch}, system.gravity}.flightTime();
    Box view{{-0.3, 0}, {11, 5.5}};
    if (flightTime < longestFlightInView) {
        view = grownToHold(view, {}, {launch.x * flightTime, launch.y * flightTime / 4});
    }
    view = grownToHold(view, {}, ball.position);
    const double size = view.high.x;

    Scene scene = labScene(view);
    addGround(scene);
    addLauncher(scene, launchAngle, size / 55);
    scene.bounds.low = {view.low.x - size / 30, view.low.y - size / 30};
    if (showsExact) {
        const ThrowInVacuum exact = exactSolution();
        const double duration =
            exact.flightTime() < longestFlightInView ? exact.flightTime() : timeSinceExactStart;
        scene.lines.push_back(parabolaOf(exact, duration));
        if (system.dragCoefficient > 0) {
            scene.labels.push_back({exact.positionAt(duration * 0.6) + Vec2{size / 12, size / 30},
                                    TR("lab", "Without air"), Colour::muted});
            scene.labels.back().isTheory = true;
        }
        scene.lines.push_back(exactOutline(exactPosition(), size / 44));
    }
    scene.discs.push_back({ball.position, size / 58, Colour::first, 1, 0});

    const ArrowScales scales{.velocity = std::sqrt(size) / 15,
                             .acceleration = size / 100,
                             .force = size / 100 / system.mass};
    if (!hasLanded) {
        addMotionArrows(scene, 0, {ball.position, ball.velocity},
                        accelerationOf(system, ball.velocity), forces(), scales);
    }
    addLaunchHandle(scene, launch, scales.velocity);
    return scene;
}

} // namespace simcore::forces
