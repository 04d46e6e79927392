// The Strategy pattern: each way to move, and each way to meet a wall, is a small class
// behind an interface. A ball holds one of each and can swap them while it runs.
#pragma once

#include "markers.h"

#include <simcore/geometry.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace simcore::bodies {

inline constexpr Vec2 worldSize{320, 240};
inline constexpr double ballSize = 25;

/// The position is the ball's top left corner. y runs downwards, and time counts steps.
struct Motion {
    Vec2 position;
    Vec2 velocity;
    bool stuck = false;

    static void fields(auto& self, auto& visit) { visit(self.position, self.velocity, self.stuck); }
};

struct Wall {
    double Vec2::* axis; ///< The coordinate that this wall limits.
    double inwards;      ///< +1 or −1: the direction from the wall into the box.

    /// The coordinate of a ball that just touches this wall.
    [[nodiscard]] double touching() const { return inwards > 0 ? 0 : worldSize.*axis - ballSize; }
    [[nodiscard]] Wall opposite() const { return {axis, -inwards}; }
};

/// Lets the step view name a strategy and show its code.
class Strategy {
public:
    virtual ~Strategy() = default;
    [[nodiscard]] virtual const char* className() const = 0;
    [[nodiscard]] virtual const Marker& code() const = 0;
};

class LawOfMotion : public Strategy {
public:
    [[nodiscard]] virtual Vec2 next(Vec2 velocity) const = 0;
};

class WallResponse : public Strategy {
public:
    virtual void respond(Motion& ball, Wall wall) const = 0;
};

class Uniform final : public LawOfMotion {
public:
    [[nodiscard]] Vec2 next(Vec2 velocity) const override {
        // [lawUniform] No force, no change.
        return velocity;
    }

    [[nodiscard]] const char* className() const override { return "Uniform"; }
    [[nodiscard]] const Marker& code() const override { return marker::lawUniform; }
};

class Accelerated final : public LawOfMotion {
public:
    explicit Accelerated(double gain) : gain_(gain) {}

    [[nodiscard]] Vec2 next(Vec2 velocity) const override {
        // [lawAccelerated] The same gain in every step.
        return {velocity.x, velocity.y + gain_};
    }

    [[nodiscard]] const char* className() const override { return "Accelerated"; }
    [[nodiscard]] const Marker& code() const override { return marker::lawAccelerated; }

private:
    double gain_;
};

class Damped final : public LawOfMotion {
public:
    explicit Damped(double loss) : loss_(loss) {}

    [[nodiscard]] Vec2 next(Vec2 velocity) const override {
        // [lawDamped] The same share is lost in every step.
        return velocity * (1 - loss_);
    }

    [[nodiscard]] const char* className() const override { return "Damped"; }
    [[nodiscard]] const Marker& code() const override { return marker::lawDamped; }

private:
    double loss_;
};

class Bounce final : public WallResponse {
public:
    void respond(Motion& ball, Wall wall) const override {
        // [wallBounce] Point inwards. Flipping the sign instead
        // would trap a ball that is already on its way back.
        double& speed = ball.velocity.*wall.axis;
        speed = wall.inwards * std::abs(speed);
        ball.position.*wall.axis = wall.touching();
    }

    [[nodiscard]] const char* className() const override { return "Bounce"; }
    [[nodiscard]] const Marker& code() const override { return marker::wallBounce; }
};

class Sticky final : public WallResponse {
public:
    void respond(Motion& ball, Wall wall) const override {
        // [wallSticky] Stay until the response is swapped.
        ball.position.*wall.axis = wall.touching();
        ball.velocity = {};
        ball.stuck = true;
    }

    [[nodiscard]] const char* className() const override { return "Sticky"; }
    [[nodiscard]] const Marker& code() const override { return marker::wallSticky; }
};

class Wrap final : public WallResponse {
public:
    explicit Wrap(double limit) : limit_(limit) {}

    void respond(Motion& ball, Wall wall) const override {
        // [wallWrap] With no floor to stop it, a falling
        // ball would gain speed for ever.
        ball.position.*wall.axis = wall.opposite().touching();
        const double speed = length(ball.velocity);
        if (speed > limit_) {
            ball.velocity = ball.velocity / speed * limit_;
        }
    }

    [[nodiscard]] const char* className() const override { return "Wrap"; }
    [[nodiscard]] const Marker& code() const override { return marker::wallWrap; }

private:
    double limit_;
};

} // namespace simcore::bodies
