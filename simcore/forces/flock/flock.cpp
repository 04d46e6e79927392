// Starts and measures the flock, and declares the scenario. The rule is in flock.h.
#include "forces/flock/flock.h"

#include "engine/common.h"
#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::forces {

void Flock::start(const Dice& dice) {
    for (std::size_t i = 0; i < count; ++i) {
        Random random = dice.forEntity(i);
        const double x = random.between(0, flockWorldSize.x);
        const double y = random.between(0, flockWorldSize.y);
        const Vec2 heading = portable::direction(random.between(0, 360) * portable::degree);
        birds.positions.push_back({x, y});
        birds.velocities.push_back(heading * rules.maxSpeed * 0.7);
    }
}

void Flock::drag(const Drag& drag) {
    const auto index = static_cast<std::size_t>(drag.entity);
    const Vec2 velocity = drag.velocity.value_or(birds.velocities[index]);
    setBird(index, wrappedAndLimited({drag.position, velocity}, rules.maxSpeed));
}

void Flock::enforceSpeedLimit() {
    for (Vec2& velocity : birds.velocities) {
        velocity = limitedTo(velocity, rules.maxSpeed);
    }
}

void Flock::moveTarget(const Paint& stroke) { target = stroke.to; }

/// The length of the mean of the birds' unit velocities. It is 1 when all fly the same way,
/// and near 0 when they fly in all directions.
double Flock::commonHeading() const {
    Vec2 sum;
    for (const Vec2 velocity : birds.velocities) {
        sum += scaledTo(velocity, 1);
    }
    return length(sum) / static_cast<double>(count);
}

double Flock::highestSpeed() const {
    double highest = 0;
    for (const Vec2 velocity : birds.velocities) {
        highest = std::max(highest, length(velocity));
    }
    return highest;
}

double Flock::meanDistanceToTarget() const {
    double sum = 0;
    for (const Vec2 position : birds.positions) {
        sum += length(target - position);
    }
    return sum / static_cast<double>(count);
}

std::optional<Vec3> Flock::positionOf(std::size_t index) const { return birds.positions[index]; }

std::vector<StatePart> Flock::state() const {
    return {bodiesPart(birds.positions, birds.velocities)};
}

namespace {

NumberSpec steeringWeight(const char* name, double initial, const Text& label, const Text& help) {
    return {.name = name,
            .label = label,
            .timing = live,
            .initial = initial,
            .range = {0, 10},
            .slider = {0, 3},
            .help = help};
}

} // namespace

Scenario flock() {
    Declaration<Flock> declare({
        .id = "forces/flock",
        .revision = 2,
        .title = TR("lab", "Flock"),
        .summary = TR("lab", "Three simple urges make a flock."),
        .presets = {{TR("lab", "One seeker"), {{"count", 1.0}, {"seek", 1.0}, {"max_force", 4.0}}},
                    {TR("lab", "Free flock"), {{"seek", 0.0}}},
                    {TR("lab", "Swarm of midges"), {{"alignment", 0.0}, {"seek", 1.0}}}},
        .vectors = motionKinds({TR("lab", "Seek"), TR("lab", "Separation"), TR("lab", "Alignment"),
                                TR("lab", "Cohesion")},
                               false),
        .draggable = true,
        .usesChance = true,
    });

    declare.parameter(nested(&Flock::rules, &SteeringRules::seekWeight),
                      steeringWeight("seek", 0.5, TR("lab", "Seek"),
                                     TR("lab", "How strongly each steers towards the target.")));
    declare.parameter(
        nested(&Flock::rules, &SteeringRules::separationWeight),
        steeringWeight("separation", 1.8, TR("lab", "Separation"),
                       TR("lab", "How strongly each keeps clear of close neighbours.")));
    declare.parameter(
        nested(&Flock::rules, &SteeringRules::alignmentWeight),
        steeringWeight("alignment", 1, TR("lab", "Alignment"),
                       TR("lab", "How strongly each follows its neighbours' heading.")));
    declare.parameter(nested(&Flock::rules, &SteeringRules::cohesionWeight),
                      steeringWeight("cohesion", 0.6, TR("lab", "Cohesion"),
                                     TR("lab", "How strongly each moves towards its neighbours.")));
    declare.parameter(nested(&Flock::rules, &SteeringRules::sight),
                      {.name = "sight",
                       .label = TR("lab", "Sight"),
                       .unit = "m",
                       .timing = live,
                       .initial = 2,
                       .range = {0.1, 10},
                       .help = TR("lab", "Those within this distance are neighbours.")});
    declare.parameter(nested(&Flock::rules, &SteeringRules::maxSpeed),
                      {.name = "max_speed",
                       .label = TR("lab", "Speed limit"),
                       .unit = "m/s",
                       .timing = live,
                       .initial = 5,
                       .range = {0.1, 50},
                       .slider = {1, 15},
                       .help = TR("lab", "Nobody moves faster than this.")},
                      &Flock::enforceSpeedLimit);
    declare.parameter(
        nested(&Flock::rules, &SteeringRules::maxForce),
        {.name = "max_force",
         .label = TR("lab", "Force limit"),
         .unit = "N",
         .timing = live,
         .initial = 7,
         .range = {0.1, 100},
         .slider = {1, 20},
         .help = TR("lab", "The strongest steering force. Each mover has a mass of 1 kg.")});
    declare.parameter(
        &Flock::search,
        {.name = "search",
         .label = TR("lab", "Neighbour search"),
         .timing = live,
         .initial = NeighbourSearch::grid,
         .options = {{NeighbourSearch::grid, "grid", TR("lab", "Grid")},
                     {NeighbourSearch::allPairs, "all_pairs", TR("lab", "All pairs")}},
         .help = TR("lab", "Both give the same result. The grid is faster for a large flock.")});
    // The force stays the same for a whole step, and for such a force Verlet is exact.
    declare.parameter(&Flock::method, common::integrator(Integrator::verlet));
    declare.parameter(&Flock::count, {.name = "count",
                                      .label = TR("lab", "Bodies"),
                                      .initial = 100,
                                      .range = {1, 2000},
                                      .slider = {1, 400},
                                      .help = TR("lab", "How many bodies there are.")});
    declare.parameter(&Flock::dt, common::timeStep(0.02, 0.1));

    declare.quantity(&Flock::commonHeading,
                     {.name = "order", .label = TR("lab", "Common heading"), .plotted = true});
    declare.quantity(&Flock::highestSpeed,
                     {.name = "top_speed", .label = TR("lab", "Highest speed"), .unit = "m/s"});
    declare.quantity(
        &Flock::meanDistanceToTarget,
        {.name = "distance", .label = TR("lab", "Mean distance to the target"), .unit = "m"});

    common::planeMotion(declare.entity(TR("lab", "Body %1"), &Flock::bird));
    declare.brush(&Flock::moveTarget,
                  {.name = "target", .label = TR("lab", "Target"), .kind = Brush::Kind::hold});

    declare.staysZero(
        [](const Flock& model) {
            return std::max(0.0, model.highestSpeed() / model.rules.maxSpeed - 1);
        },
        {.warning = TR("warnings", "A mover exceeds the speed limit by %1%."), .accuracy = 1e-9});
    return declare.scenario();
}

} // namespace simcore::forces
