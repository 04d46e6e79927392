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
}

State<Vec2> Collision::stateOf(std::size_t entity) const {
    return {discs[entity].position, discs[entity].velocity};
}

double Collision::momentumAlongX() const {
    const auto& [a, b] = discs;
    return a.mass * a.velocity.x + b.mass * b.velocity.x;
}

double Collision::kineticEnergy() const {
    const auto& [a, b] = discs;
    return (a.mass * dot(a.velocity, a.velocity) + b.mass * dot(b.velocity, b.velocity)) / 2;
}

std::optional<Vec3> Collision::positionOf(std::size_t entity) const {
    return asSeen(entity).position;
}

std::vector<StatePart> Collision::state() const {
    const auto& [a, b] = discs;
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

} // namespace

Scenario collision() {
    Declaration<Collision> declare({
        .id = "bodies/collision",
        .title = TR("lab", "Collision"),
        .summary = TR("lab", "Momentum is kept; energy may not be."),
        .presets = {{TR("lab", "Billiards"),
                     {{"mass_2", 1.0}, {"velocity_2", 0.0}, {"offset", 0.3}}},
                    {TR("lab", "Sticking together"), {{"restitution", 0.0}}},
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
    declare.parameter(&Collision::restitution, common::restitution(1));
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
    declare.quantity(&Collision::momentumAlongX,
                     {.name = "momentum",
                      .label = TR("lab", "Momentum along %1").with(symbols("x")),
                      .unit = "kg·m/s",
                      .plotted = true});
    declare.quantity(
        &Collision::kineticEnergy,
        {.name = "energy", .label = TR("lab", "Kinetic energy"), .unit = "J", .plotted = true});
    declare.quantity(&Collision::collisions, collisions);

    // Both discs take part in every collision, so each has the same count as the whole.
    const Text disc = TR("lab", "Disc %1");
    common::planeMotion(declare.entity(disc, &Collision::stateOf));
    declare.entity(disc, &Collision::collisions).quantity(std::identity{}, collisions);
    return declare.scenario();
}

} // namespace simcore::bodies
