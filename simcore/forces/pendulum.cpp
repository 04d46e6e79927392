// A pendulum of one or two links. Its law and its exact solution are in links.h.
#include "engine/mechanics.h"
#include "forces/lap_timer.h"
#include "forces/links.h"
#include "markers.h"

namespace simcore::forces {
namespace {

using portable::degree;

Vec2 alongRod(double angle) { return {portable::sin(angle), -portable::cos(angle)}; }

class Pendulum final : public ModelOf<Pendulum> {
public:
    explicit Pendulum(const Settings& settings)
        : dt_(settings.real("dt")),
          swing_{Vec2{settings.real("angle_1"), settings.real("angle_2")} * degree, {}},
          releasedAt_(swing_.position.x) {}

    static void fields(auto& self, auto& visit) {
        visit(self.swing_, self.steps_, self.laps_, self.releasedAt_, self.releaseTime_,
              self.links_.gravity, self.links_.damping);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        showsExact_ = settings.isOn("show_exact");
        const Links links{settings.integer("links"),
                          {settings.real("length_1"), settings.real("length_2")},
                          {settings.real("mass_1"), settings.real("mass_2")},
                          settings.real("gravity"),
                          settings.real("damping")};
        if (links.gravity != links_.gravity || links.damping != links_.damping) {
            noteRelease();
        }
        links_ = links;
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const Pendulum before = *this;
        StepLog log(entity.value_or(0));
        step(log);
        const auto [angle, omega] = before.swing_;
        const ForceLaw single{.marker = marker::oneLink,
                              .formula = symbols("a = −(g / l) sin p − c v"),
                              .substituted = symbols("a = −(%1 / %2) sin(%3) − %4 · %5")
                                                 .with(links_.gravity, links_.length.x, angle.x,
                                                       links_.damping, omega.x)};
        const ForceLaw both{.marker = marker::twoLinks,
                            .formula =
                                TR("lab", "Solve Lagrange's equations for the two angles p."),
                            .substituted = symbols("p = %1   v = %2").with(angle, omega)};
        return explainMotion(before, log, links_.count == 1 ? single : both,
                             {.dimensions = links_.count, .angles = true});
    }

    void place(std::size_t /*bob*/, const State<Vec3>& state) { swing_ = flat(state); }

    void drag(const Drag& drag) override {
        const Vec2 rod = drag.position - (drag.entity == 0 ? Vec2{} : bob(0).position);
        (drag.entity == 0 ? swing_.position.x : swing_.position.y) = portable::atan2(rod.x, -rod.y);
        swing_.velocity = {};
        noteRelease();
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override { return isBounded(swing_); }
    [[nodiscard]] Entity entityCount() const override { return links_.count; }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        return valuesOf(bob(index));
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return bob(index).position;
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records links{{{"angle"}, {"omega"}},
                      {swing_.position.x, swing_.velocity.x, swing_.position.y, swing_.velocity.y}};
        links.values.resize(2 * static_cast<std::size_t>(links_.count));
        return {{"links", links}};
    }

    [[nodiscard]] Values quantities() const override {
        double kinetic = 0;
        double potential = 0;
        double lowest = 0;
        for (std::size_t i = 0; i < static_cast<std::size_t>(links_.count); ++i) {
            const auto [position, velocity] = bob(i);
            lowest -= i == 0 ? links_.length.x : links_.length.y;
            kinetic += massOf(i) * dot(velocity, velocity) / 2;
            potential += massOf(i) * links_.gravity * (position.y - lowest);
        }
        const auto [angle, omega] = swing_;
        return {angle.x / degree,
                links_.count == 2 ? angle.y / degree : noValue,
                omega.x,
                laps_.period,
                hasExact() ? exact().period() : noValue,
                hasExact() ? std::abs(angle.x - exactAngle()) / degree : noValue,
                kinetic,
                potential,
                kinetic + potential};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const double reach = links_.length.x + (links_.count == 2 ? links_.length.y : 0);
        Scene scene = labScene(Box::around({}, reach * 1.15));
        scene.areas.push_back(block({{-reach / 8, 0}, {reach / 8, reach / 25}}, Colour::wall));
        if (showsExact_ && hasExact()) {
            scene.lines.push_back(exactOutline(alongRod(exactAngle()) * reach, reach / 10));
        }
        Line rods{{{0, 0}}, Colour::ink, 3};
        const Vec2 alpha = angularAcceleration(links_, swing_);
        Vec2 acceleration;
        for (std::size_t i = 0; i < static_cast<std::size_t>(links_.count); ++i) {
            const auto part = i == 0 ? &Vec2::x : &Vec2::y;
            const Vec2 rod = alongRod(swing_.position.*part) * links_.length.*part;
            acceleration += Vec2{-rod.y, rod.x} * alpha.*part -
                            rod * (swing_.velocity.*part * swing_.velocity.*part);
            const auto [position, velocity] = bob(i);
            rods.points.emplace_back(position);
            scene.discs.push_back(
                {position, reach / 13, colourNumber(2 * i), 1, static_cast<Entity>(i)});
            addMotionArrows(scene, static_cast<Entity>(i), {position, velocity}, acceleration,
                            {{TR("lab", "Weight"), {0, -massOf(i) * links_.gravity}}},
                            {std::sqrt(reach) / 9, reach / 30, reach / 30 / links_.mass.x});
        }
        scene.lines.push_back(rods);
        return scene;
    }

private:
    void step(auto& trace) {
        const double before = swing_.position.x;
        const auto law = [this](const State<Vec2>& at, double) {
            return angularAcceleration(links_, at);
        };
        swing_ = integrate(method_, swing_, dt_, law, trace);
        if (before > 0 && swing_.position.x <= 0) {
            // A period runs from one pass through the vertical to the next in the same direction.
            laps_.notePass(time(), dt_, before, swing_.position.x);
        }
        ++steps_;
    }

    [[nodiscard]] State<Vec2> bob(std::size_t index) const {
        const Vec2 upper = alongRod(swing_.position.x) * links_.length.x;
        const Vec2 lower = alongRod(swing_.position.y) * (index == 0 ? 0 : links_.length.y);
        return {upper + lower, Vec2{-upper.y, upper.x} * swing_.velocity.x +
                                   Vec2{-lower.y, lower.x} * swing_.velocity.y};
    }

    // The exact solution holds only for a release from rest.
    void noteRelease() {
        releasedAt_ = swing_.velocity.x == 0 ? swing_.position.x : noValue;
        releaseTime_ = time();
        laps_.lastPass = noValue;
    }
    [[nodiscard]] bool hasExact() const {
        return links_.count == 1 && links_.damping == 0 && std::abs(releasedAt_) < 179.99 * degree;
    }
    [[nodiscard]] ExactSwing exact() const {
        return {releasedAt_, std::sqrt(links_.gravity / links_.length.x)};
    }
    [[nodiscard]] double exactAngle() const { return exact().angleAt(time() - releaseTime_); }
    [[nodiscard]] double massOf(std::size_t index) const {
        return index == 0 ? links_.mass.x : links_.mass.y;
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }

    double dt_;
    Integrator method_{};
    bool showsExact_ = true;
    Links links_;
    State<Vec2> swing_;
    std::int64_t steps_ = 0;
    LapTimer laps_;
    double releasedAt_;
    double releaseTime_ = 0;
};

std::vector<Parameter> parametersOfLink(int number, const char* angle, const char* length,
                                        const char* mass) {
    return {real(angle, setUp, {60, {-180, 180}}, "°", TR("lab", "Angle %1").with(number),
                 TR("lab", "The rod's angle from the vertical at the start.")),
            real(length, setUp, {1, {0.05, 100}, Range{0.1, 3}}, "m",
                 TR("lab", "Length %1").with(number), TR("lab", "The length of the rod.")),
            real(mass, setUp, {1, {0.01, 100}, Range{0.1, 10}}, "kg",
                 TR("lab", "Mass %1").with(number), TR("lab", "The mass of the body."))};
}

} // namespace

Scenario pendulum() {
    return {
        .id = "forces/pendulum",
        .title = TR("lab", "Pendulum"),
        .summary = TR("lab", "One link keeps time; two are chaotic."),
        .parameters =
            std::vector{gravityParameter(),
                        real("damping", live, {0, {0, 100}, Range{0, 2}}, "/s",
                             TR("lab", "Damping"),
                             TR("lab", "The rate at which friction slows the motion.")),
                        integratorParameter("rk4"), exactParameter(),
                        whole("links", setUp, {1, {1, 2}}, "", TR("lab", "Links"),
                              TR("lab", "One rod, or a second one hanging from the first."))} +
            parametersOfLink(1, "angle_1", "length_1", "mass_1") +
            parametersOfLink(2, "angle_2", "length_2", "mass_2") +
            std::vector{timeStepParameter(0.005, 0.5)},
        .presets = {{TR("lab", "Small swing"), {{"angle_1", 10.0}}},
                    {TR("lab", "Nearly upside down"), {{"angle_1", 175.0}}},
                    {TR("lab", "Chaos"), {{"links", 2.0}, {"angle_1", 120.0}, {"angle_2", 120.0}}},
                    {TR("lab", "Chaos, a hair apart"),
                     {{"links", 2.0}, {"angle_1", 120.001}, {"angle_2", 120.0}}}},
        .quantities = std::vector{quantity("angle_1", TR("lab", "Angle %1").with(1), "°"),
                                  quantity("angle_2", TR("lab", "Angle %1").with(2), "°"),
                                  quantity("omega_1", symbols("ω₁"), "rad/s"),
                                  quantity("period", TR("lab", "Period"), "s"),
                                  quantity("exact_period", TR("lab", "Period from theory"), "s"),
                                  errorQuantity("°")} +
                      energyQuantities(),
        .entityName = TR("lab", "Body %1"),
        .entityQuantities = planeQuantities(),
        .vectors = motionKinds({TR("lab", "Weight")}, false),
        .draggable = true,
        .plot = {"angle_1", "angle_2"},
        .energyBars = energyNames(),
        .trail = 300,
        .instability = integratorInstability(),
        .start = startModel<Pendulum>,
    };
}

} // namespace simcore::forces
