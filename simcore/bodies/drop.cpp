// A ball that bounces on the floor. y is the height of its lowest point.
#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "markers.h"

namespace simcore::bodies {
namespace {

struct Floor {
    double gravity = 0;
    double restitution = 1;

    bool operator==(const Floor&) const = default;
    static void fields(auto& self, auto& visit) { visit(self.gravity, self.restitution); }
};

struct Bouncer {
    State<double> state;
    bool resting = false;
    double bounces = 0;
    double peak = 0;

    static void fields(auto& self, auto& visit) {
        visit(self.state, self.resting, self.bounces, self.peak);
    }
};

/// Endlessly many ever smaller bounces fit into a finite time. Slower than this, they are over.
constexpr double slowestRebound = 1e-3;

double accelerationOver(const Floor& floor) {
    // [dropForces] Weight is the only force in flight.
    return -floor.gravity;
}

void fall(Bouncer& ball, const Floor& floor, Integrator method, double dt, auto& trace) {
    const auto law = [&](const State<double>&, double) { return accelerationOver(floor); };
    for (double left = dt; !ball.resting;) {
        const State<double> start = ball.state;
        const auto after = [&](double time) {
            return integrate(method, start, time, law, noTrace);
        };
        ball.state = integrate(method, start, left, law, trace);
        if (start.velocity > 0 && ball.state.velocity <= 0) {
            ball.peak = after(start.velocity / floor.gravity).position;
        }

        // [dropFloor] Go back to the moment of contact, turn
        // round there, and fly on for the rest of the step.
        // Just lifting the ball onto the floor would add energy.
        if (ball.state.position >= 0) {
            return;
        }
        const double moment =
            momentBefore(left, [&](double time) { return after(time).position < 0; });
        const double rebound = -floor.restitution * after(moment).velocity;
        ball.resting = rebound < slowestRebound;
        ball.state = {0, ball.resting ? 0 : rebound};
        left -= moment;

        ++ball.bounces;
    }
}

/// After the first fall, each flight lasts e times as long as the one before: a geometric series.
double exactHeight(const State<double>& start, const Floor& floor, double t) {
    const auto [g, e] = floor;
    const double impact = std::sqrt(start.velocity * start.velocity + 2 * g * start.position);
    const double since = t - (start.velocity + impact) / g;
    if (since <= 0) {
        return start.position + start.velocity * t - g * t * t / 2;
    }
    const double flight = 2 * e * impact / g;
    const double remaining = 1 - since * (1 - e) / flight;
    if (flight == 0 || remaining <= 0) {
        return 0;
    }
    const double shrunk =
        e == 1 ? 1 : portable::pow(e, std::floor(portable::log(remaining) / portable::log(e)));
    const double airborne =
        e == 1 ? std::fmod(since, flight) : since - flight * (1 - shrunk) / (1 - e);
    return std::max(0.0, e * impact * shrunk * airborne - g * airborne * airborne / 2);
}

class Drop final : public ModelOf<Drop> {
public:
    explicit Drop(const Settings& settings)
        : dt_(settings.real("dt")), height_(settings.real("height")),
          ball_{.state = {height_, 0}, .peak = height_} {}

    static void fields(auto& self, auto& visit) {
        visit(self.ball_, self.floor_, self.anchor_, self.sinceAnchor_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        showsExact_ = settings.isOn("show_exact");
        mass_ = settings.real("mass");
        const Floor floor{settings.real("gravity"), settings.real("restitution")};
        if (std::exchange(floor_, floor) != floor) {
            setAnchor();
        }
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) override {
        const Drop before = *this;
        StepLog log(0);
        step(log);
        Explanation story = explainMotion(
            before, log, {marker::dropForces, symbols("a = −m g / m"), forces(), mass_},
            {1, {0, 1}});
        Text verdict = ball_.resting ? TR("lab", "It lies on the ground.")
                                     : TR("lab", "No, so nothing changes.");
        if (ball_.bounces > before.ball_.bounces && !ball_.resting) {
            verdict =
                TR("lab", "Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.")
                    .with(ball_.state.position, ball_.state.velocity);
        }
        story.phases.push_back(
            phaseOf(*this, 0, "ground", marker::dropFloor, TR("lab", "Ground"),
                    TR("lab", "Is y′ below the ground?"),
                    symbols("y′ = %1 m")
                        .with(log.entries().empty() ? 0 : log.entries().back().state.position.x),
                    verdict));
        return story;
    }

    void place(std::size_t /*body*/, const State<Vec3>& state) {
        ball_.state = {state.position.x, state.velocity.x};
    }

    void drag(const Drag& drag) override {
        ball_.state = {std::max(0.0, drag.position.y - radius()), drag.velocity.value_or(Vec2{}).y};
        ball_.resting = false;
        ball_.peak = ball_.state.position;
        setAnchor();
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override { return 1; }
    [[nodiscard]] Values quantitiesOf(std::size_t /*body*/) const override {
        return {ball_.state.position, ball_.state.velocity, ball_.bounces};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t /*body*/) const override {
        return Vec3{0, ball_.state.position + radius()};
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        return {bodiesPart({{0, ball_.state.position}, {0, ball_.state.velocity}})};
    }

    [[nodiscard]] Values quantities() const override {
        const auto [y, v] = ball_.state;
        const double kinetic = mass_ * v * v / 2;
        const double potential = mass_ * floor_.gravity * y;
        return quantitiesOf(0) + Values{ball_.peak, exact(),   std::abs(y - exact()),
                                        kinetic,    potential, kinetic + potential};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const Vec3 centre = *positionOf(0);
        const Box world = grownToHold({{-0.8 * height_, 0}, {0.8 * height_, 1.25 * height_}}, {},
                                      {0, std::max(centre.y, ball_.peak)});
        Scene scene = labScene(world);
        addGround(scene);
        scene.lines.push_back({{{world.low.x, ball_.peak}, {world.high.x, ball_.peak}},
                               Colour::muted,
                               1.2,
                               Stroke::dashed});
        scene.labels.push_back({{world.low.x * 0.6, ball_.peak + world.size().y / 16},
                                TR("lab", "Last peak"),
                                Colour::muted});
        if (showsExact_) {
            scene.lines.push_back(exactOutline({0, exact() + radius()}, radius() * 1.15));
        }
        scene.discs.push_back({centre, radius(), Colour::first, 0.85F, 0});
        if (!ball_.resting) {
            const double perAcceleration = height_ / 50;
            addMotionArrows(scene, 0, {centre, {0, ball_.state.velocity}}, {0, -floor_.gravity},
                            forces(),
                            {std::sqrt(height_) / 14, perAcceleration, perAcceleration / mass_});
        }
        return scene;
    }

private:
    void step(auto& trace) {
        fall(ball_, floor_, method_, dt_, trace);
        sinceAnchor_ += dt_;
    }

    // The exact solution starts afresh from wherever the user last interfered.
    void setAnchor() {
        anchor_ = ball_.state;
        sinceAnchor_ = 0;
    }
    [[nodiscard]] double exact() const { return exactHeight(anchor_, floor_, sinceAnchor_); }
    [[nodiscard]] double radius() const { return height_ / 14; }
    [[nodiscard]] std::vector<Force> forces() const {
        return {{TR("lab", "Weight"), {0, -mass_ * floor_.gravity}}};
    }

    double dt_;
    double height_;
    double mass_ = 1;
    Integrator method_{};
    bool showsExact_ = true;
    Floor floor_;
    Bouncer ball_;
    State<double> anchor_;
    double sinceAnchor_ = 0;
};

} // namespace

Scenario drop() {
    const std::vector<Quantity> ofBall{coordinate("y", "m"), coordinate("v", "m/s"),
                                       quantity("bounces", TR("lab", "Bounces"))};
    return {
        .id = "bodies/drop",
        .title = TR("lab", "Bouncing ball"),
        .summary = TR("lab", "Each bounce keeps a share of the speed."),
        .parameters = {restitutionParameter(0.8), gravityParameter(), massParameter(),
                       integratorParameter("verlet"), exactParameter(),
                       real("height", setUp, {2, {0.01, 1000}, Range{0.1, 10}}, "m",
                            TR("lab", "Height"),
                            TR("lab", "The height from which the fall starts.")),
                       timeStepParameter(0.01, 0.5)},
        .presets = {{TR("lab", "Elastic"), {{"restitution", 1.0}}},
                    {TR("lab", "On the Moon"), {{"gravity", 1.62}}},
                    {TR("lab", "Euler gains energy"),
                     {{"restitution", 1.0}, {"integrator", "euler"}, {"dt", 0.03}}}},
        .quantities =
            ofBall +
            std::vector{quantity("peak", TR("lab", "Last peak"), "m"),
                        quantity("exact", TR("lab", "Exact solution"), "m"), errorQuantity()} +
            energyQuantities(),
        .entityName = TR("lab", "Ball"),
        .entityQuantities = ofBall,
        .vectors = motionKinds({TR("lab", "Weight")}, false),
        .draggable = true,
        .plot = {"y", "peak"},
        .energyBars = energyNames(),
        .bounceCounter = "bounces",
        .start = startModel<Drop>,
    };
}

} // namespace simcore::bodies
