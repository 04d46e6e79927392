// Starts and measures the throw, and declares the scenario. The equation is in projectile.h.
#include "forces/projectile/projectile.h"

#include "engine/common.h"
#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::forces {

void Projectile::start(const Dice& /*dice*/) {
    ball = {{0, 0}, launchVelocity()};
    restartExactSolution();
}

void Projectile::drag(const Drag& drag) {
    ball = {{drag.position.x, std::max(0.0, drag.position.y)},
            drag.velocity.value_or(ball.velocity)};
    hasLanded = false;
    tolerance = {};
    restartExactSolution();
}

void Projectile::restartExactSolution() {
    exactStart = ball;
    timeSinceExactStart = 0;
}

Vec2 Projectile::launchVelocity() const {
    return portable::direction(launchAngle * portable::degree) * launchSpeed;
}

ThrowInVacuum Projectile::exactSolution() const { return {exactStart, system.gravity}; }

Vec2 Projectile::exactPosition() const {
    const ThrowInVacuum exact = exactSolution();
    return exact.positionAt(std::min(timeSinceExactStart, exact.flightTime()));
}

double Projectile::error() const {
    // With drag there is no exact solution to compare with.
    return system.dragCoefficient == 0 ? length(ball.position - exactPosition()) : noValue;
}

double Projectile::range() const { return hasLanded ? ball.position.x : noValue; }

double Projectile::kineticEnergy() const {
    return system.mass * dot(ball.velocity, ball.velocity) / 2;
}

double Projectile::potentialEnergy() const {
    return system.mass * system.gravity * ball.position.y;
}

bool Projectile::isFinite() const { return isBounded(ball); }

std::optional<Vec3> Projectile::positionOf(std::size_t /*entity*/) const { return ball.position; }

std::vector<StatePart> Projectile::state() const { return {bodiesPart(ball)}; }

namespace {

/// These are quantities both of the whole scenario and of its one entity, the ball.
void declareThrownBallQuantities(const QuantityGroup<Projectile>& group) {
    const auto position = nested(&Projectile::ball, &State<Vec2>::position);
    const auto velocity = nested(&Projectile::ball, &State<Vec2>::velocity);
    group.quantity(nested(position, &Vec2::x), {.name = "x", .unit = "m"});
    group.quantity(nested(position, &Vec2::y), {.name = "y", .unit = "m", .plotted = true});
    group.quantity(nested(velocity, &Vec2::x), {.name = "vx", .unit = "m/s"});
    group.quantity(nested(velocity, &Vec2::y), {.name = "vy", .unit = "m/s", .plotted = true});
    group.quantity(&Projectile::landings,
                   {.name = "landings", .label = TR("lab", "Landings"), .countsBounces = true});
}

} // namespace

Scenario projectile() {
    Declaration<Projectile> declare({
        .id = "forces/projectile",
        .revision = 2,
        .title = TR("lab", "Projectile"),
        .summary = TR("lab", "A throw, with and without air."),
        .presets = {{TR("lab", "Longest throw"), {{"angle", 45.0}}},
                    {TR("lab", "With air"), {{"drag", 0.03}}},
                    {TR("lab", "Coarse Euler steps"), {{"integrator", "euler"}, {"dt", 0.2}}}},
        .vectors = motionKinds({TR("lab", "Weight"), TR("air", "Drag")}),
        .draggable = true,
        .trail = 1000,
        .strobe = 25,
        .instability = integratorInstability(),
    });

    declare.parameter(&Projectile::launchSpeed, {.name = "speed",
                                                 .label = TR("lab", "Launch speed"),
                                                 .unit = "m/s",
                                                 .initial = 20,
                                                 .range = {0, 1000},
                                                 .slider = {0, 50},
                                                 .help = TR("lab", "The speed at the start.")});
    declare.parameter(&Projectile::launchAngle,
                      {.name = "angle",
                       .label = TR("lab", "Angle"),
                       .unit = "°",
                       .initial = 50,
                       .range = {0, 90},
                       .help = TR("lab", "The angle of the throw above the ground.")});
    // Editing the equation starts the exact solution afresh.
    const auto onEdit = &Projectile::restartExactSolution;
    declare.parameter(nested(&Projectile::system, &BallInAir::dragCoefficient),
                      {.name = "drag",
                       .label = TR("air coefficient", "Drag"),
                       .unit = "kg/m",
                       .timing = live,
                       .initial = 0,
                       .range = {0, 10},
                       .slider = {0, 0.1},
                       .help = TR("lab", "The coefficient c in the force −c |v| v.")},
                      onEdit);
    declare.parameter(nested(&Projectile::system, &BallInAir::gravity), common::gravity(), onEdit);
    declare.parameter(nested(&Projectile::system, &BallInAir::mass), common::mass(), onEdit);
    declare.parameter(&Projectile::method,
                      common::integrator(Integrator::adaptive, Integrator::verlet));
    declare.parameter(&Projectile::showsExact, common::showExact());
    declare.parameter(&Projectile::dt, common::timeStep(0.01, 1));

    const std::identity wholeModel;
    declareThrownBallQuantities(declare.quantitiesFrom(wholeModel));
    declare.quantity(&Projectile::range,
                     {.name = "range", .label = TR("lab", "Range"), .unit = "m"});
    declare.quantity(&Projectile::error, common::error());
    declare.quantity(&Projectile::kineticEnergy, common::kineticEnergy());
    declare.quantity(&Projectile::potentialEnergy, common::potentialEnergy());
    declare.quantity(&Projectile::energy, common::totalEnergy());

    declareThrownBallQuantities(declare.entity(TR("lab", "Ball"), wholeModel));

    const auto isFree = [](const Projectile& model) {
        return model.system.dragCoefficient == 0 && !model.hasLanded;
    };
    declare.conserved(&Projectile::energy,
                      {.warning = warnings::energyDrifts(), .holds = isFree, .everyStep = true});
    declare.neverRises(&Projectile::energy,
                       {.warning = warnings::energyGrows(), .everyStep = true});
    declare.converges({.quantities = {"x", "y", "range"}});
    return declare.scenario();
}

} // namespace simcore::forces
