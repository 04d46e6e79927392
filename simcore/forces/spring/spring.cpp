// Starts and measures the spring, and declares the scenario. The equation is in spring.h.
#include "forces/spring/spring.h"

#include "engine/common.h"
#include "forces/spring/exact.h"

#include <algorithm>

namespace simcore::forces {

void Spring::start(const Dice& /*dice*/) { drag({.position = {startPosition, 0}}); }

void Spring::drag(const Drag& drag) {
    body = {drag.position.x, drag.velocity.value_or(Vec2{}).x};

    restartMeasurements();
    resetPortrait();
}

void Spring::restartMeasurements() {
    exactStart = body;
    exactStartTime = time();
    lastTurningPoint = noValue;
    lastSwing = noValue;
    tolerance = {};
}

void Spring::noteTurningPoint(double position) {
    lastSwing = std::isnan(lastTurningPoint) ? noValue : std::abs(position - lastTurningPoint);
    lastTurningPoint = position;
}

/// Under a periodic drive, half the last swing. Otherwise it is how far from the place of rest the
/// body's energy would take it, which is right even while it creeps back and never turns.
double Spring::amplitude() const {
    if (system.isShaken()) {
        return lastSwing / 2;
    }
    const double rest = system.driveForce / system.stiffness;
    return std::sqrt(2 * system.energyOf({body.position - rest, body.velocity}) / system.stiffness);
}

State<double> Spring::exactState() const {
    return exactSpringState(system, exactStart, exactStartTime, time());
}

double Spring::error() const { return std::abs(body.position - exactPosition()); }

double Spring::kineticEnergy() const { return system.mass * body.velocity * body.velocity / 2; }

double Spring::potentialEnergy() const {
    return system.stiffness * body.position * body.position / 2;
}

bool Spring::isFinite() const { return isBounded(body.position) && isBounded(body.velocity); }

std::optional<Vec3> Spring::positionOf(std::size_t /*entity*/) const {
    return Vec3{body.position, 0};
}

std::vector<StatePart> Spring::state() const {
    return {bodiesPart({{body.position, 0}, {body.velocity, 0}})};
}

Scenario spring() {
    Declaration<Spring> declare({
        .id = "forces/spring",
        .revision = 2,
        .title = TR("lab", "Spring"),
        .summary = TR("lab", "Oscillation, damping and resonance."),
        .presets = {{TR("lab", "Damped"), {{"damping", 0.8}}},
                    {TR("lab", "Critically damped"), {{"damping", 8.0}}},
                    {TR("lab", "Resonance"), {{"x0", 0.0}, {"damping", 0.6}, {"drive_force", 2.0}}},
                    {TR("lab", "Euler blows up"),
                     {{"integrator", "euler"}, {"dt", 0.02}, {"stiffness", 100.0}}}},
        .vectors =
            motionKinds({TR("lab", "Spring force"), TR("force", "Damping"), TR("lab", "Drive")}),
        .draggable = true,
        .instability = integratorInstability(),
    });

    // Editing the equation starts the exact solution and the amplitude afresh.
    const auto onEdit = &Spring::restartMeasurements;
    declare.parameter(nested(&Spring::system, &Oscillator::mass), common::mass(), onEdit);
    declare.parameter(nested(&Spring::system, &Oscillator::stiffness),
                      {.name = "stiffness",
                       .label = TR("lab", "Stiffness"),
                       .unit = "N/m",
                       .timing = live,
                       .initial = 16,
                       .range = {0.01, 10'000},
                       .slider = {1, 100},
                       .help = TR("lab", "The constant k in Hooke's law, F = −k x.")},
                      onEdit);
    declare.parameter(nested(&Spring::system, &Oscillator::damping),
                      {.name = "damping",
                       .label = TR("lab", "Damping"),
                       .unit = "kg/s",
                       .timing = live,
                       .initial = 0,
                       .range = {0, 1000},
                       .slider = {0, 10},
                       .help = TR("lab", "The coefficient c in the force −c v.")},
                      onEdit);
    declare.parameter(nested(&Spring::system, &Oscillator::driveForce),
                      {.name = "drive_force",
                       .label = TR("lab", "Drive"),
                       .unit = "N",
                       .timing = live,
                       .initial = 0,
                       .range = {0, 1000},
                       .slider = {0, 10},
                       .help = TR("lab", "The amplitude of a periodic force. 0 turns it off.")},
                      onEdit);
    declare.parameter(nested(&Spring::system, &Oscillator::driveFrequency),
                      {.name = "drive_frequency",
                       .label = TR("lab", "Drive frequency"),
                       .unit = "rad/s",
                       .timing = live,
                       .initial = 4,
                       .range = {0, 1000},
                       .slider = {0, 10},
                       .help = TR("lab", "The angular frequency Ω. Resonance is near √(k/m).")},
                      onEdit);
    declare.parameter(&Spring::method,
                      common::integrator(Integrator::adaptive, Integrator::verlet));
    declare.parameter(&Spring::showsExact, common::showExact());
    declare.parameter(&Spring::startPosition, {.name = "x0",
                                               .label = symbols("x₀"),
                                               .unit = "m",
                                               .initial = 0.7,
                                               .range = {-100, 100},
                                               .slider = {-1, 1},
                                               .help = TR("lab", "The position at the start.")});
    declare.parameter(&Spring::dt, common::timeStep(0.01, 1));

    const QuantitySpec x{.name = "x", .unit = "m", .plotted = true};
    const QuantitySpec v{.name = "v", .unit = "m/s"};
    declare.quantity(nested(&Spring::body, &State<double>::position), x);
    declare.quantity(nested(&Spring::body, &State<double>::velocity), v);
    declare.quantity(
        &Spring::exactPosition,
        {.name = "exact", .label = TR("lab", "Exact solution"), .unit = "m", .plotted = true});
    declare.quantity(&Spring::error, common::error());
    declare.quantity(&Spring::largestError,
                     {.name = "max_error", .label = TR("lab", "Largest error"), .unit = "m"});
    declare.quantity(&Spring::amplitude,
                     {.name = "amplitude", .label = TR("lab", "Amplitude"), .unit = "m"});
    declare.quantity(&Spring::kineticEnergy, common::kineticEnergy());
    declare.quantity(&Spring::potentialEnergy, common::potentialEnergy());
    declare.quantity(&Spring::energy, common::totalEnergy());

    // Damping and the drive change the energy, and the exact solution tells by how much.
    declare.staysZero(
        [](const Spring& s) { return s.energy() - s.system.energyOf(s.exactState()); },
        {.warning =
             TR("warnings",
                "Energy has drifted by %1% of its largest true value: this is the method's error."),
         .scale =
             [](const Spring& s) {
                 return std::max(
                     {s.system.energyOf(s.exactStart), s.system.energyOf(s.exactState()), 1e-4});
             },
         .everyStep = true});
    declare.converges({.quantities = {"x"}, .scale = [](const Spring&) { return 1e-3; }});

    const auto body = declare.entity(TR("lab", "Body"), &Spring::body);
    body.quantity(&State<double>::position, x);
    body.quantity(&State<double>::velocity, v);
    return declare.scenario();
}

} // namespace simcore::forces
