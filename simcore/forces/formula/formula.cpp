// Starts and measures the body, and declares the scenario. The equations are in formula.h.
#include "forces/formula/formula.h"

#include "engine/common.h"

#include <algorithm>

namespace simcore::forces {

void OwnForce::start(const Dice& /*dice*/) {
    body = {startPosition, startVelocity};
    keepBodyInView();
}

void OwnForce::applyParameters() {
    typed.fx = Formula(fxText, TypedForce::variables);
    typed.fy = Formula(fyText, TypedForce::variables);
}

void OwnForce::drag(const Drag& drag) {
    body = {drag.position, drag.velocity.value_or(body.velocity)};
    restartMeasurements();
}

void OwnForce::restartMeasurements() {
    tolerance = {};
    energyError = 0;
    energyScale = 0;
}

/// A typed force need not conserve energy. But the end of a fixed step can be compared with that
/// of an adaptive one: it has another kinetic energy, and the force would do work on the way there.
void OwnForce::measureEnergyError(const State<Vec2>& end) {
    const State<Vec2> better = stepBy(Integrator::adaptive, 200, noTrace).state;
    const auto kinetic = [this](Vec2 velocity) { return typed.mass * dot(velocity, velocity) / 2; };
    const double error = kinetic(end.velocity) - kinetic(better.velocity) -
                         dot(forceFrom(typed, better, time() + dt), end.position - better.position);
    if (!isBounded(error)) {
        return;
    }
    if (energyScale == 0) {
        // In place of a potential energy: the work of the force over a metre or more.
        energyScale = kineticEnergy() + length(force()) * std::max(1.0, length(body.position));
    }
    energyScale = std::max(energyScale, kinetic(better.velocity));
    energyError += error;
}

double OwnForce::kineticEnergy() const {
    return typed.mass * dot(body.velocity, body.velocity) / 2;
}

bool OwnForce::isFinite() const { return isBounded(body); }

std::optional<Vec3> OwnForce::positionOf(std::size_t /*entity*/) const { return body.position; }

std::vector<StatePart> OwnForce::state() const { return {bodiesPart(body)}; }

namespace {

FormulaSpec forceFormula(const char* name, const char* initial) {
    return {
        .name = name,
        .label = symbols(name),
        .timing = live,
        .initial = initial,
        .check = [](const std::string& text) { const Formula parsed(text, TypedForce::variables); },
        .help = TR("lab", "The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can "
                          "use + − * / ^ < >, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, "
                          "abs, sign, min and max.")};
}

NumberSpec formulaSlider(const char* name, double initial) {
    return {.name = name,
            .label = symbols(name),
            .timing = live,
            .initial = initial,
            .range = {-1e6, 1e6},
            .slider = {-10, 10},
            .help = TR("lab", "A number for use in your formulas.")};
}

NumberSpec formulaStartPosition(const char* name, const char* label, double initial) {
    return {.name = name,
            .label = symbols(label),
            .unit = "m",
            .initial = initial,
            .range = {-1e6, 1e6},
            .slider = {-3, 3},
            .help = TR("lab", "The position at the start.")};
}

NumberSpec formulaStartVelocity(const char* name, const char* label, double initial) {
    NumberSpec spec = formulaStartPosition(name, label, initial);
    spec.unit = "m/s";
    spec.help = TR("lab", "The velocity at the start.");
    return spec;
}

} // namespace

Scenario formula() {
    Declaration<OwnForce> declare({
        .id = "forces/formula",
        .revision = 2,
        .title = TR("lab", "Your own force"),
        .summary = TR("lab", "Write a force, and see the motion."),
        .presets = {{TR("lab", "Inverse square"),
                     {{"fx", "-a*x/(x^2+y^2)^1.5"}, {"fy", "-a*y/(x^2+y^2)^1.5"}, {"vy0", 1.2}}},
                    {TR("lab", "Magnetic field"), {{"fx", "-a*vy"}, {"fy", "a*vx"}}},
                    {TR("lab", "Double well"),
                     {{"fx", "a*(x - x^3) - c*vx"}, {"c", 0.2}, {"x0", 1.8}}}},
        .vectors = motionKinds({TR("lab", "Net force"), TR("lab", "Force field")}),
        .draggable = true,
        .trail = 700,
        .instability = TR("lab", "Either a formula has no value there, as with 1/0 or the root of "
                                 "a negative number, or the force grows faster than this time "
                                 "step can follow."),
    });

    const auto restart = &OwnForce::restartMeasurements;
    declare.parameter(&OwnForce::fxText, forceFormula("fx", "-a*x - c*vx"), restart);
    declare.parameter(&OwnForce::fyText, forceFormula("fy", "-b*y - c*vy"), restart);
    declare.parameter(nested(&OwnForce::typed, &TypedForce::a), formulaSlider("a", 4), restart);
    declare.parameter(nested(&OwnForce::typed, &TypedForce::b), formulaSlider("b", 9), restart);
    declare.parameter(nested(&OwnForce::typed, &TypedForce::c), formulaSlider("c", 0), restart);
    declare.parameter(nested(&OwnForce::typed, &TypedForce::mass), common::mass(), restart);
    declare.parameter(&OwnForce::method, common::integrator(Integrator::adaptive, Integrator::rk4),
                      restart);
    declare.parameter(nested(&OwnForce::startPosition, &Vec2::x),
                      formulaStartPosition("x0", "x₀", 1.5));
    declare.parameter(nested(&OwnForce::startPosition, &Vec2::y),
                      formulaStartPosition("y0", "y₀", 0));
    declare.parameter(nested(&OwnForce::startVelocity, &Vec2::x),
                      formulaStartVelocity("vx0", "vx₀", 0));
    declare.parameter(nested(&OwnForce::startVelocity, &Vec2::y),
                      formulaStartVelocity("vy0", "vy₀", 3));
    declare.parameter(&OwnForce::dt, common::timeStep(0.01, 1));

    const auto position = nested(&OwnForce::body, &State<Vec2>::position);
    const auto velocity = nested(&OwnForce::body, &State<Vec2>::velocity);
    declare.quantity(nested(position, &Vec2::x), {.name = "x", .unit = "m", .plotted = true});
    declare.quantity(nested(position, &Vec2::y), {.name = "y", .unit = "m", .plotted = true});
    declare.quantity(nested(velocity, &Vec2::x), {.name = "vx", .unit = "m/s"});
    declare.quantity(nested(velocity, &Vec2::y), {.name = "vy", .unit = "m/s"});
    declare.quantity(&OwnForce::speed,
                     {.name = "speed", .label = TR("lab", "Speed"), .unit = "m/s"});
    // A typed force need not have a potential energy, so there are no energy bars.
    QuantitySpec kineticEnergy = common::kineticEnergy();
    kineticEnergy.energyBar = false;
    declare.quantity(&OwnForce::kineticEnergy, kineticEnergy);

    common::planeMotion(declare.entity(TR("lab", "Body"), &OwnForce::body));

    declare.staysZero(&OwnForce::energyError,
                      {.warning = warnings::energyDrifts(), .scale = &OwnForce::energyScale});
    // Any force can be typed, so the motion may be chaotic in the long run.
    declare.converges({.quantities = {"x", "y"},
                       .holds = [](const OwnForce& model) { return model.time() < 2; }});
    // With a negative number the presets' forces push the body away ever faster, without bound.
    declare.mayFailWhen([](const OwnForce& model) {
        return std::min({model.typed.a, model.typed.b, model.typed.c}) < 0;
    });
    return declare.scenario();
}

} // namespace simcore::forces
