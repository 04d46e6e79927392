// One body in a force field that the student writes.
#include "engine/formula.h"

#include "engine/mechanics.h"
#include "markers.h"

#include <array>

namespace simcore::forces {
namespace {

constexpr std::array variables{"x", "y", "vx", "vy", "t", "m", "a", "b", "c"};

struct Field {
    Formula fx{"0", variables};
    Formula fy{"0", variables};
    double mass = 1;
    Vec3 sliders;
};

Vec2 forceIn(const Field& field, const State<Vec2>& body, double t) {
    const auto [position, velocity] = body;

    // [formulaForces] Your two formulas, with these numbers
    // for x, y, vx, vy, t, m, a, b and c.
    const auto [a, b, c] = field.sliders;
    const std::array values{position.x, position.y, velocity.x, velocity.y, t, field.mass, a, b, c};
    return {field.fx(values), field.fy(values)};
}

class OwnForce final : public ModelOf<OwnForce> {
public:
    explicit OwnForce(const Settings& settings)
        : dt_(settings.real("dt")), body_{{settings.real("x0"), settings.real("y0")},
                                          {settings.real("vx0"), settings.real("vy0")}},
          farthest_(length(body_.position)) {}

    static void fields(auto& self, auto& visit) { visit(self.body_, self.steps_, self.farthest_); }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        field_ = {{settings.text("fx"), variables},
                  {settings.text("fy"), variables},
                  settings.real("mass"),
                  {settings.real("a"), settings.real("b"), settings.real("c")}};
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> /*entity*/) override {
        const OwnForce before = *this;
        StepLog log(0);
        step(log);
        return explainMotion(before, log,
                             {marker::formulaForces,
                              symbols("a = (fx; fy) / m"),
                              {{symbols("F"), before.force()}},
                              field_.mass});
    }

    void place(std::size_t /*body*/, const State<Vec3>& state) { body_ = flat(state); }
    void drag(const Drag& drag) override {
        body_ = {drag.position, drag.velocity.value_or(body_.velocity)};
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override { return isBounded(body_); }
    [[nodiscard]] Entity entityCount() const override { return 1; }
    [[nodiscard]] Values quantitiesOf(std::size_t /*body*/) const override {
        return valuesOf(body_);
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t /*body*/) const override {
        return body_.position;
    }
    [[nodiscard]] std::vector<StatePart> state() const override { return {bodiesPart(body_)}; }
    [[nodiscard]] Values quantities() const override {
        return valuesOf(body_) + Values{length(body_.velocity),
                                        field_.mass * dot(body_.velocity, body_.velocity) / 2};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const Box world = grownToHold({{-3, -2}, {3, 2}}, {}, {0, farthest_});
        const double cell = world.size().y / 10;
        Scene scene = labScene(world);

        // The field as a body at rest would feel it now. Only the arrows' directions are to scale.
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 15; ++column) {
                const Vec2 at = world.low + Vec2{column + 0.5, row + 0.5} * cell;
                const Vec2 there = forceIn(field_, {at, {}}, time());
                if (const double size = length(there); size > 0 && isBounded(size)) {
                    const double drawn =
                        cell * 0.8 * std::sqrt(size / (size + 5 * cell * field_.mass * 4));
                    scene.arrows.push_back({at - there * (drawn / size / 2),
                                            there,
                                            drawn / size,
                                            Colour::faint,
                                            {},
                                            3});
                }
            }
        }
        scene.discs.push_back({body_.position, cell / 4, Colour::first, 1, 0});
        addMotionArrows(scene, 0, {body_.position, body_.velocity}, force() / field_.mass,
                        {{symbols("F"), force()}}, {0.4, 0.15, 0.15 / field_.mass});
        return scene;
    }

private:
    void step(auto& trace) {
        const auto law = [this](const State<Vec2>& at, double later) {
            return forceIn(field_, at, time() + later) / field_.mass;
        };
        body_ = integrate(method_, body_, dt_, law, trace);
        ++steps_;
        farthest_ = std::max(farthest_, length(body_.position));
    }

    [[nodiscard]] Vec2 force() const { return forceIn(field_, body_, time()); }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }

    double dt_;
    Integrator method_{};
    Field field_;
    State<Vec2> body_;
    std::int64_t steps_ = 0;
    double farthest_;
};

} // namespace

Scenario formula() {
    const auto component = [](const char* name, const char* start) {
        return written(
            name, start, [](const std::string& typed) { const Formula checked(typed, variables); },
            symbols(name),
            TR("lab", "The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can use + − "
                      "* / ^ < >, pi, e, "
                      "sin, cos, tan, atan2, exp, ln, sqrt, abs, sign, min and max."));
    };
    const auto slider = [](const char* name, double start) {
        return real(name, live, {start, {-1e6, 1e6}, Range{-10, 10}}, "", symbols(name),
                    TR("lab", "A number for use in your formulas."));
    };
    const auto initial = [](const char* name, const char* label, double start, bool isPlace) {
        return real(name, setUp, {start, {-1e6, 1e6}, Range{-3, 3}}, isPlace ? "m" : "m/s",
                    symbols(label),
                    isPlace ? TR("lab", "The position at the start.")
                            : TR("lab", "The velocity at the start."));
    };
    return {
        .id = "forces/formula",
        .title = TR("lab", "Your own force"),
        .summary = TR("lab", "Write a force, and see the motion."),
        .parameters = {component("fx", "-a*x - c*vx"), component("fy", "-b*y - c*vy"),
                       slider("a", 4), slider("b", 9), slider("c", 0), massParameter(),
                       integratorParameter("rk4"), initial("x0", "x₀", 1.5, true),
                       initial("y0", "y₀", 0, true), initial("vx0", "vx₀", 0, false),
                       initial("vy0", "vy₀", 3, false), timeStepParameter(0.01, 1)},
        .presets = {{TR("lab", "Inverse square"),
                     {{"fx", "-a*x/(x^2+y^2)^1.5"}, {"fy", "-a*y/(x^2+y^2)^1.5"}, {"vy0", 1.2}}},
                    {TR("lab", "Magnetic field"), {{"fx", "-a*vy"}, {"fy", "a*vx"}}},
                    {TR("lab", "Double well"),
                     {{"fx", "a*(x - x^3) - c*vx"}, {"c", 0.2}, {"x0", 1.8}}}},
        .quantities = planeQuantities() + std::vector{quantity("speed", TR("lab", "Speed"), "m/s"),
                                                      energyQuantities().front()},
        .entityName = TR("lab", "Body"),
        .entityQuantities = planeQuantities(),
        .vectors = motionKinds({TR("lab", "Net force"), TR("lab", "Force field")}),
        .draggable = true,
        .plot = {"x", "y"},
        .trail = 700,
        .instability = TR("lab", "Either a formula has no value there, as with 1/0 or the root of "
                                 "a negative number, or the "
                                 "force grows faster than this time step can follow."),
        .start = startModel<OwnForce>,
    };
}

} // namespace simcore::forces
