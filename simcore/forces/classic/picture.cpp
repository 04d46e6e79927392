// Draws the movers in their box, with arrows for their motion and forces. Each of the three
// scenarios has a setting of its own: a wind tunnel, a meadow and a rough table.
#include "forces/classic/picture.h"

#include "engine/scenery.h"
#include "engine/units.h"
#include "forces/classic/classic.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace simcore::forces {
namespace {

constexpr Box moverBox{{0, 0}, World::size};
constexpr std::size_t mostMoversDrawn = 2000; // More would only cover each other.
constexpr std::size_t mostMoversNamed = 12;

bool isAboutWeight(const World& world) { return world.gravityScalesWithMass && !world.hasFriction; }

Colour moverColour(const World& world) {
    if (world.hasFriction) {
        return Colour::fourth;
    }
    return isAboutWeight(world) ? Colour::second : Colour::first;
}

/// Rows of pale arrows that point the way of the wind.
void addWind(Scene& scene, double wind) {
    for (int row = 0; row < 6 && wind != 0; ++row) {
        for (int column = row % 2; column < 7; column += 2) {
            const Vec2 middle{100.0 + 100 * column, 50.0 + 100 * row};
            const Vec2 tip = middle + Vec2{std::copysign(45, wind), 0};
            const double neck = tip.x - std::copysign(14, wind);
            scene.lines.push_back(
                {{middle * 2 - tip, tip, {neck, tip.y - 8}, tip, {neck, tip.y + 8}},
                 Colour::sky,
                 2.5,
                 Stroke::solid,
                 0.45F});
        }
    }
}

void addSetting(Scene& scene, const World& world) {
    if (world.hasFriction) {
        scene.backdrops = {{moverBox, Colour::sand, 0.14F, 0.24F, Colour::wood, Colour::wood}};
    } else if (isAboutWeight(world)) {
        // With y downwards, the sky has the smaller y. The meadow begins behind the floor, so
        // that a mover whose centre is on the floor seems to stand on it.
        const double horizon = World::size.y - 30;
        scene.backdrops = {sky(below(horizon)), meadow(above(horizon))};
    } else {
        scene.backdrops = {room(moverBox)};
        addWind(scene, world.wind);
    }
    Line edges = frameAround(moverBox, world.hasFriction ? Colour::wood : Colour::muted);
    edges.width = 1.5;
    scene.lines.push_back(edges);
}

/// Writes the masses of the heaviest and the lightest mover above them, once they have parted.
/// Otherwise one would be covered, and the other too small to read.
void nameExtremes(Scene& scene, Disc& heaviest, Disc& lightest) {
    const bool haveParted =
        length(heaviest.centre.flat() - lightest.centre.flat()) > 2 * heaviest.radius;
    for (Disc* mover : {&heaviest, &lightest}) {
        if (const Text mass = std::exchange(mover->caption, {}); haveParted) {
            scene.labels.push_back(
                {{mover->centre.x, std::max(-40.0, mover->centre.y - mover->radius - 18)},
                 symbols("m = %1").with(mass)});
        }
    }
}

/// Lines up small copies of the movers beside the box, each with its mass.
void addKeyOfMasses(Scene& scene, const std::vector<Disc>& movers) {
    const double pitch = (World::size.y - 75) / std::max(8.0, static_cast<double>(movers.size()));
    const double shrink = std::min(1.0, 0.46 * pitch / movers.front().radius);
    Vec2 place{World::size.x + 68, 40 + pitch / 2};
    scene.labels.push_back({{place.x + 28, 12}, TR("forces", "Mass"), Colour::muted});
    for (Disc copy : movers) {
        scene.labels.push_back({place + Vec2{64, 0}, std::exchange(copy.caption, {})});
        copy.centre = place;
        copy.radius *= shrink;
        copy.entity = noEntity;
        scene.discs.push_back(copy);
        place.y += pitch;
    }
    scene.bounds.high.x = place.x + 80;
}

} // namespace

// The arrows that are shown at first are those that the scenario is about.
std::vector<VectorKind> moverVectorKinds(const World& world) {
    std::vector<VectorKind> kinds{
        {TR("forces", "Velocity"), units::pixelsPerStep(), !isAboutWeight(world)},
        {TR("forces", "Acceleration"), units::pixelsPerStepSquared()},
        {TR("forces", "Wind"), {}},
        {TR("forces", "Weight"), {}, isAboutWeight(world)}};
    if (world.hasFriction) {
        kinds.push_back({TR("forces", "Friction"), {}, true});
    }
    return kinds;
}

Scene Movers::sceneWithoutArrows(Entity selected) const {
    constexpr Vec2 margin{40, 40}; // The edges stop a mover's centre, not its rim.
    Scene scene{.bounds = {moverBox.low - margin, moverBox.high + margin},
                .world = moverBox,
                .unit = units::pixels()};
    addSetting(scene, world);

    const auto draw = [&](std::size_t i) {
        const Mover mover = movers.get(i);
        // The lighter a mover, the paler it is.
        const double heaviness = largestMass > smallestMass
                                     ? (mover.mass - smallestMass) / (largestMass - smallestMass)
                                     : 1;
        scene.discs.push_back({.centre = mover.position,
                               .radius = mover.radius(),
                               .colour = moverColour(world),
                               .entity = static_cast<Entity>(i),
                               .strength = static_cast<float>(0.4 + 0.6 * heaviness),
                               .caption = count <= mostMoversNamed
                                              ? symbols("%1").with(std::round(mover.mass * 10) / 10)
                                              : Text()});
    };
    for (std::size_t i = 0; i < std::min(mostMoversDrawn, movers.size()); ++i) {
        draw(i);
    }
    if (std::cmp_greater_equal(selected, mostMoversDrawn)) {
        draw(static_cast<std::size_t>(selected));
    }
    // Large movers go behind, so that they hide no small ones.
    std::ranges::stable_sort(scene.discs, std::greater(), &Disc::radius);

    if (count > 1 && count <= mostMoversNamed) {
        addKeyOfMasses(scene, std::vector(scene.discs));
        nameExtremes(scene, scene.discs.front(), scene.discs[count - 1]);
    } else if (count > mostMoversDrawn) {
        scene.remark = TR("forces", "Movers drawn: %1 of %2").with(mostMoversDrawn, count);
    }
    return scene;
}

Scene Movers::scene(Entity selected) const {
    Scene scene = sceneWithoutArrows(selected);
    // A real weight is much larger than the other forces.
    const double forceScale = world.gravityScalesWithMass && world.gravity != 0 ? 50 : 500;
    for (const Disc& disc : scene.discs) {
        if (disc.entity == noEntity) {
            continue;
        }
        const Mover mover = movers.get(static_cast<std::size_t>(disc.entity));
        // The arrows are added in the order of moverVectorKinds.
        std::size_t kind = 0;
        const auto add = [&](const Text& label, Vec2 value, double scale, Colour colour) {
            scene.arrows.push_back(fromRim(
                {mover.position, value, scale, colour, label, kind++, disc.entity}, disc.radius));
        };
        add(symbols("v"), mover.velocity, moverVelocityScale, Colour::velocity);
        add(symbols("a"), accelerationOf(mover, world), moverAccelerationScale,
            Colour::acceleration);
        add(TR("forces", "Wind"), windOn(world), forceScale, Colour::force);
        add(TR("forces", "Weight"), weightOf(mover, world), forceScale, forceColour(1));
        if (world.hasFriction) {
            add(TR("forces", "Friction"), frictionOn(mover, world), forceScale, forceColour(2));
        }
    }
    // Movers that have fallen equally far are joined by a level line.
    const double level = movers.y.front();
    const auto isLevel = [level](double y) { return std::abs(y - level) < 0.01; };
    if (count > 1 && level > 0 && isAboutWeight(world) && std::ranges::all_of(movers.y, isLevel)) {
        scene.lines.push_back(
            {{{0, level}, {World::size.x, level}}, Colour::muted, 1.5, Stroke::dashed});
    }
    return scene;
}

} // namespace simcore::forces
