// Up to a million flakes in a gusty wind. Their rule is in gusts.h.
#include "engine/mechanics.h"
#include "markers.h"
#include "snow/gusts.h"

#include <algorithm>

namespace simcore::snow {
namespace {

/// The air is this wide, high and deep. What leaves at a side comes in opposite.
constexpr Vec3 air{24, 12, 12};

/// An array for each coordinate, in floats: a step then reads memory in order, and half as much.
struct Column {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;

    explicit Column(std::size_t count) : x(count), y(count), z(count) {}
    [[nodiscard]] Vec3 get(std::size_t i) const { return {x[i], y[i], z[i]}; }
    void set(std::size_t i, Vec3 value) {
        x[i] = static_cast<float>(value.x);
        y[i] = static_cast<float>(value.y);
        z[i] = static_cast<float>(value.z);
    }
    static void fields(auto& self, auto& visit) { visit(self.x, self.y, self.z); }
};

Vec3 wrapped(Vec3 place) {
    const auto wrap = [](double along, double size) {
        return along - size * std::floor(along / size + 0.5);
    };
    return {wrap(place.x, air.x), place.y, wrap(place.z, air.z)};
}

Vec3 placeAbove(double height, Random& random) {
    return {air.x * random.between(-0.5, 0.5), height, air.z * random.between(-0.5, 0.5)};
}

class Blizzard final : public ModelOf<Blizzard> {
public:
    Blizzard(const Settings& settings, Seed seed)
        : dt_(settings.real("dt")), settled_(static_cast<std::size_t>(settings.integer("count"))),
          positions_(settled_.size()), velocities_(settled_.size()) {
        for (std::size_t i = 0; i < settled_.size(); ++i) {
            Random random = Dice(seed, 0).forEntity(i);
            const double height = random.between(0, air.y);
            positions_.set(i, placeAbove(height, random));
        }
    }

    static void fields(auto& self, auto& visit) {
        visit(self.positions_, self.velocities_, self.settled_, self.steps_, self.finite_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        renewal_ = settings.real("renewal");
        storm_ = {settings.real("gravity"), settings.real("drag"), settings.real("wind"),
                  settings.real("gusts")};
    }

    void advance(const Dice& dice) override { step(dice, noTrace); }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const Blizzard before = *this;
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        StepLog log(entity.value_or(0));
        step(dice, log);
        const auto [position, velocity] = before.flake(subject);
        const Vec3 wind = windAt(storm_, position, before.time());
        const Law law{marker::stormForces,
                      TR("lab", "a = g + c · (wind − v)"),
                      {{symbols("g"), {0, -storm_.gravity, 0}},
                       {TR("lab", "Drag"), (wind - velocity) * storm_.drag}},
                      1,
                      symbols("a = %1 + %2 · (%3 − %4)")
                          .with(Vec3{0, -storm_.gravity, 0}, storm_.drag, wind, velocity)};
        Explanation story = explainMotion(before, log, law, {3});
        story.phases.push_back(
            phaseOf(*this, log.subject(), "ground", marker::stormGround, TR("lab", "Ground"),
                    TR("lab", "Is y′ below the ground?"),
                    symbols("y′ = %1 m")
                        .with(log.entries().empty() ? flake(subject).position.y
                                                    : log.entries().back().state.position.y),
                    settled_[subject] != 0 ? TR("lab", "It lies on the ground.")
                                           : TR("lab", "No, so nothing changes.")));
        return story;
    }

    void place(std::size_t index, const State<Vec3>& state) {
        positions_.set(index, state.position);
        velocities_.set(index, state.velocity);
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override { return finite_; }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(settled_.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        const auto [p, v] = flake(index);
        return {p.x, p.y, p.z, v.x, v.y, v.z};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return positions_.get(index);
    }

    [[nodiscard]] Values quantities() const override {
        const auto settled = static_cast<double>(std::ranges::count(settled_, 1));
        const double airborne = static_cast<double>(settled_.size()) - settled;
        double falling = 0;
        for (const float vy : velocities_.y) {
            falling -= vy;
        }
        return {airborne, settled, airborne > 0 ? falling / airborne : noValue,
                storm_.gravity / storm_.drag};
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records flakes{{{"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {"settled", true}}};
        for (std::size_t i = 0; i < settled_.size(); ++i) {
            std::ranges::copy(quantitiesOf(i), std::back_inserter(flakes.values));
            flakes.values.push_back(settled_[i]);
        }
        return {{"flakes", flakes}};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene{.bounds = {{-8, -1.5}, {8, 8.5}},
                    .yUp = true,
                    .night = true,
                    .unit = symbols("m"),
                    .camera = Camera{13, 5.6}};
        // The more flakes, the finer each, or they would be a white wall.
        Cloud cloud{.radius = 0.05 / std::sqrt(std::sqrt(std::max(
                                         1.0, static_cast<double>(settled_.size()) / 10'000))),
                    .fadeDepth = 21};
        cloud.points.reserve(settled_.size());
        for (std::size_t i = 0; i < settled_.size(); ++i) {
            cloud.points.push_back(
                {positions_.x[i], positions_.y[i], positions_.z[i], static_cast<Entity>(i)});
        }
        scene.cloud = std::move(cloud);
        const Vec3 half = air * 0.5;
        scene.lines.push_back({{{-half.x, 0, half.z},
                                {-half.x, 0, -half.z},
                                {half.x, 0, -half.z},
                                {half.x, 0, half.z}},
                               Colour::muted,
                               1});
        if (selected != noEntity) {
            const State<Vec3> chosen = flake(static_cast<std::size_t>(selected));
            scene.discs.push_back(
                {.centre = chosen.position, .colour = Colour::second, .entity = selected});
            addMotionArrows(scene, selected, chosen,
                            settled_[static_cast<std::size_t>(selected)] != 0
                                ? Vec3()
                                : accelerationIn(storm_, chosen, time()),
                            {}, {0.6, 0.3});
        }
        scene.arrows.push_back({{0, 8}, {storm_.wind, 0}, 0.6, Colour::second, TR("lab", "Wind")});
        scene.handles.push_back(
            {{storm_.wind * 0.6, 8}, [](Vec2 tip) -> Changes { return {{"wind", tip.x / 0.6}}; }});
        return scene;
    }

private:
    void step(const Dice& dice, auto& trace) {
        for (std::size_t i = 0; i < settled_.size(); ++i) {
            trace(Turn{i});
            if (settled_[i] == 0) {
                State<Vec3> moving = flake(i);
                settled_[i] = blow(moving, storm_, method_, time(), dt_, trace) ? 1 : 0;
                // Stop well before a float overflows.
                finite_ = finite_ && dot(moving.velocity, moving.velocity) < 1e24;
                place(i, finite_ ? State<Vec3>{wrapped(moving.position), moving.velocity}
                                 : State<Vec3>{});
            } else if (Random random = dice.forEntity(i); random.share() < renewal_ * dt_) {
                positions_.set(i, placeAbove(air.y, random));
                settled_[i] = 0;
            }
        }
        ++steps_;
    }

    [[nodiscard]] State<Vec3> flake(std::size_t index) const {
        return {positions_.get(index), velocities_.get(index)};
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }

    double dt_;
    Integrator method_{};
    double renewal_ = 0;
    Storm storm_;
    std::vector<std::uint8_t> settled_;
    Column positions_;
    Column velocities_;
    std::int64_t steps_ = 0;
    bool finite_ = true;
};

} // namespace

Scenario blizzard() {
    return {
        .id = "snow/blizzard",
        .title = TR("lab", "Blizzard"),
        .summary = TR("lab", "Gusts carry flakes until they settle."),
        .parameters = {real("wind", live, {2.5, {-30, 30}, Range{-10, 10}}, "m/s",
                            TR("lab", "Wind"), TR("lab", "The mean speed of the wind.")),
                       real("gusts", live, {1.5, {0, 20}, Range{0, 6}}, "m/s", TR("lab", "Gusts"),
                            TR("lab", "How far the wind's speed swings about its mean.")),
                       real("drag", live, {8, {0.1, 50}, Range{1, 20}}, "/s", TR("lab", "Drag"),
                            TR("lab", "The drag coefficient for each kilogram. Gravity divided by "
                                      "it is the terminal speed.")),
                       real("renewal", live, {0.2, {0, 5}, Range{0, 1}}, "/s",
                            TR("lab", "Fresh snow"),
                            TR("lab", "The rate at which settled flakes return to the cloud.")),
                       gravityParameter(), integratorParameter("verlet"),
                       whole("count", setUp, {10'000, {1, 1'000'000}, Range{1000, 100'000}}, "",
                             TR("lab", "Flakes"),
                             TR("lab", "How many flakes there are, in the air and on the ground.")),
                       timeStepParameter(1.0 / 60, 0.1)},
        .presets = {{TR("lab", "Still air"), {{"wind", 0.0}, {"gusts", 0.0}, {"renewal", 0.0}}},
                    {TR("lab", "Gale"), {{"wind", 9.0}, {"gusts", 4.0}}},
                    {TR("lab", "Whiteout"), {{"count", 100'000.0}}}},
        .quantities = {quantity("airborne", TR("lab", "In the air")),
                       quantity("settled", TR("lab", "On the ground")),
                       quantity("fall_speed", TR("lab", "Mean falling speed"), "m/s"),
                       quantity("terminal_speed", TR("lab", "Terminal speed in still air"), "m/s")},
        .entityName = TR("lab", "Flake %1"),
        .entityQuantities = {coordinate("x", "m"), coordinate("y", "m"), coordinate("z", "m"),
                             coordinate("vx", "m/s"), coordinate("vy", "m/s"),
                             coordinate("vz", "m/s")},
        .vectors = motionKinds({}),
        .usesChance = true,
        .plot = {"airborne", "settled"},
        .instability = integratorInstability(),
        .start = startModel<Blizzard>,
    };
}

} // namespace simcore::snow
