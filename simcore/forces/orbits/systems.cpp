// Places the bodies of each system at the start. On a circle of radius r about a mass M,
// gravitation supplies the acceleration v² / r = G M / r², so the speed is v = √(G M / r).
#include "forces/orbits/orbits.h"

namespace simcore::forces {
namespace {

void addOrbitingBody(Orbits& model, double mass, Vec2 position, Vec2 velocity) {
    model.gravitation.masses.push_back(mass);
    model.bodies.position.each.push_back(position);
    model.bodies.velocity.each.push_back(velocity);
}

/// √(G M / r), where M is the parameter "mass".
double circularOrbitSpeed(const Orbits& model, double radius) {
    return std::sqrt(model.gravitation.constant * model.mass / radius);
}

/// Adds a body that sets off anticlockwise, at a right angle to the line from the centre.
void launchIntoOrbit(Orbits& model, double mass, Vec2 position, double circularSpeed) {
    const double speed = model.launchSpeed * circularSpeed;
    addOrbitingBody(model, mass, position, quarterTurn(position) * (speed / length(position)));
}

void addOnePlanet(Orbits& model) {
    const double r = model.startDistance;
    launchIntoOrbit(model, 1, {r, 0}, circularOrbitSpeed(model, r));
}

void addBinaryStar(Orbits& model) {
    // The stars are 2r apart, so v² / r = G M / (2r)², and v = √(G M / 4r).
    const double r = model.startDistance;
    const double speed = circularOrbitSpeed(model, 4 * r);
    launchIntoOrbit(model, model.mass, {r, 0}, speed);
    launchIntoOrbit(model, model.mass, {-r, 0}, speed);
}

/// Chenciner and Montgomery's orbit of three equal stars. Simó's figures for G = M = 1 are
/// scaled to the chosen size and mass.
void addFigureEight(Orbits& model) {
    const double r = model.startDistance;
    const Vec2 outerPosition = Vec2{0.97000436, -0.24308753} * r;
    const Vec2 middleVelocity = Vec2{-0.93240737, -0.86473146} * circularOrbitSpeed(model, r);
    addOrbitingBody(model, model.mass, outerPosition, middleVelocity * -0.5);
    addOrbitingBody(model, model.mass, outerPosition * -1, middleVelocity * -0.5);
    addOrbitingBody(model, model.mass, {}, middleVelocity);
}

/// Scatters bodies at random over a ring about the centre.
void addRingOfBodies(Orbits& model, double massOfEach, const Dice& dice) {
    for (int i = 0; i < model.count; ++i) {
        Random random = dice.forEntity(static_cast<std::uint64_t>(i));
        const double r = model.startDistance * random.between(0.5, 1.2);
        const double angle = random.between(0, 360) * portable::degree;
        launchIntoOrbit(model, massOfEach, portable::direction(angle) * r,
                        circularOrbitSpeed(model, r));
    }
}

} // namespace

void Orbits::start(const Dice& dice) {
    switch (system) {
    case OrbitSystem::onePlanet:
        gravitation.sunMass = mass;
        addOnePlanet(*this);
        break;
    case OrbitSystem::manyPlanets:
        gravitation.sunMass = mass;
        addRingOfBodies(*this, 1, dice);
        break;
    case OrbitSystem::binaryStar:
        addBinaryStar(*this);
        break;
    case OrbitSystem::figureEight:
        addFigureEight(*this);
        break;
    case OrbitSystem::cluster:
        addRingOfBodies(*this, mass / count, dice);
        break;
    }
    restartMeasurements();
}

} // namespace simcore::forces
