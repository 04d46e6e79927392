// Up to a million flakes in a gusty wind. Their rule is in gusts.h.
#include "engine/mechanics.h"
#include "markers.h"
#include "snow/flurry.h"
#include "snow/picture.h"

#include <algorithm>

namespace simcore::snow {
namespace {

class Blizzard final : public ModelOf<Blizzard> {
public:
    Blizzard(const Settings& settings, Seed seed)
        : dt_(settings.real("dt")), flakes_(static_cast<std::size_t>(settings.integer("count"))) {
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            Random random = Dice(seed, 0).forEntity(i);
            const double height = random.between(0, air.y);
            flakes_.positions.set(i, placeAbove(height, random));
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.flakes_, self.steps_, self.finite_); }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        renewal_ = settings.real("renewal");
        storm_ = {settings.real("gravity"), settings.real("drag"), settings.real("wind"),
                  settings.real("gusts")};
    }

    void advance(const Dice& dice) override {
        finite_ = advanceQuickly(flakes_, moment(), dice);
        ++steps_;
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const Blizzard before = *this;
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        StepLog log(entity.value_or(0));
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            finite_ = advanceOne(flakes_, i, moment(), dice, log) && finite_;
        }
        ++steps_;
        const auto [position, velocity] = before.flake(subject);
        const Vec3 wind = windAt(storm_, position, before.time());
        const ForceLaw law{marker::stormForces,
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
                    flakes_.settled[subject] != 0 ? TR("lab", "It lies on the ground.")
                                                  : TR("lab", "No, so nothing changes.")));
        return story;
    }

    void place(std::size_t index, const State<Vec3>& state) { flakes_.set(index, state); }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override { return finite_; }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(flakes_.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        const auto [p, v] = flake(index);
        return {p.x, p.y, p.z, v.x, v.y, v.z};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return flakes_.positions.get(index);
    }

    [[nodiscard]] Values quantities() const override {
        const auto settled = static_cast<double>(countSet(flakes_.settled));
        const double airborne = static_cast<double>(flakes_.size()) - settled;
        double falling = 0;
        for (const float vy : flakes_.velocities.y) {
            falling -= vy;
        }
        return {airborne, settled, airborne > 0 ? falling / airborne : noValue,
                storm_.gravity / storm_.drag};
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records flakes{{{"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {"settled", true}}};
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            std::ranges::copy(quantitiesOf(i), std::back_inserter(flakes.values));
            flakes.values.push_back(flakes_.settled[i]);
        }
        return {{"flakes", flakes}};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene{.bounds = {{-8, -1.5}, {8, 8.5}},
                    .yUp = true,
                    .night = true,
                    .unit = symbols("m"),
                    .camera = Camera{13, 5.6}};
        scene.cloud = cloudOf(flakes_.positions, {}, 0.05, 21);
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
                            flakes_.settled[static_cast<std::size_t>(selected)] != 0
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
    [[nodiscard]] Moment moment() const { return {storm_, method_, time(), dt_, renewal_}; }
    [[nodiscard]] State<Vec3> flake(std::size_t index) const { return flakes_.get(index); }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }

    double dt_;
    Integrator method_{};
    double renewal_ = 0;
    Storm storm_;
    Flurry flakes_;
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
                       real("drag", live, {8, {0.1, 50}, Range{1, 20}}, "/s",
                            TR("coefficient", "Drag"),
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
                    {TR("lab", "Whiteout"), {{"count", 100'000.0}}},
                    {TR("lab", "A million"), {{"count", 1e6}, {"gusts", 4.0}}}},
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
