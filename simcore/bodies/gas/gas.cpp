// Starts and measures the gas, moves its piston, and declares the scenario. The rule is in gas.h.
#include "bodies/gas/gas.h"

#include "engine/common.h"
#include "engine/portable_math.h"

#include <numbers>

namespace simcore::bodies {
namespace {

/// Every bounce takes time to compute, so a thrown disc is slowed to this speed, in m/s.
constexpr double fastestThrow = 100;

bool hasRoomAt(const Gas& gas, std::size_t disc, Vec2 place) {
    for (std::size_t other = 0; other < gas.positions.size(); ++other) {
        if (other != disc && length(gas.positions[other] - place) < discDiameter) {
            return false;
        }
    }
    return true;
}

} // namespace

void GasBox::start(const Dice& dice) {
    // The discs cover N π r² of the square, which gives its side.
    gas.box.y =
        std::max(discRadius * std::sqrt(count * std::numbers::pi / coverage), 5 * discRadius);

    // Each disc starts at a random place in a grid cell of its own, so that none overlap. If the
    // cells don't fit in front of the piston's target, the piston starts farther out.
    constexpr double smallestCell = 1.02 * discDiameter;
    const int columns = static_cast<int>(std::ceil(
        std::max(std::sqrt(count * pistonShare), count / std::floor(side() / smallestCell))));
    const int rows = (count + columns - 1) / columns;
    gas.box.x = std::max(pistonTarget(), columns * smallestCell);

    // All have the same speed, in random directions.
    const Vec2 cell{gas.box.x / columns, gas.box.y / rows};
    for (int i = 0; i < count; ++i) {
        Random random = dice.forEntity(static_cast<std::uint64_t>(i));
        const auto withinCell = [&random](int index, double size) {
            return size * (index + 0.5) + (size / 2 - discRadius) * random.between(-1, 1);
        };
        gas.positions.push_back({withinCell(i % columns, cell.x), withinCell(i / columns, cell.y)});
        gas.velocities.push_back(portable::direction(random.between(0, 360) * portable::degree) *
                                 startSpeed);
    }
}

void GasBox::drag(const Drag& drag) {
    const auto disc = static_cast<std::size_t>(drag.entity);
    const Vec2 wanted{std::clamp(drag.position.x, discRadius, gas.box.x - discRadius),
                      std::clamp(drag.position.y, discRadius, gas.box.y - discRadius)};
    // If that place is taken, the disc gets the first free one on the way back to its own.
    constexpr int tries = 100;
    for (int i = 0; i < tries; ++i) {
        const Vec2 place = wanted + (gas.positions[disc] - wanted) * i / tries;
        if (hasRoomAt(gas, disc, place)) {
            gas.positions[disc] = place;
            break;
        }
    }
    if (drag.velocity) {
        gas.velocities[disc] =
            *drag.velocity / std::max(1.0, length(*drag.velocity) / fastestThrow);
    }
    gas.wallImpulse = 0;
    averagingTime = 0;
}

double GasBox::steerPiston() {
    const double way = pistonTarget() - gas.box.x;
    if (way == 0 || isPistonBlocked()) {
        gas.pistonVelocity = 0;
        return std::numeric_limits<double>::infinity();
    }
    gas.pistonVelocity = std::copysign(pistonSpeed, way);
    return std::abs(way) / pistonSpeed;
}

void GasBox::watchForJam(double time) {
    constexpr std::int64_t bouncesPerReading = 20; // For each disc.
    jam.time += time;
    if (gas.recentBounces < bouncesPerReading * count) {
        return;
    }
    double distanceFlown = 0;
    for (const Vec2 velocity : gas.velocities) {
        distanceFlown += length(velocity) * jam.time;
    }
    const double meanFreePath = distanceFlown / static_cast<double>(gas.recentBounces);
    // A jam begins at a hundredth of a diameter. It takes twice that to end it, so that the
    // piston doesn't creep on at every chance reading.
    jam = {.isJammed = meanFreePath < (jam.isJammed ? 0.02 : 0.01) * discDiameter};
    gas.recentBounces = 0;
}

// The pressure is a mean over time, which starts again when the piston moves and after a drag.
void GasBox::measurePressure(bool hasPistonMoved) {
    constexpr double shortestAveragingTime = 0.5;
    averagingTime += dt;
    if (hasPistonMoved) {
        gas.wallImpulse = 0;
        averagingTime = 0;
    }
    const double perimeter = 2 * (roomForCentres().x + roomForCentres().y);
    pressure = averagingTime < shortestAveragingTime ? noValue
                                                     : gas.wallImpulse / averagingTime / perimeter;
}

// A disc's centre always stays one radius away from each wall.
Vec2 GasBox::roomForCentres() const { return gas.box - Vec2{2, 2} * discRadius; }

double GasBox::area() const { return roomForCentres().x * roomForCentres().y; }

GasEnergy GasBox::energy() const {
    double sum = 0;
    for (const Vec2 velocity : gas.velocities) {
        sum += dot(velocity, velocity) / 2;
    }
    return {.total = sum, .perDisc = sum / count};
}

State<Vec2> GasBox::stateOf(std::size_t entity) const {
    return {gas.positions[entity], gas.velocities[entity]};
}

double GasBox::deepestOverlap() const {
    const NeighbourGrid grid(gas.positions, gas.box, discDiameter);
    double deepest = 0;
    for (std::size_t disc = 0; disc < gas.positions.size(); ++disc) {
        grid.forEachNear(gas.positions[disc], [&](std::size_t other) {
            const double distance = length(gas.positions[other] - gas.positions[disc]);
            deepest = other == disc ? deepest : std::max(deepest, discDiameter - distance);
        });
    }
    for (const auto [x, y] : gas.positions) {
        deepest = std::max(deepest, discRadius - std::min({x, y, gas.box.x - x, gas.box.y - y}));
    }
    return deepest;
}

// A step would never end for discs that are wedged into each other, or absurdly fast. The limits
// leave room for rounding errors.
bool GasBox::isValid() const {
    return gas.box.x >= side() * 0.49 && gas.box.x <= side() * 1.01 && deepestOverlap() < 1e-9 &&
           energy().perDisc < 1e7;
}

std::optional<Vec3> GasBox::positionOf(std::size_t entity) const { return gas.positions[entity]; }

std::vector<StatePart> GasBox::state() const { return {bodiesPart(gas.positions, gas.velocities)}; }

Scenario gas() {
    Declaration<GasBox> declare({
        .id = "bodies/gas",
        .revision = 2,
        .title = TR("lab", "Gas"),
        .summary = TR("lab", "Pressure and temperature from collisions."),
        .presets = {{TR("lab", "Nearly ideal"),
                     {{"coverage", 0.005}, {"count", 2000.0}, {"speed", 3.0}}},
                    {TR("lab", "Dense"), {{"coverage", 0.35}}},
                    {TR("lab", "Ten thousand"), {{"count", 10'000.0}, {"coverage", 0.2}}},
                    {TR("lab", "A hundred thousand"), {{"count", 100'000.0}, {"coverage", 0.2}}}},
        .vectors = {motionKinds({}).front()},
        .draggable = true,
        .usesChance = true,
    });

    declare.parameter(&GasBox::pistonShare,
                      {.name = "piston",
                       .label = TR("lab", "Piston"),
                       .timing = live,
                       .initial = 1,
                       .range = {0.5, 1},
                       .help = TR("lab", "Where the piston goes, as a share of the box's width.")});
    declare.parameter(&GasBox::pistonSpeed,
                      {.name = "piston_speed",
                       .label = TR("lab", "Piston speed"),
                       .unit = "m/s",
                       .timing = live,
                       .initial = 0.4,
                       .range = {0.001, 2},
                       .help = TR("lab", "How fast the piston moves to its new place.")});
    declare.parameter(
        &GasBox::count,
        {.name = "count",
         .label = TR("lab", "Discs"),
         .initial = 500,
         .range = {1, 100'000},
         .slider = {10, 5000},
         .help =
             TR("lab", "How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.")});
    declare.parameter(
        &GasBox::coverage,
        {.name = "coverage",
         .label = TR("lab", "Coverage"),
         .initial = 0.08,
         .range = {0.0005, 0.35},
         .help =
             TR("lab", "The share of the box that the discs cover. It sets the size of the box.")});
    declare.parameter(&GasBox::startSpeed, {.name = "speed",
                                            .label = TR("lab", "Launch speed"),
                                            .unit = "m/s",
                                            .initial = 1,
                                            .range = {0.01, 5},
                                            .help = TR("lab", "The speed at the start.")});
    declare.parameter(&GasBox::dt, common::timeStep(0.01, 0.02));

    const auto energy = declare.quantitiesFrom(&GasBox::energy);
    energy.quantity(
        &GasEnergy::total,
        {.name = "energy", .label = TR("lab", "Energy, N kT"), .unit = "J", .plotted = true});
    declare.quantity(&GasBox::pressure,
                     {.name = "pressure", .label = TR("lab", "Pressure"), .unit = "N/m"});
    declare.quantity(&GasBox::area, {.name = "area", .label = TR("lab", "Area"), .unit = "m²"});
    energy.quantity(&GasEnergy::perDisc,
                    {.name = "temperature", .label = TR("lab", "Temperature, kT"), .unit = "J"});
    declare.quantity(&GasBox::pressureTimesArea, {.name = "pressure_area",
                                                  .label = TR("lab", "Pressure × area"),
                                                  .unit = "J",
                                                  .plotted = true});
    declare.quantity(nested(&GasBox::gas, &Gas::collisions),
                     {.name = "collisions", .label = TR("count", "Collisions")});

    declare.conserved([](const GasBox& box) { return box.energy().total - box.gas.pistonWork; },
                      {.warning = warnings::energyDrifts(),
                       .scale = nested(&GasBox::energy, &GasEnergy::total),
                       .accuracy = 1e-4});
    // This is measured for every picture, which would slow a large gas down.
    declare.staysZero(&GasBox::deepestOverlap,
                      {.warning = warnings::bodiesOverlap(),
                       .holds = [](const GasBox& box) { return box.count <= 5000; },
                       .scale = [](const GasBox&) { return discDiameter; },
                       .accuracy = 1e-9});

    common::planeMotion(declare.entity(TR("lab", "Disc %1"), &GasBox::stateOf));
    return declare.scenario();
}

} // namespace simcore::bodies
