// The scenarios snow/fall, snow/drift and snow/starfield: one rule, in flake.h, with three
// sets of defaults. A student can turn any of them into the others.
#include "engine/model.h"
#include "engine/trace.h"
#include "engine/units.h"
#include "snow/narrator.h"
#include "snow/picture.h"

#include <algorithm>

namespace simcore::snow {
namespace {

class Snowfall final : public ModelOf<Snowfall> {
public:
    Snowfall(const Settings& settings, Seed seed)
        : flakes_(static_cast<std::size_t>(settings.integer("count"))) {
        // Each waits a random part of a lifetime, or all would be born in one sheet.
        const Dice dice(seed, 0);
        const double lifetime = settings.real("lifetime");
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            flakes_.set(i, {.life = dice.forEntity(i).uniform() * lifetime});
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.flakes_); }

    void configure(const Settings& settings) override {
        weather_ = {settings.real("dt"),    settings.real("lifetime"),
                    settings.real("speed"), settings.real("drift"),
                    settings.real("sway"),  settings.choice<Birthplace>("birthplace")};
    }

    void advance(const Dice& dice) override { advanceQuickly(flakes_, weather_, dice); }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const std::size_t subject = entity ? static_cast<std::size_t>(*entity) : firstInView();
        advanceRange(0, subject, dice);
        advanceRange(subject + 1, flakes_.size(), dice);
        return {static_cast<Entity>(subject),
                snow::advanceExplained(flakes_, subject, weather_, dice)};
    }

    [[nodiscard]] double timeStep() const override { return weather_.dt; }
    [[nodiscard]] Values quantities() const override {
        return {static_cast<double>(countSet(flakes_.visible))};
    }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(flakes_.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t flake) const override {
        return valuesOf(flakes_.get(flake));
    }

    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        // The gap at the end of a life keeps a trail from jumping to the next birth.
        const Flake flake = flakes_.get(index);
        return flake.visible && flake.life > 0 ? std::optional(flake.position) : std::nullopt;
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        return pictureOf(flakes_, weather_, selected);
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records flakes{{{"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {"life"}, {"visible", true}}};
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            const Flake flake = flakes_.get(i);
            std::ranges::copy(valuesOf(flake), std::back_inserter(flakes.values));
            flakes.values.push_back(flake.visible ? 1 : 0);
        }
        return {{"flakes", flakes}};
    }

private:
    void advanceRange(std::size_t first, std::size_t end, const Dice& dice) {
        for (std::size_t i = first; i < end; ++i) {
            advanceOne(flakes_, i, weather_, dice);
        }
    }

    [[nodiscard]] std::size_t firstInView() const {
        for (std::size_t i = 0; i < flakes_.size(); ++i) {
            const auto [x, y, z] = flakes_.positions.get(i);
            if (flakes_.visible[i] != 0 && std::max(std::abs(x), std::abs(y)) < topOfView(z)) {
                return i;
            }
        }
        return 0;
    }

    Weather weather_;
    Pool flakes_;
};

std::vector<Parameter> parameters(const Weather& weather) {
    return {
        {.name = "count",
         .type = ParameterType::integer,
         .defaultValue = 2000.0,
         .range = {1, 1'000'000},
         .slider = Range{100, 20'000},
         .label = TR("snow", "Particles"),
         .help = TR("snow", "The size of the pool. Particles are reused, never added or removed.")},
        {.name = "dt",
         .defaultValue = 1.0 / 60,
         .range = {0.001, 1},
         .slider = Range{0.005, 0.1},
         .unit = units::seconds(),
         .label = TR("snow", "Time step"),
         .help = TR("snow", "How much time passes in one step.")},
        {.name = "birthplace",
         .type = ParameterType::choice,
         .timing = Timing::live,
         .defaultValue = weather.birthplace == Birthplace::above ? "above" : "distant",
         .choices = {{"above", TR("snow", "Above the view")}, {"distant", TR("snow", "Far away")}},
         .label = TR("snow", "Birthplace"),
         .help = TR("snow", "Where a particle starts each new life.")},
        {.name = "lifetime",
         .timing = Timing::live,
         .defaultValue = weather.lifetime,
         .range = {0.1, 60},
         .slider = Range{0.5, 15},
         .unit = units::seconds(),
         .label = TR("snow", "Lifetime"),
         .help =
             TR("snow",
                "How long a particle lives. If it is too short, particles vanish in plain sight.")},
        {.name = "speed",
         .timing = Timing::live,
         .defaultValue = weather.fall,
         .range = {0, 20},
         .slider = Range{0, 2},
         .unit = units::perSecond(),
         .label = TR("snow", "Falling speed"),
         .help = TR("snow", "The mean downward speed that particles get at birth.")},
        {.name = "drift",
         .timing = Timing::live,
         .defaultValue = weather.drift,
         .range = {0, 20},
         .slider = Range{0, 6},
         .unit = units::perSecond(),
         .label = TR("snow", "Drift"),
         .help = TR("snow", "The mean speed towards the camera that particles get at birth.")},
        {.name = "sway",
         .timing = Timing::live,
         .defaultValue = weather.sway,
         .range = {0, 20},
         .slider = Range{0, 1},
         .unit = units::perSecond(),
         .label = TR("snow", "Sideways speed"),
         .help = TR("snow", "The largest speed to the left or right that particles get at birth.")},
    };
}

Scenario classic(const char* id, const Weather& weather, const Text& title, const Text& summary) {
    return {
        .id = id,
        .title = title,
        .summary = summary,
        .parameters = parameters(weather),
        .presets = {{TR("snow", "The classic pool"), {}},
                    {TR("lab", "A million"), {{"count", 1e6}}}},
        .quantities = {{"visible", TR("snow", "Particles born"), {}}},
        .entityName = TR("snow", "Particle %1"),
        .entityQuantities = {{"x", symbols("x"), {}},
                             {"y", symbols("y"), {}},
                             {"z", symbols("z"), {}},
                             {"vx", symbols("vx"), units::perSecond()},
                             {"vy", symbols("vy"), units::perSecond()},
                             {"vz", symbols("vz"), units::perSecond()},
                             {"life", TR("snow", "Life left"), units::seconds()}},
        .vectors = {{TR("snow", "Velocity"), units::perSecond(), true}},
        .usesChance = true,
        .plot = {"visible"},
        .start = [](const Settings& settings,
                    Seed seed) { return std::make_unique<Snowfall>(settings, seed); },
    };
}

} // namespace

// The slowest flake falls 0.75 × 0.6 × 7 = 3.15 in its life, and the view is at most 3 high.
Scenario fall() {
    return classic("snow/fall", {.lifetime = 7, .fall = 0.6, .sway = 0.08}, TR("snow", "Snowfall"),
                   TR("snow", "A fixed pool of flakes, reused for ever."));
}

Scenario drift() {
    return classic("snow/drift", {.lifetime = 5, .fall = 0.6, .drift = 0.5, .sway = 0.08},
                   TR("snow", "Drifting snow"), TR("snow", "The flakes blow towards the camera."));
}

// The slowest star flies 0.75 × 4 × 3.5 = 10.5, just past the camera.
Scenario starfield() {
    return classic(
        "snow/starfield", {.lifetime = 3.5, .drift = 4, .birthplace = Birthplace::distant},
        TR("snow", "Starfield"), TR("snow", "The same particles as a flight through space."));
}

} // namespace simcore::snow
