#pragma once

#include "engine/random.h"

#include <simcore/scene.h>

// Space is right-handed with y up. The camera stands at (0, 0, 2) and looks at the origin.
namespace simcore::snow {

/// At the origin the view runs from y = −1 to 1, so it opens by 2 atan(1/2) = 53.13°.
inline constexpr Camera camera{.distance = 2, .halfHeight = 1};

/// Similar triangles: the view grows in step with the distance from the camera.
constexpr double topOfView(double z) {
    return camera.halfHeight * (camera.distance - z) / camera.distance;
}

inline constexpr double flakeRadius = 0.016;
inline constexpr double farAway = -8;

struct Flake {
    Vec3 position;
    Vec3 velocity;
    double life = 0;
    bool visible = false;
};

enum class Birthplace : std::uint8_t { above, distant };

struct Weather {
    double dt = 0;
    double lifetime = 0;
    double fall = 0;
    double drift = 0;
    double sway = 0;
    Birthplace birthplace = Birthplace::above;
};

/// What the rule tells a trace.
enum class Event : std::uint8_t { checkedLife, moved, aged };

inline Vec3 placeOfBirth(const Weather& weather, Random& random) {
    if (weather.birthplace == Birthplace::distant) {
        return {random.between(-4, 4), random.between(-2.5, 2.5), farAway};
    }
    // High enough to be out of sight even after its first move, and wider than any screen.
    const double z = random.between(-1, 1);
    const double clearance = 2 * flakeRadius + 1.25 * weather.fall * weather.dt;
    return {random.between(-2.4, 2.4) * topOfView(z), topOfView(z) + clearance, z};
}

inline Flake newFlake(const Weather& weather, Random random) {
    const Vec3 position = placeOfBirth(weather, random);
    // No two flakes are alike: each is up to a quarter faster or slower.
    const double pace = random.between(0.75, 1.25);
    const Vec3 velocity{random.between(-weather.sway, weather.sway), -weather.fall * pace,
                        weather.drift * pace};
    return {position, velocity, weather.lifetime, true};
}

void advance(Flake& flake, const Weather& weather, const Random& random, auto& trace) {
    // [flakeBirth] A spent flake is used again,
    // so the pool never grows or shrinks.
    if (flake.life <= 0) {
        flake = newFlake(weather, random);
    }
    trace(Event::checkedLife, flake);

    // [flakeMove] Distance is velocity times time.
    if (flake.visible) {
        flake.position += flake.velocity * weather.dt;
    }
    trace(Event::moved, flake);

    // [flakeAge] Unborn flakes age too, until their turn.
    flake.life -= weather.dt;
    trace(Event::aged, flake);
}

} // namespace simcore::snow
