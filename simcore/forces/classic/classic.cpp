// Starts and measures the movers, and declares their three scenarios. The rule is in classic.h.
#include "forces/classic/classic.h"

#include "engine/declaration.h"
#include "engine/units.h"
#include "forces/classic/picture.h"

#include <algorithm>

namespace simcore::forces {
namespace {

/// Real friction can stop a body, but never turn it round. This rule applies the whole force for
/// a whole step, and so it can.
bool frictionOvershoots(const Mover& mover, const World& world) {
    const double strength = world.friction / mover.mass;
    switch (world.frictionLaw) {
    case FrictionLaw::constant:
        // A mover that friction should hold still trembles, at less than this speed.
        return world.friction > length(windOn(world) + weightOf(mover, world)) &&
               mover.speed() > 0 && mover.speed() < 2 * strength;
    case FrictionLaw::linear:
        return strength > 1;
    case FrictionLaw::quadratic:
        return strength * mover.speed() > 1;
    }
    return false;
}

} // namespace

void Movers::start(const Dice& dice) {
    movers = MoverArrays(count);
    for (std::size_t i = 0; i < count; ++i) {
        movers.mass[i] = dice.forEntity(i).between(smallestMass, largestMass);
    }
}

void Movers::applyParameters() {
    // A run stops when it blows up, so a state that is edited or restored is a bounded one.
    velocitiesAreBounded = true;
}

void Movers::drag(const Drag& drag) {
    const auto i = static_cast<std::size_t>(drag.entity);
    Mover mover = movers.get(i);
    mover.position = {std::clamp(drag.position.x, 0.0, World::size.x),
                      std::clamp(drag.position.y, 0.0, World::size.y)};
    mover.velocity = drag.velocity.value_or(mover.velocity);
    movers.set(i, mover);
}

MoverTotals Movers::totals() const {
    MoverTotals sum;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover mover = movers.get(i);
        sum.kineticEnergy += mover.mass * dot(mover.velocity, mover.velocity) / 2;
        // Wind and weight are constant forces, so both have a potential energy. It is the work
        // that they would do on the way to the bottom right corner.
        sum.potentialEnergy +=
            dot(windOn(world) + weightOf(mover, world), World::size - mover.position);
        sum.bounces += mover.bounces;
    }
    return sum;
}

// The kinetic energy, and all the work that the forces can do across the box.
double Movers::energyScale() const {
    double sum = totals().kineticEnergy;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        sum += std::abs(world.wind) * World::size.x +
               std::abs(weightOf(movers.get(i), world).y) * World::size.y;
    }
    return sum;
}

Text Movers::limitation() const {
    for (std::size_t i = 0; i < movers.size() && world.hasFriction; ++i) {
        if (frictionOvershoots(movers.get(i), world)) {
            return TR("warnings", "Friction turns a mover round instead of stopping it: this is "
                                  "the method's error.");
        }
    }
    return {};
}

Entity Movers::entityCount() const { return static_cast<Entity>(movers.size()); }

std::optional<Vec3> Movers::positionOf(std::size_t entity) const {
    return movers.get(entity).position;
}

std::vector<StatePart> Movers::state() const {
    Records bodies{{{"mass"}, {"x"}, {"y"}, {"vx"}, {"vy"}}};
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover mover = movers.get(i);
        bodies.values.insert(bodies.values.end(), {mover.mass, mover.position.x, mover.position.y,
                                                   mover.velocity.x, mover.velocity.y});
    }
    return {{"bodies", bodies}};
}

namespace {

void declareMoverParameters(Declaration<Movers>& declare, const World& world) {
    declare.parameter(&Movers::count, {.name = "count",
                                       .label = TR("forces", "Movers"),
                                       .initial = 10,
                                       .range = {1, 1'000'000},
                                       .slider = {1, 100},
                                       .help = TR("forces", "How many movers there are.")});
    const Text massHelp =
        TR("forces", "Each mover's mass is drawn at random between these two limits.");
    declare.parameter(&Movers::smallestMass, {.name = "mass_min",
                                              .label = TR("forces", "Smallest mass"),
                                              .initial = 5,
                                              .range = {0.1, 100},
                                              .slider = {1, 40},
                                              .atMost = "mass_max",
                                              .help = massHelp});
    declare.parameter(&Movers::largestMass, {.name = "mass_max",
                                             .label = TR("forces", "Largest mass"),
                                             .initial = 20,
                                             .range = {0.1, 100},
                                             .slider = {1, 40},
                                             .help = massHelp});
    declare.parameter(nested(&Movers::world, &World::wind),
                      {.name = "wind",
                       .label = TR("forces", "Wind"),
                       .timing = live,
                       .initial = 0.05,
                       .range = {-10, 10},
                       .slider = {-0.5, 0.5},
                       .help = TR("forces", "A force to the right, the same on every mover.")});

    const bool isAcceleration = world.gravityScalesWithMass;
    declare.parameter(
        nested(&Movers::world, &World::gravity),
        {.name = "gravity",
         .label = isAcceleration ? TR("lab", "Gravity") : TR("force", "Gravity"),
         .unit = isAcceleration ? units::pixelsPerStepSquared() : Text(),
         .timing = live,
         .initial = 0.1,
         .range = {-10, 10},
         .slider = {0, 1},
         .help =
             isAcceleration
                 ? TR("forces", "The downward acceleration. The weight is this times the mass.")
                 : TR("forces", "A downward force, the same on every mover whatever its mass.")});

    if (world.hasFriction) {
        declare.parameter(nested(&Movers::world, &World::friction),
                          {.name = "friction",
                           .label = TR("forces", "Friction"),
                           .timing = live,
                           .initial = 0.01,
                           .range = {0, 10},
                           .slider = {0, 0.2},
                           .help = TR("forces", "The coefficient c in the friction law.")});
        declare.parameter(
            nested(&Movers::world, &World::frictionLaw),
            {.name = "friction_law",
             .label = TR("forces", "Friction law"),
             .timing = live,
             .initial = FrictionLaw::constant,
             .options = {{FrictionLaw::constant, "constant", TR("forces", "Constant: −c v/|v|")},
                         {FrictionLaw::linear, "linear", TR("forces", "Linear: −c v")},
                         {FrictionLaw::quadratic, "quadratic",
                          TR("forces", "Quadratic: −c |v| v")}},
             .help = TR("forces", "How friction depends on speed.")});
    }
}

void declareMoverQuantities(Declaration<Movers>& declare) {
    const auto energy = [](const char* name, const Text& label) {
        return QuantitySpec{.name = name, .label = label, .plotted = true, .energyBar = true};
    };
    const QuantitySpec bounces{
        .name = "bounces", .label = TR("forces", "Bounces"), .countsBounces = true};

    const auto totals = declare.quantitiesFrom(&Movers::totals);
    totals.quantity(&MoverTotals::kineticEnergy,
                    energy("kinetic_energy", TR("forces", "Kinetic energy")));
    totals.quantity(&MoverTotals::potentialEnergy,
                    energy("potential_energy", TR("forces", "Potential energy")));
    totals.quantity(&MoverTotals::energy, energy("energy", TR("forces", "Total energy")));
    totals.quantity(&MoverTotals::bounces, bounces);

    const auto mover = declare.entity(TR("forces", "Mover %1"), &Movers::moverAt);
    mover.quantity(&Mover::mass, {.name = "mass", .label = TR("forces", "Mass")});
    mover.quantity(nested(&Mover::position, &Vec2::x), {.name = "x", .unit = units::pixels()});
    mover.quantity(nested(&Mover::position, &Vec2::y), {.name = "y", .unit = units::pixels()});
    mover.quantity(nested(&Mover::velocity, &Vec2::x),
                   {.name = "vx", .unit = units::pixelsPerStep()});
    mover.quantity(nested(&Mover::velocity, &Vec2::y),
                   {.name = "vy", .unit = units::pixelsPerStep()});
    mover.quantity(
        &Mover::speed,
        {.name = "speed", .label = TR("forces", "Speed"), .unit = units::pixelsPerStep()});
    mover.quantity(&Mover::bounces, bounces);
}

/// Each step loses a little energy, and putting a mover back on an edge gains some.
void declareMoverInvariants(Declaration<Movers>& declare) {
    const auto energy = nested(&Movers::totals, &MoverTotals::energy);
    InvariantSpec<Movers> spec{.warning = warnings::energyGrows(),
                               .holds = [](const Movers& m) { return m.world.friction > 0; },
                               .scale = &Movers::energyScale,
                               .tolerance = 0.1,
                               .accuracy = 0.1};
    declare.neverRises(energy, spec);
    spec.warning = warnings::energyDrifts();
    spec.holds = std::not_fn(spec.holds);
    declare.conserved(energy, spec);
    declare.mayFailWhen([](const Movers& model) { return !model.warning().empty(); });
}

/// The three scenarios differ only in which forces their world has.
Scenario classicScenario(const char* id, const World& world, const Text& title,
                         const Text& summary) {
    Movers prototype;
    prototype.world = world;
    Declaration<Movers> declare({.id = id,
                                 .title = title,
                                 .summary = summary,
                                 .vectors = moverVectorKinds(world),
                                 .draggable = true,
                                 .usesChance = true,
                                 .stepsPerSecond = 60,
                                 .trail = world.hasFriction ? 450 : 300},
                                prototype);
    declareMoverParameters(declare, world);
    declareMoverQuantities(declare);
    declareMoverInvariants(declare);
    return declare.scenario();
}

} // namespace

Scenario mass() {
    return classicScenario("forces/mass", {.gravityScalesWithMass = false}, TR("forces", "Mass"),
                           TR("forces", "One wind blows on light and heavy movers."));
}

Scenario gravity() {
    return classicScenario("forces/gravity", {}, TR("forces", "Gravity"),
                           TR("forces", "Light and heavy movers fall and bounce."));
}

Scenario friction() {
    return classicScenario("forces/friction", {.hasFriction = true}, TR("forces", "Friction"),
                           TR("forces", "A force against the motion drains energy."));
}

} // namespace simcore::forces
