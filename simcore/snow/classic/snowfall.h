// A particle system: a fixed number of flakes, each of which is used again and again.
// In every step, each flake does three things:
//
//     1. If life ≤ 0, it is born again, with a random p and v and a whole lifetime.
//     2. It moves:  p′ = p + v Δt
//     3. It ages:   life′ = life − Δt
//
//     p   its position    life   the time that it has left
//     v   its velocity    Δt     the time step
//
// A prime marks the value after the step. No force acts, so v stays as it was at birth.
// Snowfall, drifting snow and the starfield are this one rule with different parameters.
//
// The x axis points right, y up and z towards the camera, which stands at (0, 0, 2) and looks
// at the origin.
#pragma once

#include "engine/model.h"
#include "snow/classic/pool.h"

namespace simcore::snow {

/// At the origin the view runs from y = −1 to 1, so it opens by 2 atan(1/2) = 53.13°.
inline constexpr Camera camera{.distance = 2, .halfHeight = 1};

/// The highest y that the camera sees at z. By similar triangles, it is proportional to the
/// distance from the camera.
constexpr double topOfView(double z) {
    return camera.halfHeight * (camera.distance - z) / camera.distance;
}

inline constexpr double flakeRadius = 0.016;
inline constexpr double distantBirthZ = -8;

enum class Birthplace : std::uint8_t { above, distant };

/// The parameters of the rule.
struct Weather {
    double dt = 0;
    double lifetime = 0;
    double fallSpeed = 0;     ///< The mean speed downwards.
    double driftSpeed = 0;    ///< The mean speed towards the camera.
    double sidewaysSpeed = 0; ///< The largest speed to the left or right.
    Birthplace birthplace = Birthplace::above;
};

/// What the rule tells a trace.
enum class FlakeEvent : std::uint8_t { checkedLife, moved, aged };

inline Vec3 placeOfBirth(const Weather& weather, Random& random) {
    if (weather.birthplace == Birthplace::distant) {
        return {random.between(-4, 4), random.between(-2.5, 2.5), distantBirthZ};
    }
    // Flakes start so high that even the fastest is still out of sight after its first move.
    // They are spread widely enough to fill a view 2.4 times as wide as it is high.
    const double z = random.between(-1, 1);
    const double clearance = 2 * flakeRadius + 1.25 * weather.fallSpeed * weather.dt;
    return {random.between(-2.4, 2.4) * topOfView(z), topOfView(z) + clearance, z};
}

inline Flake newFlake(const Weather& weather, Random random) {
    const Vec3 position = placeOfBirth(weather, random);
    // Each flake is up to a quarter faster or slower than the mean.
    const double speedFactor = random.between(0.75, 1.25);
    const Vec3 velocity{random.between(-weather.sidewaysSpeed, weather.sidewaysSpeed),
                        -weather.fallSpeed * speedFactor, weather.driftSpeed * speedFactor};
    return {.position = position, .velocity = velocity, .life = weather.lifetime, .visible = true};
}

void advanceFlake(Flake& flake, const Weather& weather, const Random& random, auto& trace) {
    // [flakeBirth] A flake whose life is over is used again,
    // so the pool never grows or shrinks.
    if (flake.life <= 0) {
        flake = newFlake(weather, random);
    }
    trace(FlakeEvent::checkedLife, flake);

    // [flakeMove] Distance is velocity times time.
    if (flake.visible) {
        flake.position += flake.velocity * weather.dt;
    }
    trace(FlakeEvent::moved, flake);

    // [flakeAge] An unborn flake also counts down,
    // to the moment of its first birth.
    flake.life -= weather.dt;
    trace(FlakeEvent::aged, flake);
}

// pool_kernel.cpp
/// Applies advanceFlake to one flake of the pool.
void advanceOne(Pool& pool, std::size_t i, const Weather& weather, const Dice& dice);
/// Gives the same bits as advanceOne for every flake, with vector instructions and threads.
void advanceQuickly(Pool& pool, const Weather& weather, const Dice& dice);

struct Snowfall final : ModelOf<Snowfall> {
    // Parameters
    std::size_t count = 0;
    Weather weather;

    // State
    Pool flakes{0};

    static void fields(auto& self, auto& visit) { visit(self.flakes); }

    [[nodiscard]] double timeStep() const override { return weather.dt; }
    void advance(const Dice& dice) override { advanceQuickly(flakes, weather, dice); }

    // snowfall.cpp
    void start(const Dice& dice) override;
    [[nodiscard]] Flake flakeAt(std::size_t index) const;
    [[nodiscard]] std::size_t bornCount() const;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::snow
