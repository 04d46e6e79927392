// A throw from the origin, under gravity and quadratic drag, until it lands at y = 0.
#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "markers.h"

namespace simcore::forces {
namespace {

struct Air {
    double mass = 1;
    double gravity = 0;
    double drag = 0;

    [[nodiscard]] Vec2 weight() const { return {0, -mass * gravity}; }
    [[nodiscard]] Vec2 dragAt(Vec2 velocity) const { return velocity * (-drag * length(velocity)); }
    bool operator==(const Air&) const = default;
    static void fields(auto& self, auto& visit) { visit(self.mass, self.gravity, self.drag); }
};

Vec2 accelerationIn(const Air& air, Vec2 velocity) {
    // [throwForces] Drag grows with the square of the speed,
    // and its effect shrinks with the mass.
    const Vec2 force = air.weight() + air.dragAt(velocity);
    return force / air.mass;
}

/// Returns whether the ball has landed.
bool fly(State<Vec2>& ball, const Air& air, Integrator method, double dt, auto& trace) {
    const auto law = [&](const State<Vec2>& at, double) {
        return accelerationIn(air, at.velocity);
    };
    const State<Vec2> start = ball;
    ball = integrate(method, start, dt, law, trace);

    // [throwGround] Below the ground? Then find the moment of
    // landing, or the range would depend on the time step.
    if (ball.position.y < 0) {
        const auto after = [&](double time) {
            return integrate(method, start, time, law, noTrace);
        };
        const double moment =
            momentBefore(dt, [&](double time) { return after(time).position.y < 0; });
        ball = {{after(moment).position.x, 0}, {0, 0}};
        return true;
    }

    return false;
}

class Projectile final : public ModelOf<Projectile> {
public:
    explicit Projectile(const Settings& settings)
        : dt_(settings.real("dt")),
          launch_(portable::direction(settings.real("angle") * portable::degree) *
                  settings.real("speed")),
          ball_{{}, launch_}, anchor_(ball_) {}

    static void fields(auto& self, auto& visit) {
        visit(self.ball_, self.landed_, self.landings_, self.air_, self.anchor_, self.sinceAnchor_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        showsExact_ = settings.isOn("show_exact");
        const Air air{settings.real("mass"), settings.real("gravity"), settings.real("drag")};
        if (std::exchange(air_, air) != air) {
            setAnchor();
        }
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) override {
        const Projectile before = *this;
        StepLog log(0);
        step(log);
        Explanation story = explainMotion(
            before, log,
            {marker::throwForces, symbols("a = (m g − c |v| v) / m"), before.forces(), air_.mass});
        const double height = log.entries().empty() ? 0 : log.entries().back().state.position.y;
        story.phases.push_back(
            phaseOf(*this, 0, "ground", marker::throwGround, TR("lab", "Ground"),
                    TR("lab", "Is y′ below the ground?"), symbols("y′ = %1 m").with(height),
                    landed_ ? TR("lab", "It has landed at x = %1 m.").with(ball_.position.x)
                            : TR("lab", "No, so nothing changes.")));
        return story;
    }

    void place(std::size_t /*body*/, const State<Vec3>& state) { ball_ = flat(state); }

    void drag(const Drag& drag) override {
        ball_ = {{drag.position.x, std::max(0.0, drag.position.y)},
                 drag.velocity.value_or(ball_.velocity)};
        landed_ = false;
        setAnchor();
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override { return isBounded(ball_); }
    [[nodiscard]] Entity entityCount() const override { return 1; }
    [[nodiscard]] Values quantitiesOf(std::size_t /*body*/) const override {
        return valuesOf(ball_) + Values{landings_};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t /*body*/) const override {
        return ball_.position;
    }
    [[nodiscard]] std::vector<StatePart> state() const override { return {bodiesPart(ball_)}; }

    [[nodiscard]] Values quantities() const override {
        const double kinetic = air_.mass * dot(ball_.velocity, ball_.velocity) / 2;
        const double potential = air_.mass * air_.gravity * ball_.position.y;
        const double error =
            length(ball_.position - inVacuum(std::min(sinceAnchor_, flightInVacuum())));
        return quantitiesOf(0) + Values{landed_ ? ball_.position.x : noValue,
                                        air_.drag == 0 ? error : noValue, kinetic, potential,
                                        kinetic + potential};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const Vec2 reach{2 * launch_.x * launch_.y / air_.gravity,
                         launch_.y * launch_.y / (2 * air_.gravity)};
        const Box world =
            grownToHold(grownToHold({{-0.3, 0}, {11, 5.5}}, {}, reach), {}, ball_.position);
        const double size = world.high.x;
        Scene scene = labScene(world);
        addGround(scene);
        if (showsExact_) {
            Line parabola{.colour = Colour::muted, .stroke = Stroke::dashed};
            for (int i = 0; i <= 60; ++i) {
                parabola.points.emplace_back(inVacuum(flightInVacuum() * i / 60));
            }
            scene.lines.push_back(parabola);
            if (air_.drag > 0) {
                scene.labels.push_back(
                    {inVacuum(flightInVacuum() * 0.6) + Vec2{size / 12, size / 30},
                     TR("lab", "Without air"), Colour::muted});
            }
            scene.lines.push_back(
                exactOutline(inVacuum(std::min(sinceAnchor_, flightInVacuum())), size / 55));
        }
        scene.discs.push_back({ball_.position, size / 70, Colour::first, 1, 0});
        const double perSpeed = std::sqrt(size) / 16;
        if (!landed_) {
            addMotionArrows(scene, 0, {ball_.position, ball_.velocity},
                            accelerationIn(air_, ball_.velocity), forces(),
                            {perSpeed, size / 100, size / 100 / air_.mass});
        }
        scene.lines.push_back({{{0, 0}, launch_ * perSpeed}, Colour::muted, 1.5});
        scene.handles.push_back(
            {launch_ * perSpeed, [perSpeed](Vec2 tip) -> Changes {
                 return {{"speed", length(tip) / perSpeed},
                         {"angle", portable::atan2(tip.y, tip.x) / portable::degree}};
             }});
        return scene;
    }

private:
    void step(auto& trace) {
        sinceAnchor_ += dt_;
        if (!landed_) {
            landed_ = fly(ball_, air_, method_, dt_, trace);
            landings_ += landed_ ? 1 : 0;
        }
    }

    [[nodiscard]] std::vector<Force> forces() const {
        return {{TR("lab", "Weight"), air_.weight()},
                {TR("lab", "Drag"), air_.dragAt(ball_.velocity)}};
    }

    // The exact solution starts afresh from wherever the user last interfered.
    void setAnchor() {
        anchor_ = ball_;
        sinceAnchor_ = 0;
    }
    [[nodiscard]] Vec2 inVacuum(double t) const {
        return anchor_.position + anchor_.velocity * t - Vec2{0, air_.gravity * t * t / 2};
    }
    [[nodiscard]] double flightInVacuum() const {
        const double up = anchor_.velocity.y;
        return (up + std::sqrt(up * up + 2 * air_.gravity * anchor_.position.y)) / air_.gravity;
    }

    double dt_;
    Vec2 launch_;
    Integrator method_{};
    bool showsExact_ = true;
    Air air_;
    State<Vec2> ball_;
    bool landed_ = false;
    double landings_ = 0;
    State<Vec2> anchor_;
    double sinceAnchor_ = 0;
};

} // namespace

Scenario projectile() {
    const std::vector<Quantity> ofBall =
        planeQuantities() + std::vector{quantity("landings", TR("lab", "Landings"))};
    return {
        .id = "forces/projectile",
        .title = TR("lab", "Projectile"),
        .summary = TR("lab", "A throw, with and without air."),
        .parameters = {real("speed", setUp, {20, {0, 1000}, Range{0, 50}}, "m/s",
                            TR("lab", "Launch speed"), TR("lab", "The speed at the start.")),
                       real("angle", setUp, {50, {0, 90}}, "°", TR("lab", "Angle"),
                            TR("lab", "The angle of the throw above the ground.")),
                       real("drag", live, {0, {0, 10}, Range{0, 0.1}}, "kg/m",
                            TR("coefficient", "Drag"),
                            TR("lab", "The coefficient c in the force −c |v| v.")),
                       gravityParameter(), massParameter(), integratorParameter("verlet"),
                       exactParameter(), timeStepParameter(0.01, 1)},
        .presets = {{TR("lab", "Longest throw"), {{"angle", 45.0}}},
                    {TR("lab", "With air"), {{"drag", 0.03}}},
                    {TR("lab", "Coarse Euler steps"), {{"integrator", "euler"}, {"dt", 0.2}}}},
        .quantities = ofBall +
                      std::vector{quantity("range", TR("lab", "Range"), "m"), errorQuantity()} +
                      energyQuantities(),
        .entityName = TR("lab", "Ball"),
        .entityQuantities = ofBall,
        .vectors = motionKinds({TR("lab", "Weight"), TR("lab", "Drag")}),
        .draggable = true,
        .plot = {"y", "vy"},
        .energyBars = energyNames(),
        .bounceCounter = "landings",
        .trail = 1000,
        .instability = integratorInstability(),
        .start = startModel<Projectile>,
    };
}

} // namespace simcore::forces
