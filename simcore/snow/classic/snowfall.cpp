// Starts and measures the pool of flakes, and declares its three scenarios. They differ only in
// their defaults, so a student can turn any of them into the others. The rule is in snowfall.h.
#include "snow/classic/snowfall.h"

#include "engine/declaration.h"
#include "snow/quantities.h"

namespace simcore::snow {

void Snowfall::start(const Dice& dice) {
    // Each flake waits for a random part of a lifetime. Otherwise all would be born at once,
    // and fall as one sheet.
    flakes = Pool(count);
    for (std::size_t i = 0; i < count; ++i) {
        flakes.set(i, {.life = dice.forEntity(i).uniform() * weather.lifetime});
    }
}

Flake Snowfall::flakeAt(std::size_t index) const { return flakes.get(index); }

std::size_t Snowfall::bornCount() const { return countSet(flakes.visible); }

Entity Snowfall::entityCount() const { return static_cast<Entity>(flakes.size()); }

std::optional<Vec3> Snowfall::positionOf(std::size_t index) const {
    // A flake has no position in the last step of its life. That breaks its trail, which would
    // otherwise jump to the place of its next birth.
    const Flake flake = flakes.get(index);
    return flake.visible && flake.life > 0 ? std::optional(flake.position) : std::nullopt;
}

std::vector<StatePart> Snowfall::state() const {
    Records records{{{"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {"life"}, {"visible", true}}};
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        const auto [p, v, life, visible] = flakes.get(i);
        records.values.insert(records.values.end(),
                              {p.x, p.y, p.z, v.x, v.y, v.z, life, visible ? 1.0 : 0.0});
    }
    return {{"flakes", records}};
}

namespace {

Scenario snowfallScenario(const char* id, const Text& title, const Text& summary,
                          const Weather& defaults) {
    Declaration<Snowfall> declare({
        .id = id,
        .title = title,
        .summary = summary,
        .presets = {{TR("snow", "The classic pool"), {}},
                    {TR("lab", "A million"), {{"count", 1e6}}}},
        .vectors = {{TR("snow", "Velocity"), symbols("/s"), true}},
        .usesChance = true,
    });

    declare.parameter(
        &Snowfall::count,
        {.name = "count",
         .label = TR("snow", "Particles"),
         .initial = 2000,
         .range = {1, 1'000'000},
         .slider = {100, 20'000},
         .help =
             TR("snow", "The size of the pool. Particles are reused, never added or removed.")});
    declare.parameter(nested(&Snowfall::weather, &Weather::dt),
                      {.name = "dt",
                       .label = TR("snow", "Time step"),
                       .unit = "s",
                       .initial = 1.0 / 60,
                       .range = {0.001, 1},
                       .slider = {0.005, 0.1},
                       .help = TR("snow", "How much time passes in one step.")});
    declare.parameter(nested(&Snowfall::weather, &Weather::birthplace),
                      {.name = "birthplace",
                       .label = TR("snow", "Birthplace"),
                       .timing = live,
                       .initial = defaults.birthplace,
                       .options = {{Birthplace::above, "above", TR("snow", "Above the view")},
                                   {Birthplace::distant, "distant", TR("snow", "Far away")}},
                       .help = TR("snow", "Where a particle starts each new life.")});
    declare.parameter(
        nested(&Snowfall::weather, &Weather::lifetime),
        {.name = "lifetime",
         .label = TR("snow", "Lifetime"),
         .unit = "s",
         .timing = live,
         .initial = defaults.lifetime,
         .range = {0.1, 60},
         .slider = {0.5, 15},
         .help = TR(
             "snow",
             "How long a particle lives. If it is too short, particles vanish in plain sight.")});
    declare.parameter(nested(&Snowfall::weather, &Weather::fallSpeed),
                      {.name = "speed",
                       .label = TR("snow", "Falling speed"),
                       .unit = "/s",
                       .timing = live,
                       .initial = defaults.fallSpeed,
                       .range = {0, 20},
                       .slider = {0, 2},
                       .help = TR("snow", "The mean downward speed that particles get at birth.")});
    declare.parameter(
        nested(&Snowfall::weather, &Weather::driftSpeed),
        {.name = "drift",
         .label = TR("snow", "Drift"),
         .unit = "/s",
         .timing = live,
         .initial = defaults.driftSpeed,
         .range = {0, 20},
         .slider = {0, 6},
         .help = TR("snow", "The mean speed towards the camera that particles get at birth.")});
    declare.parameter(
        nested(&Snowfall::weather, &Weather::sidewaysSpeed),
        {.name = "sway",
         .label = TR("snow", "Sideways speed"),
         .unit = "/s",
         .timing = live,
         .initial = defaults.sidewaysSpeed,
         .range = {0, 20},
         .slider = {0, 1},
         .help =
             TR("snow", "The largest speed to the left or right that particles get at birth.")});

    declare.quantity(&Snowfall::bornCount,
                     {.name = "visible", .label = TR("snow", "Particles born"), .plotted = true});

    // Lengths have no unit here, so a speed is just "per second".
    const auto flake = declare.entity(TR("snow", "Particle %1"), &Snowfall::flakeAt);
    declareMotion(flake, "", "/s");
    flake.quantity(&Flake::life, {.name = "life", .label = TR("snow", "Life left"), .unit = "s"});
    return declare.scenario();
}

} // namespace

// The slowest flake falls 0.75 × 0.6 × 7 = 3.15 in its life. The view is at most 3 high, so no
// flake vanishes in sight.
Scenario fall() {
    return snowfallScenario("snow/fall", TR("snow", "Snowfall"),
                            TR("snow", "A fixed pool of flakes, reused for ever."),
                            {.lifetime = 7, .fallSpeed = 0.6, .sidewaysSpeed = 0.08});
}

Scenario drift() {
    return snowfallScenario(
        "snow/drift", TR("snow", "Drifting snow"),
        TR("snow", "The flakes blow towards the camera."),
        {.lifetime = 5, .fallSpeed = 0.6, .driftSpeed = 0.5, .sidewaysSpeed = 0.08});
}

// The slowest star flies 0.75 × 4 × 3.5 = 10.5 in its life, which takes it just past the camera.
Scenario starfield() {
    return snowfallScenario("snow/starfield", TR("snow", "Starfield"),
                            TR("snow", "The same particles as a flight through space."),
                            {.lifetime = 3.5, .driftSpeed = 4, .birthplace = Birthplace::distant});
}

} // namespace simcore::snow
