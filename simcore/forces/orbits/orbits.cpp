// Measures the orbits, and declares the scenario. The law is in gravitation.h.
#include "forces/orbits/orbits.h"

#include "engine/common.h"
#include "forces/orbits/exact.h"

namespace simcore::forces {

void Orbits::place(std::size_t index, const State<Vec3>& state) {
    bodies.position.each[index] = state.position.flat();
    bodies.velocity.each[index] = state.velocity.flat();
}

void Orbits::drag(const Drag& drag) {
    const auto index = static_cast<std::size_t>(drag.entity);
    place(index, {drag.position, drag.velocity.value_or(body(index).velocity)});
    restartMeasurements();
}

void Orbits::restartMeasurements() {
    exactStart = body(0);
    exactStartTime = time();
    laps = {};
    tolerance = {};
}

/// A period runs from one upward pass of the first body through the x axis to the next. A figure
/// eight has two such passes, of which the right one counts. A cluster never repeats itself.
void Orbits::measurePeriod(double passTime, const State<Vec2>& pass) {
    if (gravitation.hasSun() || (system != OrbitSystem::cluster && pass.position.x > 0)) {
        laps.notePassIfRepeated(passTime, pass);
    }
}

VectorList Orbits::accelerations() const {
    if (!gravitation.hasSun()) {
        return accelerationsOfStars(gravitation, bodies.position.each);
    }
    VectorList a;
    for (const Vec2 position : bodies.position.each) {
        a.each.push_back(accelerationOfPlanet(gravitation, position));
    }
    return a;
}

KeplerEllipse Orbits::exactEllipse() const {
    return {exactStart, gravitation.constant * gravitation.sunMass};
}

bool Orbits::hasExactSolution() const {
    return gravitation.hasSun() && gravitation.softening == 0 && exactEllipse().exists();
}

Vec2 Orbits::exactPosition() const {
    return exactEllipse().positionAtTime(time() - exactStartTime);
}

double Orbits::exactPeriod() const {
    return hasExactSolution() ? exactEllipse().period() : noValue;
}

double Orbits::error() const {
    return hasExactSolution() ? length(body(0).position - exactPosition()) : noValue;
}

/// The area that the line from the centre to the first body sweeps in a second: half the cross
/// product of position and velocity. Kepler's second law says that it stays the same.
double Orbits::arealVelocity() const {
    const auto [position, velocity] = body(0);
    return (position.x * velocity.y - position.y * velocity.x) / 2;
}

OrbitTotals Orbits::totals() const {
    const std::vector<double>& masses = gravitation.masses;
    OrbitTotals sums;
    for (std::size_t i = 0; i < bodyCount(); ++i) {
        const auto [position, velocity] = body(i);
        sums.mass += masses[i];
        sums.momentum += velocity * masses[i];
        sums.kineticEnergy += masses[i] * dot(velocity, velocity) / 2;

        // Each pair that attracts has the energy −G m M / r, and is counted once.
        double massOverDistance = gravitation.sunMass / gravitation.softenedDistance(position);
        for (std::size_t k = 0; k < i && !gravitation.hasSun(); ++k) {
            massOverDistance +=
                masses[k] / gravitation.softenedDistance(body(k).position - position);
        }
        sums.potentialEnergy -= gravitation.constant * masses[i] * massOverDistance;
    }
    return sums;
}

bool Orbits::isFinite() const {
    // The limit is lower than blowUpLimit, because the law cubes distances.
    const auto isWithinLimit = [](Vec2 vector) { return length(vector) < 1e60; };
    return std::ranges::all_of(bodies.position.each, isWithinLimit) &&
           std::ranges::all_of(bodies.velocity.each, isWithinLimit);
}

std::optional<Vec3> Orbits::positionOf(std::size_t index) const { return body(index).position; }

std::vector<StatePart> Orbits::state() const {
    return {bodiesPart(bodies.position.each, bodies.velocity.each)};
}

Scenario orbits() {
    const Text binaryStar = TR("lab", "Binary star");
    const Text figureEight = TR("lab", "Figure eight");
    const Text cluster = TR("lab", "Star cluster");
    Declaration<Orbits> declare({
        .id = "forces/orbits",
        .revision = 2,
        .title = TR("lab", "Orbits"),
        .summary = TR("lab", "Kepler's laws from Newton's gravitation."),
        .presets = {{TR("lab", "Long ellipse"), {{"speed", 0.5}}},
                    {binaryStar, {{"system", "binary"}, {"mass", 4.0}}},
                    {figureEight, {{"system", "eight"}}},
                    {cluster, {{"system", "cluster"}, {"softening", 0.1}, {"speed", 0.6}}}},
        .vectors = motionKinds({TR("lab", "Attraction")}, false),
        .draggable = true,
        .usesChance = true,
        .trail = 400,
        .instability = integratorInstability(),
    });

    // Editing G starts the exact solution and the timing of a period afresh.
    declare.parameter(
        nested(&Orbits::gravitation, &Gravitation::constant),
        {.name = "gravitation",
         .label = symbols("G"),
         .unit = "N·m²/kg²",
         .timing = live,
         .initial = 1,
         .range = {0.001, 100},
         .slider = {0.1, 5},
         .help =
             TR("lab", "The constant of gravitation, enlarged so that an orbit takes seconds.")},
        &Orbits::restartMeasurements);
    declare.parameter(&Orbits::method, common::integrator(Integrator::adaptive, Integrator::rk4));
    declare.parameter(&Orbits::showsExact, common::showExact());
    declare.parameter(&Orbits::system,
                      {.name = "system",
                       .label = TR("lab", "System"),
                       .initial = OrbitSystem::onePlanet,
                       .options = {{OrbitSystem::onePlanet, "ellipse", TR("lab", "One planet")},
                                   {OrbitSystem::manyPlanets, "movers", TR("lab", "Many planets")},
                                   {OrbitSystem::binaryStar, "binary", binaryStar},
                                   {OrbitSystem::figureEight, "eight", figureEight},
                                   {OrbitSystem::cluster, "cluster", cluster}},
                       .help = TR("lab", "Planets feel only a fixed sun. In the other systems all "
                                         "bodies attract each other.")});
    declare.parameter(
        &Orbits::mass,
        {.name = "mass",
         .label = TR("lab", "Mass"),
         .unit = "kg",
         .initial = 1,
         .range = {0.01, 1000},
         .slider = {0.1, 10},
         .help = TR("lab", "The mass of the sun, of each star, or of the whole cluster.")});
    declare.parameter(&Orbits::startDistance,
                      {.name = "distance",
                       .label = TR("lab", "Distance"),
                       .unit = "m",
                       .initial = 1,
                       .range = {0.1, 100},
                       .slider = {0.3, 3},
                       .help = TR("lab", "How far from the centre the bodies start.")});
    declare.parameter(
        &Orbits::launchSpeed,
        {.name = "speed",
         .label = TR("lab", "Launch speed"),
         .initial = 0.75,
         .range = {0, 3},
         .slider = {0.3, 1.5},
         .help = TR("lab", "As a share of the speed on a circular orbit. √2 escapes.")});
    declare.parameter(&Orbits::count,
                      {.name = "count",
                       .label = TR("lab", "Bodies"),
                       .initial = 40,
                       .range = {1, 300},
                       .slider = {1, 100},
                       .help = TR("lab", "How many planets, or stars of the cluster, there are.")});
    declare.parameter(
        nested(&Orbits::gravitation, &Gravitation::softening),
        {.name = "softening",
         .label = TR("lab", "Softening"),
         .unit = "m",
         .initial = 0,
         .range = {0, 1},
         .help = TR("lab",
                    "Weakens the force within this distance, so that close passes stay finite.")});
    declare.parameter(&Orbits::dt, common::timeStep(0.005, 0.5));

    declare.quantity(
        &Orbits::distance,
        {.name = "distance", .label = TR("lab", "Distance"), .unit = "m", .plotted = true});
    declare.quantity(
        &Orbits::speed,
        {.name = "speed", .label = TR("lab", "Speed"), .unit = "m/s", .plotted = true});
    declare.quantity(&Orbits::arealVelocity, {.name = "areal_velocity",
                                              .label = TR("lab", "Area swept per second"),
                                              .unit = "m²/s",
                                              .plotted = true});
    declare.quantity(nested(&Orbits::laps, &LapTimer::period),
                     {.name = "period", .label = TR("lab", "Period"), .unit = "s"});
    declare.quantity(
        &Orbits::exactPeriod,
        {.name = "exact_period", .label = TR("lab", "Period from theory"), .unit = "s"});
    declare.quantity(&Orbits::error, common::error());

    const auto totals = declare.quantitiesFrom(&Orbits::totals);
    totals.quantity(nested(&OrbitTotals::momentum, &Vec2::x),
                    {.name = "momentum_x",
                     .label = TR("lab", "Momentum along %1").with(symbols("x")),
                     .unit = "kg·m/s"});
    totals.quantity(nested(&OrbitTotals::momentum, &Vec2::y),
                    {.name = "momentum_y",
                     .label = TR("lab", "Momentum along %1").with(symbols("y")),
                     .unit = "kg·m/s"});
    totals.quantity(&OrbitTotals::kineticEnergy, common::kineticEnergy());
    totals.quantity(&OrbitTotals::potentialEnergy, common::potentialEnergy());
    totals.quantity(&OrbitTotals::energy, common::totalEnergy());

    common::planeMotion(declare.entity(TR("lab", "Body %1"), &Orbits::body));

    declare.conserved(nested(&Orbits::totals, &OrbitTotals::energy),
                      {.warning = warnings::energyDrifts(),
                       .scale = nested(&Orbits::totals, &OrbitTotals::energyScale)});
    for (const auto component : {&Vec2::x, &Vec2::y}) {
        declare.conserved(nested(nested(&Orbits::totals, &OrbitTotals::momentum), component),
                          {.warning = warnings::momentumDrifts(),
                           .holds = [](const Orbits& model) { return !model.gravitation.hasSun(); },
                           .scale = nested(&Orbits::totals, &OrbitTotals::momentumScale)});
    }
    // Three or more stars can be chaotic. And after hundreds of laps, the least error in the period
    // decides on which side of a close pass a planet is.
    declare.converges({.quantities = {"distance"}, .holds = [](const Orbits& model) {
                           return model.time() < 10 && (model.gravitation.hasSun() ||
                                                        model.system == OrbitSystem::binaryStar);
                       }});
    return declare.scenario();
}

} // namespace simcore::forces
