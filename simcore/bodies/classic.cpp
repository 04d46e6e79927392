// The scenarios bodies/uniform, bodies/accelerated and bodies/strategies.
// Their rule is in ball.h and strategies.h.
#include "bodies/narrator.h"
#include "bodies/picture.h"
#include "engine/model.h"
#include "engine/units.h"

namespace simcore::bodies {
namespace {

enum class LawChoice : std::uint8_t { uniform, accelerated, damped };
enum class WallChoice : std::uint8_t { bounce, sticky, wrap };

// The first ball's parameter is "motion", the second's "motion_2", and so on.
std::string nameFor(const std::string& name, std::size_t ball) {
    return ball == 0 ? name : name + "_" + std::to_string(ball + 1);
}

std::shared_ptr<const LawOfMotion> makeLaw(LawChoice choice, const Settings& settings) {
    switch (choice) {
    case LawChoice::accelerated:
        return std::make_shared<Accelerated>(settings.real("acceleration"));
    case LawChoice::damped:
        return std::make_shared<Damped>(settings.real("damping"));
    case LawChoice::uniform:
        break;
    }
    return std::make_shared<Uniform>();
}

std::shared_ptr<const WallResponse> makeResponse(WallChoice choice, const Settings& settings) {
    switch (choice) {
    case WallChoice::sticky:
        return std::make_shared<Sticky>();
    case WallChoice::wrap:
        return std::make_shared<Wrap>(settings.real("speed_limit"));
    case WallChoice::bounce:
        break;
    }
    return std::make_shared<Bounce>();
}

class Balls final : public ModelOf<Balls> {
public:
    Balls(std::size_t count, const Settings& settings) : balls_(count) {
        // Further balls start in a row to the left of the first.
        Vec2 position{settings.real("x0"), settings.real("y0")};
        for (Ball& ball : balls_) {
            ball.motion = {position, {settings.real("vx0"), settings.real("vy0")}};
            position.x += position.x >= 60 ? -60 : 235;
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.balls_); }

    // Swapping a strategy is one assignment, and the ball carries on from where it is.
    void configure(const Settings& settings) override {
        for (std::size_t i = 0; i < balls_.size(); ++i) {
            const auto wall = settings.choice<WallChoice>(nameFor("wall", i));
            balls_[i].law = makeLaw(settings.choice<LawChoice>(nameFor("motion", i)), settings);
            balls_[i].response = makeResponse(wall, settings);
            balls_[i].motion.stuck = balls_[i].motion.stuck && wall == WallChoice::sticky;
        }
    }

    void advance(const Dice& /*dice*/) override { advanceAllBut(balls_.size()); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        advanceAllBut(subject);
        return {entity.value_or(0), bodies::advanceExplained(balls_, subject)};
    }

    void drag(const Drag& drag) override {
        Motion& motion = balls_[static_cast<std::size_t>(drag.entity)].motion;
        motion = {{std::clamp(drag.position.x - ballSize / 2, 0.0, worldSize.x - ballSize),
                   std::clamp(drag.position.y - ballSize / 2, 0.0, worldSize.y - ballSize)},
                  drag.velocity.value_or(motion.velocity)};
    }

    [[nodiscard]] Values quantities() const override {
        Values values = valuesOf(balls_.front());
        values.back() = 0;
        for (const Ball& ball : balls_) {
            values.back() += static_cast<double>(ball.hits);
        }
        for (const Ball& ball : std::span(balls_).subspan(1)) {
            values.push_back(length(ball.motion.velocity));
        }
        return values;
    }

    [[nodiscard]] Entity entityCount() const override { return static_cast<Entity>(balls_.size()); }
    [[nodiscard]] Values quantitiesOf(std::size_t ball) const override {
        return valuesOf(balls_[ball]);
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t ball) const override {
        return balls_[ball].centre();
    }
    [[nodiscard]] Scene scene(Entity /*selected*/) const override { return pictureOf(balls_); }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records bodies{{{"x"}, {"y"}, {"vx"}, {"vy"}}};
        for (const Ball& ball : balls_) {
            const auto& [position, velocity, stuck] = ball.motion;
            bodies.values.insert(bodies.values.end(),
                                 {position.x, position.y, velocity.x, velocity.y});
        }
        return {{"bodies", bodies}};
    }

private:
    void advanceAllBut(std::size_t skipped) {
        for (std::size_t i = 0; i < balls_.size(); ++i) {
            if (i != skipped) {
                Environment::advance(balls_[i], noTrace);
            }
        }
    }

    std::vector<Ball> balls_;
};

struct Pair {
    const char* motion;
    const char* wall;
};

std::vector<Parameter> parameters(const std::vector<Pair>& pairs, double vy0) {
    const Text placeHelp =
        TR("bodies", "Where the ball's top left corner starts. y runs downwards.");
    const Text velocityHelp = TR("bodies", "The velocity at the start. y runs downwards.");
    std::vector<Parameter> list{
        {.name = "x0",
         .defaultValue = 160.0,
         .range = {0, 320},
         .unit = units::pixels(),
         .label = TR("bodies", "Start x"),
         .help = placeHelp},
        {.name = "y0",
         .defaultValue = 40.0,
         .range = {0, 240},
         .unit = units::pixels(),
         .label = TR("bodies", "Start y"),
         .help = placeHelp},
        {.name = "vx0",
         .defaultValue = 3.0,
         .range = {-100, 100},
         .slider = Range{-20, 20},
         .unit = units::pixelsPerStep(),
         .label = TR("bodies", "Start vx"),
         .help = velocityHelp},
        {.name = "vy0",
         .defaultValue = vy0,
         .range = {-100, 100},
         .slider = Range{-20, 20},
         .unit = units::pixelsPerStep(),
         .label = TR("bodies", "Start vy"),
         .help = velocityHelp},
    };
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const bool alone = pairs.size() == 1;
        list.push_back(
            {.name = nameFor("motion", i),
             .type = ParameterType::choice,
             .timing = Timing::live,
             .defaultValue = pairs[i].motion,
             .choices = {{"uniform", TR("bodies", "Uniform")},
                         {"accelerated", TR("bodies", "Accelerated")},
                         {"damped", TR("bodies", "Damped")}},
             .label = alone ? TR("bodies", "Law of motion")
                            : TR("bodies", "Ball %1: motion").with(i + 1),
             .help = TR("bodies", "The strategy that gives the ball its next velocity.")});
        list.push_back(
            {.name = nameFor("wall", i),
             .type = ParameterType::choice,
             .timing = Timing::live,
             .defaultValue = pairs[i].wall,
             .choices = {{"bounce", TR("bodies", "Bounce")},
                         {"sticky", TR("bodies", "Stick")},
                         {"wrap", TR("bodies", "Wrap around")}},
             .label =
                 alone ? TR("bodies", "Wall response") : TR("bodies", "Ball %1: wall").with(i + 1),
             .help = TR("bodies", "The strategy that decides what the ball does at a wall.")});
    }
    list.push_back({.name = "acceleration",
                    .timing = Timing::live,
                    .defaultValue = 1.0,
                    .range = {-20, 20},
                    .slider = Range{-2, 2},
                    .unit = units::pixelsPerStepSquared(),
                    .label = TR("bodies", "Acceleration"),
                    .help = TR("bodies", "What accelerated motion adds to vy in each step.")});
    list.push_back(
        {.name = "damping",
         .timing = Timing::live,
         .defaultValue = 0.01,
         .range = {0, 1},
         .slider = Range{0, 0.1},
         .label = TR("bodies", "Damping"),
         .help = TR("bodies", "The share of its velocity that damped motion loses in each step.")});
    list.push_back(
        {.name = "speed_limit",
         .timing = Timing::live,
         .defaultValue = 20.0,
         .range = {1, 200},
         .slider = Range{1, 40},
         .unit = units::pixelsPerStep(),
         .label = TR("bodies", "Speed limit"),
         .help = TR("bodies",
                    "The highest speed at which a ball comes back in after wrapping around.")});
    return list;
}

Scenario classic(const char* id, const std::vector<Pair>& pairs, double vy0, const Text& title,
                 const Text& summary) {
    const std::vector<Quantity> ofBall{{"x", symbols("x"), units::pixels()},
                                       {"y", symbols("y"), units::pixels()},
                                       {"vx", symbols("vx"), units::pixelsPerStep()},
                                       {"vy", symbols("vy"), units::pixelsPerStep()},
                                       {"speed", TR("bodies", "Speed"), units::pixelsPerStep()},
                                       {"hits", TR("bodies", "Wall hits"), {}}};
    return {
        .id = id,
        .title = title,
        .summary = summary,
        .parameters = parameters(pairs, vy0),
        .quantities = ofBall,
        .entityName = TR("bodies", "Ball %1"),
        .entityQuantities = ofBall,
        .vectors = {{TR("bodies", "Velocity"), units::pixelsPerStep(), true}},
        .draggable = true,
        .stepsPerSecond = 30,
        .plot = {"x", "y"},
        .bounceCounter = "hits",
        .start =
            [count = pairs.size()](const Settings& settings, Seed /*seed*/) {
                return std::make_unique<Balls>(count, settings);
            },
    };
}

} // namespace

Scenario uniform() {
    return classic("bodies/uniform", {{"uniform", "bounce"}}, 2, TR("bodies", "Uniform motion"),
                   TR("bodies", "A ball keeps its speed between the walls."));
}

Scenario accelerated() {
    return classic("bodies/accelerated", {{"accelerated", "bounce"}}, 0,
                   TR("bodies", "Accelerated motion"),
                   TR("bodies", "Another law of motion, and the ball falls."));
}

Scenario strategies() {
    const std::vector<Pair> pairs{
        {"accelerated", "bounce"}, {"uniform", "wrap"}, {"damped", "sticky"}};
    Scenario scenario = classic("bodies/strategies", pairs, 0, TR("bodies", "Strategies"),
                                TR("bodies", "Swap each ball's behaviour while it runs."));
    scenario.plot = {"speed"};
    scenario.quantities[findQuantity(scenario.quantities, "speed")].label =
        TR("bodies", "Speed of ball %1").with(1);
    for (std::size_t i = 1; i < pairs.size(); ++i) {
        scenario.plot.push_back(nameFor("speed", i));
        scenario.quantities.push_back({scenario.plot.back(),
                                       TR("bodies", "Speed of ball %1").with(i + 1),
                                       units::pixelsPerStep()});
    }
    return scenario;
}

} // namespace simcore::bodies
