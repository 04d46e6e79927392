// Starts and measures the bodies, and declares the scenario. The equation is in liquid.h.
#include "forces/liquid/liquid.h"

#include "engine/common.h"

#include <algorithm>

namespace simcore::forces {

void Liquid::start(const Dice& /*dice*/) {
    bodies.assign(static_cast<std::size_t>(count), {startHeight, 0});
}

void Liquid::drag(const Drag& drag) {
    State<double>& body = bodies[static_cast<std::size_t>(drag.entity)];
    body = {std::clamp(drag.position.y, tank.lowestPosition(), 20.0),
            drag.velocity ? std::clamp(drag.velocity->y, -20.0, 20.0) : body.velocity};
}

double Liquid::terminalVelocityOf(std::size_t body) const {
    // When the forces cancel, this ratio equals v for linear drag and |v| v for quadratic drag.
    const double ratio =
        (tank.displacedMass() - massOf(body)) * tank.gravity / tank.dragCoefficient;
    if (!isBounded(ratio)) {
        return noValue; // Without drag there is no terminal velocity.
    }
    return tank.dragLaw == DragLaw::linear ? ratio
                                           : std::copysign(std::sqrt(std::abs(ratio)), ratio);
}

Liquid::Measurements Liquid::measure(std::size_t body) const {
    return {.mass = massOf(body),
            .position = bodies[body].position,
            .velocity = bodies[body].velocity,
            .terminalVelocity = terminalVelocityOf(body)};
}

/// The kinetic energy, the work of lifting each body from the floor, and that of pushing it under.
double Liquid::energy() const {
    double sum = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const auto [y, v] = bodies[i];
        const double submerged = Tank::submergedFraction(y);
        const double meanDepth = submerged < 1 ? submerged * Tank::bodyHeight / 2 : -y;
        sum += massOf(i) * (v * v / 2 + tank.gravity * (y - tank.lowestPosition())) +
               tank.buoyancyAt(y) * meanDepth;
    }
    return sum;
}

bool Liquid::isFinite() const {
    // The limit is far below the usual one, because a faster body needs more parts in each step.
    return std::ranges::all_of(bodies,
                               [](const auto& body) { return std::abs(body.velocity) < 1e4; });
}

Entity Liquid::entityCount() const { return static_cast<Entity>(bodies.size()); }

std::vector<StatePart> Liquid::state() const {
    Records records{{{"mass"}, {"y"}, {"vy"}}};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        records.values.insert(records.values.end(),
                              {massOf(i), bodies[i].position, bodies[i].velocity});
    }
    return {{"bodies", records}};
}

namespace {

void declareLiquidParameters(Declaration<Liquid>& declare) {
    declare.parameter(&Liquid::count, {.name = "count",
                                       .label = TR("lab", "Bodies"),
                                       .initial = 4,
                                       .range = {1, 12},
                                       .help = TR("lab", "How many bodies there are.")});
    const Text massHelp =
        TR("lab", "The masses are spread evenly from the first body's to the last one's.");
    declare.parameter(&Liquid::firstMass, {.name = "mass_min",
                                           .label = TR("lab", "First mass"),
                                           .unit = "kg",
                                           .initial = 1,
                                           .range = {0.1, 100},
                                           .slider = {0.1, 10},
                                           .help = massHelp});
    declare.parameter(&Liquid::lastMass, {.name = "mass_max",
                                          .label = TR("lab", "Last mass"),
                                          .unit = "kg",
                                          .initial = 4,
                                          .range = {0.1, 100},
                                          .slider = {0.1, 10},
                                          .help = massHelp});
    declare.parameter(nested(&Liquid::tank, &Tank::bodyVolume),
                      {.name = "volume",
                       .label = TR("lab", "Volume"),
                       .unit = "m³",
                       .initial = 0.0005,
                       .range = {0, 0.005},
                       .help = TR("lab", "The volume of each body. They are drawn larger.")});
    declare.parameter(&Liquid::startHeight,
                      {.name = "height",
                       .label = TR("lab", "Height"),
                       .unit = "m",
                       .initial = 1,
                       .range = {0, 10},
                       .help = TR("lab", "The height from which the fall starts.")});
    declare.parameter(nested(&Liquid::tank, &Tank::depth),
                      {.name = "depth",
                       .label = TR("lab", "Depth"),
                       .unit = "m",
                       .initial = 6,
                       .range = {1, 1000},
                       .slider = {1, 20},
                       .help = TR("lab", "The depth of the liquid.")});
    declare.parameter(nested(&Liquid::tank, &Tank::density),
                      {.name = "density",
                       .label = TR("lab", "Density"),
                       .unit = "kg/m³",
                       .timing = live,
                       .initial = 1000,
                       .range = {0, 14'000},
                       .slider = {0, 4000},
                       .help = TR("lab", "The density of the liquid.")});
    declare.parameter(
        nested(&Liquid::tank, &Tank::dragCoefficient),
        {.name = "drag",
         .label = TR("coefficient", "Drag"),
         .timing = live,
         .initial = 15,
         .range = {0, 100},
         .slider = {0, 40},
         .help = TR("lab", "The coefficient c of the drag law: in kg/s if it is linear, in kg/m "
                           "if it is quadratic.")});
    declare.parameter(
        nested(&Liquid::tank, &Tank::dragLaw),
        {.name = "drag_law",
         .label = TR("lab", "Drag law"),
         .timing = live,
         .initial = DragLaw::linear,
         .options = {{DragLaw::linear, "linear", symbols("−c v")},
                     {DragLaw::quadratic, "quadratic", symbols("−c |v| v")}},
         .help = TR("lab", "Drag is linear in slow, syrupy flow, and quadratic in fast flow.")});
    declare.parameter(nested(&Liquid::tank, &Tank::gravity), common::gravity());
    declare.parameter(&Liquid::method,
                      common::integrator(Integrator::adaptive, Integrator::verlet));
    declare.parameter(&Liquid::dt, common::timeStep(0.01, 0.05));
}

void declareLiquidQuantities(Declaration<Liquid>& declare) {
    using Measurements = Liquid::Measurements;
    const auto plottedVelocity = [](const char* name, const Text& label) {
        return QuantitySpec{.name = name, .label = label, .unit = "m/s", .plotted = true};
    };

    const auto first = declare.quantitiesFrom(&Liquid::measureFirst);
    first.quantity(&Measurements::velocity,
                   plottedVelocity("v_first", TR("lab", "Velocity of the first")));
    first.quantity(&Measurements::terminalVelocity,
                   plottedVelocity("terminal_first", TR("lab", "Terminal velocity of the first")));

    const auto last = declare.quantitiesFrom(&Liquid::measureLast);
    last.quantity(&Measurements::velocity,
                  plottedVelocity("v_last", TR("lab", "Velocity of the last")));
    last.quantity(&Measurements::terminalVelocity,
                  plottedVelocity("terminal_last", TR("lab", "Terminal velocity of the last")));

    const auto body = declare.entity(TR("lab", "Body %1"), &Liquid::measure);
    body.quantity(&Measurements::mass, {.name = "mass", .label = TR("lab", "Mass"), .unit = "kg"});
    body.quantity(&Measurements::position, {.name = "y", .unit = "m"});
    body.quantity(&Measurements::velocity, {.name = "vy", .unit = "m/s"});
    body.quantity(&Measurements::terminalVelocity,
                  {.name = "terminal", .label = TR("lab", "Terminal velocity"), .unit = "m/s"});
}

} // namespace

Scenario liquid() {
    Declaration<Liquid> declare({
        .id = "forces/liquid",
        .revision = 2,
        .title = TR("lab", "Falling into a liquid"),
        .summary = TR("lab", "Buoyancy, drag and terminal speed."),
        .presets = {{TR("lab", "Honey"), {{"drag", 40.0}, {"density", 1400.0}}},
                    {TR("lab", "Quadratic drag"), {{"drag_law", "quadratic"}, {"drag", 8.0}}},
                    {TR("lab", "Some float"),
                     {{"volume", 0.0025}, {"drag", 4.0}, {"height", 3.0}}}},
        .vectors = motionKinds({TR("lab", "Weight"), TR("lab", "Buoyancy"), TR("lab", "Drag")}),
        .draggable = true,
        .trail = 600,
        .strobe = 40,
        .instability = integratorInstability(),
    });
    declareLiquidParameters(declare);
    declareLiquidQuantities(declare);

    // Drag and the floor can only take energy away.
    declare.neverRises(&Liquid::energy,
                       {.warning = warnings::energyGrows(),
                        .scale = [](const Liquid& model) { return std::max(model.energy(), 1e-4); },
                        .everyStep = true});
    declare.converges(
        {.quantities = {"v_first", "v_last"}, .scale = [](const Liquid&) { return 0.01; }});
    return declare.scenario();
}

} // namespace simcore::forces
