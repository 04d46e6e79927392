// Newton's gravitation, about a fixed attractor or among all bodies. The law is in gravitation.h.
#include "engine/mechanics.h"
#include "forces/gravitation.h"
#include "forces/lap_timer.h"
#include "markers.h"

namespace simcore::forces {
namespace {

enum class System : std::uint8_t { ellipse, movers, binary, eight, cluster };

double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

class Orbits final : public ModelOf<Orbits> {
public:
    Orbits(const Settings& settings, Seed seed) : dt_(settings.real("dt")) {
        const auto system = settings.choice<System>("system");
        const double mass = settings.real("mass");
        const double distance = settings.real("distance");
        const double mu = settings.real("gravitation") * mass;
        const auto circling = [&](Vec2 at, double circularSpeed) {
            return Vec2{-at.y, at.x} * (settings.real("speed") * circularSpeed / length(at));
        };
        if (system == System::ellipse) {
            add(1, {distance, 0}, circling({distance, 0}, std::sqrt(mu / distance)));
        } else if (system == System::binary) {
            for (const Vec2 at : {Vec2{distance, 0}, Vec2{-distance, 0}}) {
                add(mass, at, circling(at, std::sqrt(mu / (4 * distance))));
            }
        } else if (system == System::eight) {
            // Chenciner and Montgomery's orbit, with Simó's figures for G = m = 1.
            const Vec2 outer = Vec2{0.97000436, -0.24308753} * distance;
            const Vec2 middle = Vec2{-0.93240737, -0.86473146} * std::sqrt(mu / distance);
            add(mass, outer, middle * -0.5);
            add(mass, outer * -1, middle * -0.5);
            add(mass, {}, middle);
        } else {
            const int count = settings.integer("count");
            for (int i = 0; i < count; ++i) {
                Random random = Dice(seed, 0).forEntity(static_cast<std::uint64_t>(i));
                const double r = distance * random.between(0.5, 1.2);
                const Vec2 at = portable::direction(random.between(0, 360) * portable::degree) * r;
                add(system == System::movers ? 1 : mass / count, at,
                    circling(at, std::sqrt(mu / r)));
            }
        }
        sky_.attractor = system == System::ellipse || system == System::movers ? mass : 0;
        reach_ = 1.3 * distance;
    }

    static void fields(auto& self, auto& visit) {
        visit(self.bodies_, self.steps_, self.sky_.constant, self.anchor_, self.anchorTime_,
              self.laps_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        showsExact_ = settings.isOn("show_exact");
        sky_.softening = settings.real("softening");
        if (std::exchange(sky_.constant, settings.real("gravitation")) !=
                settings.real("gravitation") ||
            steps_ == 0) {
            setAnchor();
        }
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const Orbits before = *this;
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        StepLog log(entity.value_or(0));
        step(log);
        return explainMotion(before, log,
                             {marker::orbitForces, symbols("a = Σ (G M m / r²) r̂ / m"),
                              before.pullsOn(subject), sky_.masses[subject]});
    }

    void place(std::size_t index, const State<Vec3>& state) {
        bodies_.position.each[index] = state.position.flat();
        bodies_.velocity.each[index] = state.velocity.flat();
    }

    void drag(const Drag& drag) override {
        const auto index = static_cast<std::size_t>(drag.entity);
        place(index, {drag.position, drag.velocity.value_or(body(index).velocity)});
        setAnchor();
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override {
        const auto tame = [](Vec2 vector) { return length(vector) < 1e60; };
        return std::ranges::all_of(bodies_.position.each, tame) &&
               std::ranges::all_of(bodies_.velocity.each, tame);
    }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(sky_.masses.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        return valuesOf(body(index));
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return body(index).position;
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        return {bodiesPart(bodies_.position.each, bodies_.velocity.each)};
    }

    [[nodiscard]] Values quantities() const override {
        double kinetic = 0;
        double potential = 0;
        Vec2 momentum;
        for (std::size_t i = 0; i < sky_.masses.size(); ++i) {
            const auto [position, velocity] = body(i);
            double depth = sky_.attractor / sky_.distanceOver(position);
            for (std::size_t k = 0; k < i && sky_.attractor == 0; ++k) {
                depth += sky_.masses[k] / sky_.distanceOver(body(k).position - position);
            }
            kinetic += sky_.masses[i] * dot(velocity, velocity) / 2;
            potential -= sky_.constant * sky_.masses[i] * depth;
            momentum += velocity * sky_.masses[i];
        }
        const auto [position, velocity] = body(0);
        const double error =
            hasExact() ? length(position - ellipse().placeAt(time() - anchorTime_)) : noValue;
        return {length(position),
                length(velocity),
                cross(position, velocity) / 2,
                laps_.period,
                hasExact() ? ellipse().period() : noValue,
                error,
                momentum.x,
                momentum.y,
                kinetic,
                potential,
                kinetic + potential};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        Line orbit{.colour = Colour::muted, .stroke = Stroke::dashed};
        Box world{{-reach_ * 1.4, -reach_}, {reach_ * 1.4, reach_}};
        for (int i = 0; i <= 120 && hasExact(); ++i) {
            orbit.points.emplace_back(ellipse().placeAfter(3 * i * portable::degree));
            world = grownToHold(world, {}, orbit.points.back().flat());
        }
        const double size = world.size().y;
        Scene scene = labScene(world);
        scene.night = true;
        if (sky_.attractor > 0) {
            scene.discs.push_back({{}, size / 25, Colour::second});
        }
        if (showsExact_ && hasExact()) {
            scene.lines.push_back(orbit);
            scene.lines.push_back(exactOutline(ellipse().placeAt(time() - anchorTime_), size / 32));
        }
        const VectorList pulls = accelerationsIn(sky_, bodies_.position.each);
        const bool few = sky_.masses.size() <= 3;
        for (std::size_t i = 0; i < sky_.masses.size(); ++i) {
            const auto [position, velocity] = body(i);
            scene.discs.push_back({position, size / (few ? 50 : 110),
                                   colourNumber(few ? 2 * i + i / 2 : 0), 1,
                                   static_cast<Entity>(i)});
            addMotionArrows(scene, static_cast<Entity>(i), {position, velocity}, pulls.each[i],
                            {{TR("lab", "Attraction"), pulls.each[i] * sky_.masses[i]}},
                            {few ? 0.3 : 0.08, 0.1, 0.1 / sky_.masses[i]});
        }
        return scene;
    }

private:
    void add(double mass, Vec2 position, Vec2 velocity) {
        sky_.masses.push_back(mass);
        bodies_.position.each.push_back(position);
        bodies_.velocity.each.push_back(velocity);
    }

    void step(auto& trace) {
        const double before = body(0).position.y;
        const auto law = [this](const State<VectorList>& at, double) {
            return accelerationsIn(sky_, at.position.each);
        };
        bodies_ = integrate(method_, bodies_, dt_, law, trace);
        if (const Vec2 now = body(0).position; before <= 0 && now.y > 0 && now.x > 0) {
            // A period runs from one pass of the first body through the x axis to the next.
            laps_.notePass(time(), dt_, before, now.y);
        }
        ++steps_;
    }

    [[nodiscard]] std::vector<Force> pullsOn(std::size_t subject) const {
        const double mass = sky_.masses[subject];
        if (sky_.attractor > 0 || sky_.masses.size() > 4 || sky_.masses.size() == 1) {
            return {{TR("lab", "Attraction"),
                     accelerationsIn(sky_, bodies_.position.each).each[subject] * mass}};
        }
        std::vector<Force> pulls;
        for (std::size_t k = 0; k < sky_.masses.size(); ++k) {
            if (k != subject) {
                pulls.push_back(
                    {TR("lab", "Body %1").with(k + 1),
                     pullOf(sky_.masses[k], body(k).position - body(subject).position, sky_) *
                         mass});
            }
        }
        return pulls;
    }

    // The exact solution starts afresh from wherever the user last interfered.
    void setAnchor() {
        anchor_ = body(0);
        anchorTime_ = time();
        laps_.lastPass = noValue;
    }
    [[nodiscard]] Ellipse ellipse() const { return {anchor_, sky_.constant * sky_.attractor}; }
    [[nodiscard]] bool hasExact() const {
        return sky_.attractor > 0 && sky_.softening == 0 && ellipse().exists();
    }
    [[nodiscard]] State<Vec2> body(std::size_t index) const {
        return {bodies_.position.each[index], bodies_.velocity.each[index]};
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }

    double dt_;
    double reach_ = 1;
    Integrator method_{};
    bool showsExact_ = true;
    Sky sky_;
    State<VectorList> bodies_;
    std::int64_t steps_ = 0;
    State<Vec2> anchor_;
    double anchorTime_ = 0;
    LapTimer laps_;
};

} // namespace

Scenario orbits() {
    const Text ellipse = TR("lab", "One planet");
    const Text binary = TR("lab", "Binary star");
    const Text eight = TR("lab", "Figure eight");
    const Text cluster = TR("lab", "Star cluster");
    return {
        .id = "forces/orbits",
        .title = TR("lab", "Orbits"),
        .summary = TR("lab", "Kepler's laws from Newton's gravitation."),
        .parameters =
            {real("gravitation", live, {1, {0.001, 100}, Range{0.1, 5}}, "N·m²/kg²", symbols("G"),
                  TR("lab",
                     "The constant of gravitation, enlarged so that an orbit takes seconds.")),
             integratorParameter("rk4"), exactParameter(),
             choice("system", setUp, "ellipse",
                    {{"ellipse", ellipse},
                     {"movers", TR("lab", "Many planets")},
                     {"binary", binary},
                     {"eight", eight},
                     {"cluster", cluster}},
                    TR("lab", "System"),
                    TR("lab", "Planets feel only a fixed sun. In the other systems all bodies "
                              "attract each other.")),
             real("mass", setUp, {1, {0.01, 1000}, Range{0.1, 10}}, "kg", TR("lab", "Mass"),
                  TR("lab", "The mass of the sun, of each star, or of the whole cluster.")),
             real("distance", setUp, {1, {0.1, 100}, Range{0.3, 3}}, "m", TR("lab", "Distance"),
                  TR("lab", "How far from the centre the bodies start.")),
             real("speed", setUp, {0.75, {0, 3}, Range{0.3, 1.5}}, "", TR("lab", "Launch speed"),
                  TR("lab", "As a share of the speed on a circular orbit. √2 escapes.")),
             whole("count", setUp, {40, {1, 300}}, "", TR("lab", "Bodies"),
                   TR("lab", "How many planets, or stars of the cluster, there are.")),
             real("softening", setUp, {0, {0, 1}}, "m", TR("lab", "Softening"),
                  TR("lab",
                     "Weakens the force within this distance, so that close passes stay finite.")),
             timeStepParameter(0.005, 0.5)},
        .presets = {{TR("lab", "Long ellipse"), {{"speed", 0.5}}},
                    {binary, {{"system", "binary"}, {"mass", 4.0}}},
                    {eight, {{"system", "eight"}}},
                    {cluster, {{"system", "cluster"}, {"softening", 0.1}, {"speed", 0.6}}}},
        .quantities =
            std::vector{
                quantity("distance", TR("lab", "Distance"), "m"),
                quantity("speed", TR("lab", "Speed"), "m/s"),
                quantity("areal_velocity", TR("lab", "Area swept per second"), "m²/s"),
                quantity("period", TR("lab", "Period"), "s"),
                quantity("exact_period", TR("lab", "Period from theory"), "s"), errorQuantity(),
                quantity("momentum_x", TR("lab", "Momentum along %1").with(symbols("x")), "kg·m/s"),
                quantity("momentum_y", TR("lab", "Momentum along %1").with(symbols("y")),
                         "kg·m/s")} +
            energyQuantities(),
        .entityName = TR("lab", "Body %1"),
        .entityQuantities = planeQuantities(),
        .vectors = motionKinds({TR("lab", "Attraction")}, false),
        .draggable = true,
        .usesChance = true,
        .plot = {"distance", "speed", "areal_velocity"},
        .energyBars = energyNames(),
        .trail = 400,
        .instability = integratorInstability(),
        .start = startModel<Orbits>,
    };
}

} // namespace simcore::forces
