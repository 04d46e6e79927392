// Starts and measures the pendulum, and declares the scenario. The equations are in pendulum.h.
#include "forces/pendulum/pendulum.h"

#include "engine/common.h"
#include "forces/pendulum/exact.h"

namespace simcore::forces {

void Pendulum::start(const Dice& /*dice*/) {
    swing.position = Vec2{links.upper.startAngle, links.lower.startAngle} * portable::degree;
    restartMeasurements();
}

void Pendulum::drag(const Drag& drag) {
    const bool isUpper = drag.entity == 0;
    const Vec2 pivot = isUpper ? Vec2{} : bob(0).position;
    const Vec2 rod = drag.position - pivot;
    const double angle = portable::atan2(rod.x, -rod.y);
    swing.position = isUpper ? Vec2{angle, lowerAngle()} : Vec2{upperAngle(), angle};
    swing.velocity = {};
    restartMeasurements();
}

void Pendulum::restartMeasurements() {
    // The exact solution holds only for a release from rest.
    releaseAngle = upperOmega() == 0 ? upperAngle() : noValue;
    releaseTime = time();
    laps = {};
    tolerance = {};
}

/// A period runs from one pass of the upper rod through its lowest point to the next in the same
/// direction, whether it swings or goes over the top.
void Pendulum::measurePeriod(const SubStep<Vec2>& subStep) {
    const auto turnsOf = [](const Swing& at) {
        return std::ceil(at.position.x / (2 * std::numbers::pi));
    };
    const double turnsBefore = turnsOf(subStep.from);
    const double passes = turnsOf(subStep.to) - turnsBefore;
    const bool isOtherWay = passes * laps.lastState.velocity.x < 0;
    if (passes == 0 || isOtherWay) {
        return;
    }
    const auto [later, pass] = momentWithin(
        subStep, method, lawOf(links), [&](const Swing& at) { return turnsOf(at) != turnsBefore; });

    constexpr double slowestSwing = 1e-4; // In rad/s. Any slower, and it has come to rest.
    const bool canBeTimed = std::abs(passes) == 1 && std::abs(pass.velocity.x) > slowestSwing;
    if (!canBeTimed) {
        laps = {};
    } else if (links.count == 1) {
        laps.notePass(time() + later, pass);
    } else {
        laps.notePassIfRepeated(time() + later, pass);
    }
}

/// Adds up the rods above the bob, and the velocities that their turning gives it.
State<Vec2> Pendulum::bob(std::size_t index) const {
    const Vec2 upper = alongRod(upperAngle()) * links.upper.length;
    const Vec2 lower = alongRod(lowerAngle()) * (index == 0 ? 0 : links.lower.length);
    return {upper + lower, acrossRod(upper) * upperOmega() + acrossRod(lower) * lowerOmega()};
}

bool Pendulum::hasExactSolution() const {
    // Exactly upside down or without gravity, the period would be infinite.
    return links.count == 1 && links.gravity > 0 && links.damping == 0 &&
           std::abs(releaseAngle) < 179.99 * portable::degree;
}

ExactSwing Pendulum::exactSwing() const {
    return {releaseAngle, std::sqrt(links.gravity / links.upper.length)};
}

double Pendulum::exactAngle() const { return exactSwing().angleAt(time() - releaseTime); }

double Pendulum::exactPeriod() const {
    return hasExactSolution() ? exactSwing().period() : noValue;
}

double Pendulum::upperAngleInDegrees() const { return upperAngle() / portable::degree; }

double Pendulum::lowerAngleInDegrees() const {
    return links.count == 2 ? lowerAngle() / portable::degree : noValue;
}

double Pendulum::errorInDegrees() const {
    return hasExactSolution() ? std::abs(upperAngle() - exactAngle()) / portable::degree : noValue;
}

double Pendulum::kineticEnergy() const {
    double sum = 0;
    for (std::size_t i = 0; i < linkCount(); ++i) {
        const Vec2 velocity = bob(i).velocity;
        sum += link(i).mass * dot(velocity, velocity) / 2;
    }
    return sum;
}

/// Each bob's height counts from where it hangs at rest.
double Pendulum::potentialEnergy() const {
    double sum = 0;
    double restHeight = 0;
    for (std::size_t i = 0; i < linkCount(); ++i) {
        restHeight -= link(i).length;
        sum += link(i).mass * links.gravity * (bob(i).position.y - restHeight);
    }
    return sum;
}

bool Pendulum::isFinite() const { return isBounded(swing); }

std::optional<Vec3> Pendulum::positionOf(std::size_t index) const { return bob(index).position; }

std::vector<StatePart> Pendulum::state() const {
    Records rows{{{"angle"}, {"omega"}}, {upperAngle(), upperOmega()}};
    if (links.count == 2) {
        rows.values.push_back(lowerAngle());
        rows.values.push_back(lowerOmega());
    }
    return {{"links", rows}};
}

namespace {

/// Declares angle_1, length_1 and mass_1, or the same with another number.
void declareLink(Declaration<Pendulum>& declare, Link Links::* which, int number) {
    const auto link = nested(&Pendulum::links, which);
    const std::string suffix = "_" + std::to_string(number);
    declare.parameter(nested(link, &Link::startAngle),
                      {.name = "angle" + suffix,
                       .label = TR("lab", "Angle %1").with(number),
                       .unit = "°",
                       .initial = 60,
                       .range = {-180, 180},
                       .help = TR("lab", "The rod's angle from the vertical at the start.")});
    declare.parameter(nested(link, &Link::length), {.name = "length" + suffix,
                                                    .label = TR("lab", "Length %1").with(number),
                                                    .unit = "m",
                                                    .initial = 1,
                                                    .range = {0.05, 100},
                                                    .slider = {0.1, 3},
                                                    .help = TR("lab", "The length of the rod.")});
    declare.parameter(nested(link, &Link::mass), {.name = "mass" + suffix,
                                                  .label = TR("lab", "Mass %1").with(number),
                                                  .unit = "kg",
                                                  .initial = 1,
                                                  .range = {0.01, 100},
                                                  .slider = {0.1, 10},
                                                  .help = TR("lab", "The mass of the body.")});
}

} // namespace

Scenario pendulum() {
    Declaration<Pendulum> declare({
        .id = "forces/pendulum",
        .revision = 2,
        .title = TR("lab", "Pendulum"),
        .summary = TR("lab", "One link keeps time; two are chaotic."),
        .presets = {{TR("lab", "Small swing"), {{"angle_1", 10.0}}},
                    {TR("lab", "Nearly upside down"), {{"angle_1", 175.0}}},
                    {TR("lab", "Chaos"), {{"links", 2.0}, {"angle_1", 120.0}, {"angle_2", 120.0}}},
                    {TR("lab", "Chaos, a hair apart"),
                     {{"links", 2.0}, {"angle_1", 120.001}, {"angle_2", 120.0}}}},
        .vectors = motionKinds({TR("lab", "Weight")}, false),
        .draggable = true,
        .trail = 300,
        .instability = integratorInstability(),
    });

    // Editing the equation starts the exact solution and the timing of a period afresh.
    const auto onEdit = &Pendulum::restartMeasurements;
    declare.parameter(nested(&Pendulum::links, &Links::gravity), common::gravity(), onEdit);
    declare.parameter(nested(&Pendulum::links, &Links::damping),
                      {.name = "damping",
                       .label = TR("lab", "Damping"),
                       .unit = "/s",
                       .timing = live,
                       .initial = 0,
                       .range = {0, 100},
                       .slider = {0, 2},
                       .help = TR("lab", "The rate at which friction slows the motion.")},
                      onEdit);
    declare.parameter(&Pendulum::method, common::integrator(Integrator::adaptive, Integrator::rk4));
    declare.parameter(&Pendulum::showsExact, common::showExact());
    declare.parameter(nested(&Pendulum::links, &Links::count),
                      {.name = "links",
                       .label = TR("lab", "Links"),
                       .initial = 1,
                       .range = {1, 2},
                       .help = TR("lab", "One rod, or a second one hanging from the first.")});
    declareLink(declare, &Links::upper, 1);
    declareLink(declare, &Links::lower, 2);
    declare.parameter(&Pendulum::dt, common::timeStep(0.005, 0.5));

    declare.quantity(
        &Pendulum::upperAngleInDegrees,
        {.name = "angle_1", .label = TR("lab", "Angle %1").with(1), .unit = "°", .plotted = true});
    declare.quantity(
        &Pendulum::lowerAngleInDegrees,
        {.name = "angle_2", .label = TR("lab", "Angle %1").with(2), .unit = "°", .plotted = true});
    declare.quantity(&Pendulum::upperOmega,
                     {.name = "omega_1", .label = symbols("ω₁"), .unit = "rad/s"});
    declare.quantity(nested(&Pendulum::laps, &LapTimer::period),
                     {.name = "period", .label = TR("lab", "Period"), .unit = "s"});
    declare.quantity(
        &Pendulum::exactPeriod,
        {.name = "exact_period", .label = TR("lab", "Period from theory"), .unit = "s"});
    declare.quantity(&Pendulum::errorInDegrees, common::error("°"));
    declare.quantity(&Pendulum::kineticEnergy, common::kineticEnergy());
    declare.quantity(&Pendulum::potentialEnergy, common::potentialEnergy());
    declare.quantity(&Pendulum::energy, common::totalEnergy());

    common::planeMotion(declare.entity(TR("lab", "Body %1"), &Pendulum::bob));

    const auto isUndamped = [](const Pendulum& model) { return model.links.damping == 0; };
    // A pendulum that has all but come to rest has no energy to compare a drift with.
    const auto energyScale = [](const Pendulum& model) { return std::max(model.energy(), 1e-4); };
    declare.conserved(&Pendulum::energy, {.warning = warnings::energyDrifts(),
                                          .holds = isUndamped,
                                          .scale = energyScale,
                                          .everyStep = true});
    declare.neverRises(
        &Pendulum::energy,
        {.warning = warnings::energyGrows(), .scale = energyScale, .everyStep = true});
    // Two links are chaotic, and near the top the least difference decides when one falls.
    declare.converges({.quantities = {"angle_1"},
                       .holds =
                           [](const Pendulum& model) {
                               return model.links.count == 1 &&
                                      std::abs(model.upperAngleInDegrees()) < 175;
                           },
                       .scale = [](const Pendulum&) { return 0.1; }});
    return declare.scenario();
}

} // namespace simcore::forces
