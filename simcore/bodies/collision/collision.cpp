// Starts and measures the two discs, and declares the scenario. The rule is in collision.h.
#include "bodies/collision/collision.h"

#include "engine/common.h"

#include <array>

namespace simcore::bodies {

void Collision::start(const Dice& /*dice*/) {
    discs.first.position = {-1.5, offset};
    discs.first.velocity = {discs.first.startVelocity, 0};
    discs.second.position = {1, 0};
    discs.second.velocity = {discs.second.startVelocity, 0};
}

// The user drags the disc as it is seen, so the change is carried over to the table's frame.
void Collision::drag(const Drag& drag) {
    const auto entity = static_cast<std::size_t>(drag.entity);
    const State<Vec2> seen = asSeen(entity);
    SlidingDisc& disc = discs[entity];
    disc.position = disc.position + drag.position - seen.position;
    disc.velocity = disc.velocity + drag.velocity.value_or(seen.velocity) - seen.velocity;
    discs.areJoined = false;
    discs.spin = 0;

    // It can't be put into the other disc, only beside it.
    const Vec2 other = discs[1 - entity].position;
    const double distance = length(disc.position - other);
    if (distance < 2 * SlidingDisc::radius) {
        const Vec2 away = distance > 1e-9 ? (disc.position - other) / distance : Vec2{0, 1};
        disc.position = other + away * (2 * SlidingDisc::radius);
    }
}

State<Vec2> Collision::stateOf(std::size_t entity) const {
    return {discs[entity].position, discs[entity].velocity};
}

Vec2 Collision::momentum() const {
    return discs.first.velocity * discs.first.mass + discs.second.velocity * discs.second.mass;
}

double Collision::kineticEnergy() const {
    const SlidingDisc& a = discs.first;
    const SlidingDisc& b = discs.second;
    return (a.mass * dot(a.velocity, a.velocity) + b.mass * dot(b.velocity, b.velocity) +
            discs.ownInertia() * discs.spin * discs.spin) /
           2;
}

std::optional<Vec3> Collision::positionOf(std::size_t entity) const {
    return asSeen(entity).position;
}

std::vector<StatePart> Collision::state() const {
    const SlidingDisc& a = discs.first;
    const SlidingDisc& b = discs.second;
    return {bodiesPart(std::array{a.position, b.position}, std::array{a.velocity, b.velocity})};
}

namespace {

NumberSpec massOfDisc(int number, double initial) {
    return {.name = "mass_" + std::to_string(number),
            .label = TR("lab", "Mass %1").with(number),
            .unit = "kg",
            .initial = initial,
            .range = {0.001, 1e6},
            .slider = {0.1, 10},
            .help = TR("lab", "The mass of the body.")};
}

NumberSpec velocityOfDisc(int number, double initial) {
    return {.name = "velocity_" + std::to_string(number),
            .label = TR("lab", "Velocity %1").with(number),
            .unit = "m/s",
            .initial = initial,
            .range = {-1000, 1000},
            .slider = {-5, 5},
            .help = TR("lab", "The velocity at the start.")};
}

void declareInvariants(Declaration<Collision>& declare) {
    const auto sumOfMomenta = [](const Collision& model) {
        const TwoDiscs& discs = model.discs;
        return discs.first.mass * length(discs.first.velocity) +
               discs.second.mass * length(discs.second.velocity);
    };
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        declare.conserved(
            nested(&Collision::momentum, axis),
            {.warning = warnings::momentumDrifts(), .scale = sumOfMomenta, .accuracy = 1e-9});
    }

    const auto isElastic = [](const Collision& model) {
        return model.surface.restitution == 1 && !model.surface.isSticky;
    };
    declare.conserved(&Collision::kineticEnergy,
                      {.warning = warnings::energyDrifts(), .holds = isElastic, .accuracy = 1e-9});
    declare.neverRises(&Collision::kineticEnergy,
                       {.warning = warnings::energyGrows(), .accuracy = 1e-9, .everyStep = true});

    const auto overlap = [](const Collision& model) {
        return std::max(0.0, 1 - length(model.discs.gap()) / (2 * SlidingDisc::radius));
    };
    declare.staysZero(overlap, {.warning = warnings::bodiesOverlap(), .accuracy = 1e-6});
}

} // namespace

Scenario collision() {
    Declaration<Collision> declare({
        .id = "bodies/collision",
        .revision = 2,
        .title = TR("lab", "Collision"),
        .summary = TR("lab", "Momentum is kept; energy may not be."),
        .presets = {{TR("lab", "Billiards"),
                     {{"mass_2", 1.0}, {"velocity_2", 0.0}, {"offset", 0.3}}},
                    {TR("lab", "Sticking together"), {{"restitution", 0.0}, {"sticky", true}}},
                    {TR("lab", "Heavy on light"),
                     {{"mass_1", 10.0}, {"mass_2", 0.1}, {"velocity_2", 0.0}}}},
        .vectors = {motionKinds({}).front()},
        .draggable = true,
        .trail = 300,
    });

    const auto first = nested(&Collision::discs, &TwoDiscs::first);
    const auto second = nested(&Collision::discs, &TwoDiscs::second);
    declare.parameter(nested(first, &SlidingDisc::mass), massOfDisc(1, 1));
    declare.parameter(nested(first, &SlidingDisc::startVelocity), velocityOfDisc(1, 1.5));
    declare.parameter(nested(second, &SlidingDisc::mass), massOfDisc(2, 2));
    declare.parameter(nested(second, &SlidingDisc::startVelocity), velocityOfDisc(2, -0.3));
    declare.parameter(
        &Collision::offset,
        {.name = "offset",
         .label = TR("lab", "Offset"),
         .unit = "m",
         .initial = 0,
         .range = {-2, 2},
         .slider = {-0.7, 0.7},
         .help = TR("lab", "The distance between the two paths. 0 is head-on, and from 0.6 m "
                           "on they miss.")});
    declare.parameter(nested(&Collision::surface, &Surface::restitution), common::restitution(1));
    declare.parameter(
        nested(&Collision::surface, &Surface::isSticky),
        {.name = "sticky",
         .label = TR("lab", "Sticky"),
         .initial = false,
         .help = TR("lab", "Glues the discs together when they touch, whatever the restitution. "
                           "Smooth discs slide apart after a glancing blow.")});
    declare.parameter(
        &Collision::viewsFromCentre,
        {.name = "centre_view",
         .label = TR("lab", "Centre-of-mass view"),
         .timing = live,
         .initial = false,
         .help =
             TR("lab", "Shows the scene as seen from the centre of mass, which the cross marks.")});
    declare.parameter(&Collision::dt, common::timeStep(0.01, 1));

    const auto vx = nested(&SlidingDisc::velocity, &Vec2::x);
    const auto vy = nested(&SlidingDisc::velocity, &Vec2::y);
    const QuantitySpec collisions{
        .name = "collisions", .label = TR("count", "Collisions"), .countsBounces = true};
    declare.quantity(nested(first, vx),
                     {.name = "vx_1", .label = symbols("vx₁"), .unit = "m/s", .plotted = true});
    declare.quantity(nested(second, vx),
                     {.name = "vx_2", .label = symbols("vx₂"), .unit = "m/s", .plotted = true});
    declare.quantity(nested(first, vy), {.name = "vy_1", .label = symbols("vy₁"), .unit = "m/s"});
    declare.quantity(nested(second, vy), {.name = "vy_2", .label = symbols("vy₂"), .unit = "m/s"});
    declare.quantity(nested(&Collision::momentum, &Vec2::x),
                     {.name = "momentum",
                      .label = TR("lab", "Momentum along %1").with(symbols("x")),
                      .unit = "kg·m/s",
                      .plotted = true});
    declare.quantity(
        &Collision::kineticEnergy,
        {.name = "energy", .label = TR("lab", "Kinetic energy"), .unit = "J", .plotted = true});
    declare.quantity(&Collision::collisions, collisions);

    declareInvariants(declare);

    // Both discs take part in every collision, so each has the same count as the whole.
    const Text disc = TR("lab", "Disc %1");
    common::planeMotion(declare.entity(disc, &Collision::stateOf));
    declare.entity(disc, &Collision::collisions).quantity(std::identity{}, collisions);
    return declare.scenario();
}

} // namespace simcore::bodies
