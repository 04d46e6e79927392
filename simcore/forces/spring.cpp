// A mass on a spring. Its law and its exact solution are in oscillator.h.
#include "engine/mechanics.h"
#include "forces/oscillator.h"
#include "markers.h"

#include <algorithm>

namespace simcore::forces {
namespace {

Line coilsBetween(double from, double to, double radius) {
    constexpr int turns = 12;
    constexpr int pointsPerTurn = 16;
    Line wire{{{from, 0}}, Colour::muted, 2.5};
    const double lead = radius;
    for (int i = 0; i <= turns * pointsPerTurn; ++i) {
        // A helix seen slightly from the side, so that its loops show.
        const Vec2 round = portable::direction(360 * portable::degree * i / pointsPerTurn);
        const double along = from + lead + (to - from - 2 * lead) * i / (turns * pointsPerTurn);
        wire.points.emplace_back(along + radius * 0.35 * (1 - round.x), radius * round.y);
    }
    wire.points.emplace_back(to, 0);
    return wire;
}

class Spring final : public ModelOf<Spring> {
public:
    explicit Spring(const Settings& settings)
        : dt_(settings.real("dt")), reach_(std::max(1.0, 1.25 * std::abs(settings.real("x0")))),
          body_{settings.real("x0"), 0}, anchor_(body_), lastTurn_(body_.position),
          portrait_(300, Vec2{body_.position, 0}) {}

    static void fields(auto& self, auto& visit) {
        visit(self.body_, self.steps_, self.system_, self.anchor_, self.anchorTime_,
              self.largestError_, self.lastTurn_, self.amplitude_, self.portrait_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        showsExact_ = settings.isOn("show_exact");
        const Oscillator system{settings.real("mass"), settings.real("stiffness"),
                                settings.real("damping"), settings.real("drive_force"),
                                settings.real("drive_frequency")};
        if (std::exchange(system_, system) != system) {
            setAnchor();
        }
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) override {
        const Spring before = *this;
        StepLog log(0);
        step(log);
        return explainMotion(before, log,
                             {marker::springForces, symbols("a = (−k x − c v + F cos Ωt) / m"),
                              before.forces(), system_.mass},
                             {1});
    }

    void place(std::size_t /*body*/, const State<Vec3>& state) {
        body_ = {state.position.x, state.velocity.x};
    }

    void drag(const Drag& drag) override {
        body_ = {drag.position.x, drag.velocity.value_or(Vec2{}).x};
        lastTurn_ = body_.position;
        std::ranges::fill(portrait_, Vec2{body_.position, body_.velocity});
        setAnchor();
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override {
        return isBounded(Vec2{body_.position, body_.velocity});
    }
    [[nodiscard]] Entity entityCount() const override { return 1; }
    [[nodiscard]] Values quantitiesOf(std::size_t /*body*/) const override {
        return {body_.position, body_.velocity};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t /*body*/) const override {
        return Vec3{body_.position, 0};
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        return {bodiesPart({{body_.position, 0}, {body_.velocity, 0}})};
    }

    [[nodiscard]] Values quantities() const override {
        const auto [x, v] = body_;
        const double kinetic = system_.mass * v * v / 2;
        const double potential = system_.stiffness * x * x / 2;
        return {x,          v,       exact(),   std::abs(x - exact()), largestError_,
                amplitude_, kinetic, potential, kinetic + potential};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const double omega = std::sqrt(system_.stiffness / system_.mass);
        double extent = 0;
        for (const Vec2 point : portrait_) {
            extent = std::max({extent, std::abs(point.x), std::abs(point.y) / omega});
        }
        const double reach = grownToHold(Box::around({}, reach_), {},
                                         {std::max(extent, std::abs(body_.position)), 0})
                                 .high.x;
        const double radius = reach / 7;
        const double wall = -1.7 * reach;
        Scene scene = labScene({{wall - radius, -radius}, {reach * 1.25, reach * 0.7}});
        scene.toScale = false;
        addGround(scene, -radius);
        scene.areas.push_back(block({{wall - radius, -radius}, {wall, reach / 2}}, Colour::wall));
        scene.lines.push_back(coilsBetween(wall, body_.position - radius, radius * 0.6));
        scene.lines.push_back({{{0, -radius}, {0, reach / 2}}, Colour::muted, 1, Stroke::dashed});
        if (showsExact_) {
            scene.lines.push_back(exactOutline({exact(), 0}, radius * 1.15));
        }
        scene.discs.push_back({{body_.position, 0}, radius, Colour::first, 0.85F, 0});
        addMotionArrows(scene, 0, {{body_.position, 0}, {body_.velocity, 0}},
                        {accelerationOf(system_, body_, time()), 0}, forces(),
                        {0.7 / omega, 0.7 / (omega * omega), 0.7 / system_.stiffness});
        // All the arrows lie along x, so each gets a level of its own.
        for (Arrow& arrow : scene.arrows) {
            arrow.from.y = radius * (1.5 + 0.8 * static_cast<double>(*arrow.kind));
        }

        Inset portrait = diagram(TR("lab", "Phase portrait: v against x"),
                                 {{-reach, -reach * omega}, {reach, reach * omega}});
        portrait.scene.lines.push_back({{portrait_.begin(), portrait_.end()}, Colour::first});
        portrait.scene.discs.push_back({{body_.position, body_.velocity}});
        scene.insets.push_back(portrait);
        return scene;
    }

private:
    void step(auto& trace) {
        const State<double> before = body_;
        const double now = time();
        const auto law = [&](const State<double>& at, double later) {
            return accelerationOf(system_, at, now + later);
        };
        body_ = integrate(method_, body_, dt_, law, trace);
        ++steps_;

        largestError_ = std::max(largestError_, std::abs(body_.position - exact()));
        if (before.velocity * body_.velocity < 0) {
            // Near a turning point v changes almost evenly, which places it within the step.
            const double turn = before.position + before.velocity / 2 * dt_ * before.velocity /
                                                      (before.velocity - body_.velocity);
            amplitude_ = std::abs(turn - std::exchange(lastTurn_, turn)) / 2;
        }
        // NOLINTNEXTLINE(modernize-use-ranges): the ranges form is C++23.
        std::shift_left(portrait_.begin(), portrait_.end(), 1);
        portrait_.back() = {body_.position, body_.velocity};
    }

    [[nodiscard]] std::vector<Force> forces() const {
        return {{TR("lab", "Spring force"), {-system_.stiffness * body_.position, 0}},
                {TR("force", "Damping"), {-system_.damping * body_.velocity, 0}},
                {TR("lab", "Drive"), {system_.driveAt(time()), 0}}};
    }

    // The exact solution starts afresh from wherever the user last interfered.
    void setAnchor() {
        anchor_ = body_;
        anchorTime_ = time();
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }
    [[nodiscard]] double exact() const {
        return exactPosition(system_, anchor_, anchorTime_, time());
    }

    double dt_;
    double reach_;
    Integrator method_{};
    bool showsExact_ = true;
    Oscillator system_;
    State<double> body_;
    std::int64_t steps_ = 0;
    State<double> anchor_;
    double anchorTime_ = 0;
    double largestError_ = 0;
    double lastTurn_;
    double amplitude_ = noValue;
    std::vector<Vec2> portrait_;
};

} // namespace

Scenario spring() {
    const std::vector<Quantity> ofBody{coordinate("x", "m"), coordinate("v", "m/s")};
    return {
        .id = "forces/spring",
        .title = TR("lab", "Spring"),
        .summary = TR("lab", "Oscillation, damping and resonance."),
        .parameters =
            {massParameter(),
             real("stiffness", live, {16, {0.01, 10'000}, Range{1, 100}}, "N/m",
                  TR("lab", "Stiffness"), TR("lab", "The constant k in Hooke's law, F = −k x.")),
             real("damping", live, {0, {0, 1000}, Range{0, 10}}, "kg/s", TR("lab", "Damping"),
                  TR("lab", "The coefficient c in the force −c v.")),
             real("drive_force", live, {0, {0, 1000}, Range{0, 10}}, "N", TR("lab", "Drive"),
                  TR("lab", "The amplitude of a periodic force. 0 turns it off.")),
             real("drive_frequency", live, {4, {0, 1000}, Range{0, 10}}, "rad/s",
                  TR("lab", "Drive frequency"),
                  TR("lab", "The angular frequency Ω. Resonance is near √(k/m).")),
             integratorParameter("verlet"), exactParameter(),
             real("x0", setUp, {0.7, {-100, 100}, Range{-1, 1}}, "m", symbols("x₀"),
                  TR("lab", "The position at the start.")),
             timeStepParameter(0.01, 1)},
        .presets = {{TR("lab", "Damped"), {{"damping", 0.8}}},
                    {TR("lab", "Critically damped"), {{"damping", 8.0}}},
                    {TR("lab", "Resonance"), {{"x0", 0.0}, {"damping", 0.6}, {"drive_force", 2.0}}},
                    {TR("lab", "Euler blows up"),
                     {{"integrator", "euler"}, {"dt", 0.02}, {"stiffness", 100.0}}}},
        .quantities =
            ofBody +
            std::vector{quantity("exact", TR("lab", "Exact solution"), "m"), errorQuantity(),
                        quantity("max_error", TR("lab", "Largest error"), "m"),
                        quantity("amplitude", TR("lab", "Amplitude"), "m")} +
            energyQuantities(),
        .entityName = TR("lab", "Body"),
        .entityQuantities = ofBody,
        .vectors =
            motionKinds({TR("lab", "Spring force"), TR("force", "Damping"), TR("lab", "Drive")}),
        .draggable = true,
        .plot = {"x", "exact"},
        .energyBars = energyNames(),
        .instability = integratorInstability(),
        .start = startModel<Spring>,
    };
}

} // namespace simcore::forces
