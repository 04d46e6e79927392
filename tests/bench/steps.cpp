// The time of a step, beside what a first program, or Box2D, takes for the same work.
#include "bench.h"
#include "forces/classic/classic.h"
#include "snow/classic/snowfall.h"

#include <simcore/simulation.h>

#include <box2d/box2d.h>

namespace bench {

namespace {

constexpr double million = 1'000'000;
constexpr auto untraced = [](const auto&...) {};

void addPasso(const std::string& name, const simcore::Script& script, int threads,
              simcore::Step skipped, int steps) {
    add(name, steps, [=](benchmark::State& state) {
        simcore::limitThreads(threads);
        simcore::Simulation simulation(script);
        while (simulation.step() < skipped) {
            simulation.advance();
        }
        while (state.KeepRunning()) {
            simulation.advance();
        }
        simcore::limitThreads(2);
    });
}

void plainSand(benchmark::State& state) {
    constexpr int width = 1920;
    constexpr int height = 1080;
    std::vector<bool> cells(std::size_t{width} * height);
    for (auto&& cell : cells) {
        cell = std::rand() % 10 < 3;
    }
    while (state.KeepRunning()) {
        for (int y = height - 2; y >= 0; --y) {
            for (int x = 0; x < width; ++x) {
                if (!cells[y * width + x]) {
                    continue;
                }
                const int to = cells[(y + 1) * width + x] ? x + std::rand() % 3 - 1 : x;
                if (to >= 0 && to < width && !cells[(y + 1) * width + to]) {
                    cells[y * width + x] = false;
                    cells[(y + 1) * width + to] = true;
                }
            }
        }
    }
}

/// The very discs that Passo starts with, without friction, rotation, sleep or the search for
/// impacts within a step.
void box2dGas(benchmark::State& state) {
    const simcore::Simulation gas(discs(10'000));
    const auto side = static_cast<float>(std::sqrt(gas.quantities().at(2)) + 0.1);
    b2World world({0, 0});
    world.SetAllowSleeping(false);
    world.SetContinuousPhysics(false);
    b2FixtureDef fixture;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    const std::array<b2Vec2, 4> corners{{{0, 0}, {0, side}, {side, side}, {side, 0}}};
    b2ChainShape walls;
    walls.CreateLoop(corners.data(), 4);
    b2BodyDef body;
    fixture.shape = &walls;
    world.CreateBody(&body)->CreateFixture(&fixture);
    b2CircleShape disc;
    disc.m_radius = 0.05F;
    fixture.shape = &disc;
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    for (simcore::Entity i = 0; i < gas.entityCount(); ++i) {
        const simcore::Values values = gas.quantitiesOf(i);
        body.position = {static_cast<float>(values[0]), static_cast<float>(values[1])};
        body.linearVelocity = {static_cast<float>(values[2]), static_cast<float>(values[3])};
        world.CreateBody(&body)->CreateFixture(&fixture);
    }
    for (int step = 0; step < 100; ++step) {
        world.Step(0.01F, 8, 3);
    }
    while (state.KeepRunning()) {
        world.Step(0.01F, 8, 3);
    }
}

void plainMovers(benchmark::State& state, bool hasFriction) {
    using namespace simcore::forces;
    const World world{.wind = 0.05, .gravity = 0.1, .hasFriction = hasFriction, .friction = 0.01};
    std::vector<Mover> movers(static_cast<std::size_t>(million));
    for (std::size_t i = 0; i < movers.size(); ++i) {
        movers[i].mass = simcore::Dice(1, 0).forEntity(i).between(5, 20);
    }
    while (state.KeepRunning()) {
        for (Mover& mover : movers) {
            advance(mover, world, untraced);
        }
        benchmark::ClobberMemory();
    }
}

void plainFlakes(benchmark::State& state) {
    using namespace simcore::snow;
    const Weather weather{.dt = 1.0 / 60, .lifetime = 7, .fallSpeed = 0.6, .sidewaysSpeed = 0.08};
    std::vector<Flake> flakes(static_cast<std::size_t>(million));
    for (std::size_t i = 0; i < flakes.size(); ++i) {
        flakes[i].life = simcore::Dice(1, 0).forEntity(i).uniform() * weather.lifetime;
    }
    simcore::Step step = 0;
    const auto advanceAll = [&] {
        const simcore::Dice dice(1, ++step);
        for (std::size_t i = 0; i < flakes.size(); ++i) {
            advanceFlake(flakes[i], weather, dice.forEntity(i), untraced);
        }
        benchmark::ClobberMemory();
    };
    while (step < 420) {
        advanceAll();
    }
    while (state.KeepRunning()) {
        advanceAll();
    }
}

} // namespace

void addSteps() {
    add("sand/baseline", 300, plainSand);
    addPasso("sand/first 300 steps", fullHdSand(), 1, 0, 300);
    addPasso("sand/settled", fullHdSand(0), 1, 6000, 300);

    add("gas/baseline", 300, box2dGas);
    addPasso("gas/10,000", discs(10'000), 1, 100, 3000);
    addPasso("gas growth/baseline", discs(100'000), 1, 3000, 1000);
    addPasso("gas growth/10,000 against 100,000", discs(10'000), 1, 3000, 1000);

    for (const std::string law : {"gravity", "friction"}) {
        add(law + "/baseline", 300,
            [law](benchmark::State& state) { plainMovers(state, law == "friction"); });
        for (const int threads : {1, 2}) {
            addPasso(law + "/threads: " + std::to_string(threads),
                     scriptOf(("forces/" + law).c_str(), {{"count", million}}), threads, 0, 300);
        }
    }
    add("flakes/baseline", 300, plainFlakes);
    for (const int threads : {1, 2}) {
        const std::string name = "threads: " + std::to_string(threads);
        addPasso("flakes/" + name, scriptOf("snow/fall", {{"count", million}}), threads, 420, 300);
        addPasso("blizzard/" + name, scriptOf("snow/blizzard", {{"count", million}}), threads, 300,
                 300);
    }
}

} // namespace bench
