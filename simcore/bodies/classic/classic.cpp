// Starts and measures the balls, and declares their three scenarios. The rule is in classic.h.
#include "bodies/classic/classic.h"

#include "engine/declaration.h"
#include "engine/mechanics.h"
#include "engine/units.h"

namespace simcore::bodies {

void Balls::start(const Dice& /*dice*/) {
    // Further balls start in a row to the left of the first. At the left wall, the row goes on
    // from the right.
    constexpr double spacing = 60;
    constexpr double rowLength = worldSize.x - ballSize;
    Vec2 position = startPosition;
    for (Ball& ball : balls) {
        ball.motion = {position, startVelocity};
        position.x += position.x >= spacing ? -spacing : rowLength - spacing;
    }
}

// Swapping a strategy is one assignment, and the ball carries on from where it is.
void Balls::applyParameters() {
    for (Ball& ball : balls) {
        ball.law = makeLaw(ball.lawChoice);
        ball.response = makeResponse(ball.wallChoice);
        ball.motion.stuck = ball.motion.stuck && ball.wallChoice == WallChoice::sticky;
    }
}

std::shared_ptr<const LawOfMotion> Balls::makeLaw(LawChoice chosen) const {
    switch (chosen) {
    case LawChoice::accelerated:
        return std::make_shared<Accelerated>(acceleration);
    case LawChoice::damped:
        return std::make_shared<Damped>(damping);
    case LawChoice::uniform:
        break;
    }
    return std::make_shared<Uniform>();
}

std::shared_ptr<const WallResponse> Balls::makeResponse(WallChoice chosen) const {
    switch (chosen) {
    case WallChoice::sticky:
        return std::make_shared<Sticky>();
    case WallChoice::wrap:
        return std::make_shared<Wrap>(speedLimit);
    case WallChoice::bounce:
        break;
    }
    return std::make_shared<Bounce>();
}

void Balls::drag(const Drag& drag) {
    Motion& motion = balls[static_cast<std::size_t>(drag.entity)].motion;
    motion = {{std::clamp(drag.position.x - ballSize / 2, 0.0, worldSize.x - ballSize),
               std::clamp(drag.position.y - ballSize / 2, 0.0, worldSize.y - ballSize)},
              drag.velocity.value_or(motion.velocity)};
}

std::int64_t Balls::totalHits() const {
    std::int64_t sum = 0;
    for (const Ball& ball : balls) {
        sum += ball.hits;
    }
    return sum;
}

Entity Balls::entityCount() const { return static_cast<Entity>(balls.size()); }

std::optional<Vec3> Balls::positionOf(std::size_t entity) const { return balls[entity].centre(); }

std::vector<StatePart> Balls::state() const {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    for (const Ball& ball : balls) {
        positions.push_back(ball.motion.position);
        velocities.push_back(ball.motion.velocity);
    }
    return {bodiesPart(positions, velocities)};
}

namespace {

/// What sets one of the three scenarios apart from the others.
struct ClassicDefaults {
    std::vector<Ball> balls; ///< Only their choices of strategy are filled in.
    double startVy = 0;
};

/// One ball of the model, for use where a declaration asks for a member.
auto ballAt(std::size_t index) {
    return [index](auto& model) -> auto& { return model.balls[index]; };
}

/// The first ball's parameter is "motion", the second's "motion_2", and so on.
std::string nameForBall(const std::string& name, std::size_t index) {
    return index == 0 ? name : name + "_" + std::to_string(index + 1);
}

void declareStart(Declaration<Balls>& declare, double startVy) {
    const Text positionHelp =
        TR("bodies", "Where the ball's top left corner starts. y runs downwards.");
    const Text velocityHelp = TR("bodies", "The velocity at the start. y runs downwards.");
    declare.parameter(nested(&Balls::startPosition, &Vec2::x), {.name = "x0",
                                                                .label = TR("bodies", "Start x"),
                                                                .unit = units::pixels(),
                                                                .initial = 160,
                                                                .range = {0, worldSize.x},
                                                                .help = positionHelp});
    declare.parameter(nested(&Balls::startPosition, &Vec2::y), {.name = "y0",
                                                                .label = TR("bodies", "Start y"),
                                                                .unit = units::pixels(),
                                                                .initial = 40,
                                                                .range = {0, worldSize.y},
                                                                .help = positionHelp});
    declare.parameter(nested(&Balls::startVelocity, &Vec2::x), {.name = "vx0",
                                                                .label = TR("bodies", "Start vx"),
                                                                .unit = units::pixelsPerStep(),
                                                                .initial = 3,
                                                                .range = {-100, 100},
                                                                .slider = {-20, 20},
                                                                .help = velocityHelp});
    declare.parameter(nested(&Balls::startVelocity, &Vec2::y), {.name = "vy0",
                                                                .label = TR("bodies", "Start vy"),
                                                                .unit = units::pixelsPerStep(),
                                                                .initial = startVy,
                                                                .range = {-100, 100},
                                                                .slider = {-20, 20},
                                                                .help = velocityHelp});
}

void declareStrategies(Declaration<Balls>& declare, const std::vector<Ball>& balls) {
    const bool alone = balls.size() == 1;
    for (std::size_t i = 0; i < balls.size(); ++i) {
        declare.parameter(
            nested(ballAt(i), &Ball::lawChoice),
            {.name = nameForBall("motion", i),
             .label = alone ? TR("bodies", "Law of motion")
                            : TR("bodies", "Ball %1: motion").with(i + 1),
             .timing = live,
             .initial = balls[i].lawChoice,
             .options = {{LawChoice::uniform, "uniform", TR("bodies", "Uniform")},
                         {LawChoice::accelerated, "accelerated", TR("bodies", "Accelerated")},
                         {LawChoice::damped, "damped", TR("bodies", "Damped")}},
             .help = TR("bodies", "The strategy that gives the ball its next velocity.")});
        declare.parameter(
            nested(ballAt(i), &Ball::wallChoice),
            {.name = nameForBall("wall", i),
             .label =
                 alone ? TR("bodies", "Wall response") : TR("bodies", "Ball %1: wall").with(i + 1),
             .timing = live,
             .initial = balls[i].wallChoice,
             .options = {{WallChoice::bounce, "bounce", TR("bodies", "Bounce")},
                         {WallChoice::sticky, "sticky", TR("bodies", "Stick")},
                         {WallChoice::wrap, "wrap", TR("bodies", "Wrap around")}},
             .help = TR("bodies", "The strategy that decides what the ball does at a wall.")});
    }
    declare.parameter(&Balls::acceleration,
                      {.name = "acceleration",
                       .label = TR("bodies", "Acceleration"),
                       .unit = units::pixelsPerStepSquared(),
                       .timing = live,
                       .initial = 1,
                       .range = {-20, 20},
                       .slider = {-2, 2},
                       .help = TR("bodies", "What accelerated motion adds to vy in each step.")});
    declare.parameter(
        &Balls::damping,
        {.name = "damping",
         .label = TR("bodies", "Damping"),
         .timing = live,
         .initial = 0.01,
         .range = {0, 1},
         .slider = {0, 0.1},
         .help = TR("bodies", "The share of its velocity that damped motion loses in each step.")});
    declare.parameter(
        &Balls::speedLimit,
        {.name = "speed_limit",
         .label = TR("bodies", "Speed limit"),
         .unit = units::pixelsPerStep(),
         .timing = live,
         .initial = 20,
         .range = {1, 200},
         .slider = {1, 40},
         .help = TR("bodies",
                    "The highest speed at which a ball comes back in after wrapping around.")});
}

void declareMotion(const QuantityGroup<Ball>& ball, bool plotsPosition) {
    const auto position = nested(&Ball::motion, &Motion::position);
    const auto velocity = nested(&Ball::motion, &Motion::velocity);
    ball.quantity(nested(position, &Vec2::x),
                  {.name = "x", .unit = units::pixels(), .plotted = plotsPosition});
    ball.quantity(nested(position, &Vec2::y),
                  {.name = "y", .unit = units::pixels(), .plotted = plotsPosition});
    ball.quantity(nested(velocity, &Vec2::x), {.name = "vx", .unit = units::pixelsPerStep()});
    ball.quantity(nested(velocity, &Vec2::y), {.name = "vy", .unit = units::pixelsPerStep()});
}

/// The plot shows the position of a single ball, or the speeds of several.
void declareQuantities(Declaration<Balls>& declare, std::size_t ballCount) {
    const bool alone = ballCount == 1;
    const QuantitySpec speed{
        .name = "speed", .label = TR("bodies", "Speed"), .unit = units::pixelsPerStep()};
    const QuantitySpec hits{
        .name = "hits", .label = TR("bodies", "Wall hits"), .countsBounces = true};
    const auto speedOfBall = [&speed](std::size_t index) -> QuantitySpec {
        return {.name = nameForBall(speed.name, index),
                .label = TR("bodies", "Speed of ball %1").with(index + 1),
                .unit = speed.unit,
                .plotted = true};
    };

    const auto first = declare.quantitiesFrom(ballAt(0));
    declareMotion(first, alone);
    first.quantity(&Ball::speed, alone ? speed : speedOfBall(0));
    declare.quantity(&Balls::totalHits, hits);
    for (std::size_t i = 1; i < ballCount; ++i) {
        declare.quantity(nested(ballAt(i), &Ball::speed), speedOfBall(i));
    }

    const auto ball = declare.entity(
        TR("bodies", "Ball %1"),
        [](const Balls& model, std::size_t index) -> const Ball& { return model.balls[index]; });
    declareMotion(ball, false);
    ball.quantity(&Ball::speed, speed);
    ball.quantity(&Ball::hits, hits);
}

/// A bouncing ball should keep its energy. Each step of a fall loses a little, and putting the
/// ball back on the wall gains some.
void declareInvariants(Declaration<Balls>& declare, std::size_t ballCount) {
    for (std::size_t i = 0; i < ballCount; ++i) {
        // For each unit of mass, and for a ball that is a distance above the floor.
        const auto energyAt = [i](const Balls& model, double height) {
            const Ball& ball = model.balls[i];
            const double gravity =
                ball.lawChoice == LawChoice::accelerated ? model.acceleration : 0;
            return ball.speed() * ball.speed() / 2 + gravity * height;
        };
        declare.conserved(
            [=](const Balls& m) { return energyAt(m, worldSize.y - m.balls[i].centre().y); },
            {.warning = warnings::energyDrifts(),
             .holds =
                 [i](const Balls& m) {
                     return m.balls[i].wallChoice == WallChoice::bounce &&
                            m.balls[i].lawChoice != LawChoice::damped;
                 },
             .scale =
                 [=](const Balls& m) {
                     return energyAt(m, std::copysign(worldSize.y, m.acceleration));
                 },
             .tolerance = 0.1,
             .accuracy = 0.1,
             .everyStep = true});
    }
    declare.mayFailWhen([](const Balls& model) { return !model.warning().empty(); });
}

Scenario classicScenario(Scenario facts, const ClassicDefaults& defaults) {
    facts.vectors = {{TR("bodies", "Velocity"), units::pixelsPerStep(), true}};
    facts.draggable = true;
    facts.stepsPerSecond = 30;
    Balls prototype;
    prototype.balls = defaults.balls;

    Declaration<Balls> declare(std::move(facts), prototype);
    declareStart(declare, defaults.startVy);
    declareStrategies(declare, defaults.balls);
    declareQuantities(declare, defaults.balls.size());
    declareInvariants(declare, defaults.balls.size());
    return declare.scenario();
}

} // namespace

Scenario uniform() {
    return classicScenario({.id = "bodies/uniform",
                            .title = TR("bodies", "Uniform motion"),
                            .summary = TR("bodies", "A ball keeps its speed between the walls."),
                            .trail = 160,
                            .strobe = 10},
                           {.balls = {{LawChoice::uniform, WallChoice::bounce}}, .startVy = 2});
}

Scenario accelerated() {
    return classicScenario({.id = "bodies/accelerated",
                            .title = TR("bodies", "Accelerated motion"),
                            .summary = TR("bodies", "Another law of motion, and the ball falls."),
                            .trail = 45,
                            .strobe = 3},
                           {.balls = {{LawChoice::accelerated, WallChoice::bounce}}});
}

Scenario strategies() {
    return classicScenario({.id = "bodies/strategies",
                            .title = TR("bodies", "Strategies"),
                            .summary = TR("bodies", "Swap each ball's behaviour while it runs."),
                            .trail = 70},
                           {.balls = {{LawChoice::accelerated, WallChoice::bounce},
                                      {LawChoice::uniform, WallChoice::wrap},
                                      {LawChoice::damped, WallChoice::sticky}}});
}

} // namespace simcore::bodies
