// Starts and measures the bouncing ball, and declares the scenario. The rule is in drop.h.
#include "bodies/drop/drop.h"

#include "bodies/drop/exact.h"
#include "engine/common.h"

#include <algorithm>

namespace simcore::bodies {

void Drop::start(const Dice& /*dice*/) { releaseFrom({startHeight, 0}); }

void Drop::drag(const Drag& drag) {
    releaseFrom({std::max(0.0, drag.position.y - radius()), drag.velocity.value_or(Vec2{}).y});
}

void Drop::releaseFrom(const State<double>& from) {
    ball.state = from;
    ball.resting = false;
    ball.peak = from.position;
    std::ranges::fill(peaks, 0);
    notePeak();
    restartExactSolution();
}

void Drop::restartExactSolution() {
    exactStart = ball.state;
    timeSinceExactStart = 0;
}

double Drop::exactHeight() const {
    return exactDropHeight(exactStart, conditions, timeSinceExactStart);
}

double Drop::error() const { return std::abs(ball.state.position - exactHeight()); }

double Drop::kineticEnergy() const { return mass * ball.state.velocity * ball.state.velocity / 2; }

double Drop::potentialEnergy() const { return mass * conditions.gravity * ball.state.position; }

std::optional<Vec3> Drop::positionOf(std::size_t /*entity*/) const {
    return Vec3{0, ball.state.position + radius()};
}

std::vector<StatePart> Drop::state() const {
    return {bodiesPart({{0, ball.state.position}, {0, ball.state.velocity}})};
}

namespace {

void declareHeightAndBounces(const QuantityGroup<BouncingBall>& ball) {
    ball.quantity(nested(&BouncingBall::state, &State<double>::position),
                  {.name = "y", .unit = "m", .plotted = true});
    ball.quantity(nested(&BouncingBall::state, &State<double>::velocity),
                  {.name = "v", .unit = "m/s"});
    ball.quantity(&BouncingBall::bounces,
                  {.name = "bounces", .label = TR("lab", "Bounces"), .countsBounces = true});
}

} // namespace

Scenario drop() {
    Declaration<Drop> declare({
        .id = "bodies/drop",
        .revision = 2,
        .title = TR("lab", "Bouncing ball"),
        .summary = TR("lab", "Each bounce keeps a share of the speed."),
        .presets = {{TR("lab", "Elastic"), {{"restitution", 1.0}}},
                    {TR("lab", "On the Moon"), {{"gravity", 1.62}}},
                    {TR("lab", "Euler gains energy"),
                     {{"restitution", 1.0}, {"integrator", "euler"}, {"dt", 0.03}}}},
        .vectors = motionKinds({TR("lab", "Weight")}, false),
        .draggable = true,
    });

    // Editing the equation starts the exact solution afresh.
    const auto onEdit = &Drop::restartExactSolution;
    declare.parameter(nested(&Drop::conditions, &DropConditions::restitution),
                      common::restitution(0.8), onEdit);
    declare.parameter(nested(&Drop::conditions, &DropConditions::gravity), common::gravity(),
                      onEdit);
    declare.parameter(&Drop::mass, common::mass());
    declare.parameter(&Drop::method, common::integrator(Integrator::verlet));
    declare.parameter(&Drop::showsExact, common::showExact());
    declare.parameter(&Drop::startHeight,
                      {.name = "height",
                       .label = TR("lab", "Height"),
                       .unit = "m",
                       .initial = 2,
                       .range = {0.01, 1000},
                       .slider = {0.1, 10},
                       .help = TR("lab", "The height from which the fall starts.")});
    declare.parameter(&Drop::dt, common::timeStep(0.01, 0.5));

    declareHeightAndBounces(declare.quantitiesFrom(&Drop::ball));
    declare.quantity(
        nested(&Drop::ball, &BouncingBall::peak),
        {.name = "peak", .label = TR("lab", "Last peak"), .unit = "m", .plotted = true});
    declare.quantity(&Drop::exactHeight,
                     {.name = "exact", .label = TR("lab", "Exact solution"), .unit = "m"});
    declare.quantity(&Drop::error, common::error());
    declare.quantity(&Drop::kineticEnergy, common::kineticEnergy());
    declare.quantity(&Drop::potentialEnergy, common::potentialEnergy());
    declare.quantity(&Drop::energy, common::totalEnergy());

    declare.conserved(&Drop::energyAndHeat, {.warning = warnings::energyDrifts(),
                                             .scale = &Drop::energy,
                                             .accuracy = 1e-4,
                                             .everyStep = true});
    declare.converges({.quantities = {"y"}, .accuracy = 1e-4});

    declareHeightAndBounces(declare.entity(TR("lab", "Ball"), &Drop::ball));
    return declare.scenario();
}

} // namespace simcore::bodies
