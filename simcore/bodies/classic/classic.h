// Balls in a box: the scenarios of uniform motion, accelerated motion and strategies.
//
// In each step, a ball first responds to every wall that it has crossed, and then moves:
//
//     v′ = next(v)
//     p′ = p + v′
//
//     p      the ball's top left corner, in pixels, with y downwards
//     v      its velocity, in pixels per step; a prime marks the value after the step
//     next   its law of motion: uniform, accelerated or damped
//
// The time step is 1, so it doesn't appear. The laws of motion and the responses to a wall are
// in strategies.h.
#pragma once

#include "bodies/classic/strategies.h"
#include "engine/model.h"

#include <array>
#include <memory>

namespace simcore::bodies {

enum class LawChoice : std::uint8_t { uniform, accelerated, damped };
enum class WallChoice : std::uint8_t { bounce, sticky, wrap };

/// What the rule reports to a trace.
enum class BallEvent : std::uint8_t { foundWall, responded, checkedWalls, askedLaw, moved };

/// A ball decides nothing itself. It hands each question to a strategy.
struct Ball {
    // Parameters: which strategies the user has picked for this ball.
    LawChoice lawChoice{};
    WallChoice wallChoice{};

    // State
    Motion motion;
    std::int64_t hits = 0;

    // Strategies never change, so copies of a ball can share them.
    std::shared_ptr<const LawOfMotion> law;
    std::shared_ptr<const WallResponse> response;

    /// The environment calls this. The ball need not know where the walls are.
    void onWall(Wall wall) {
        response->respond(motion, wall);
        ++hits;
    }

    void move(auto& trace);

    [[nodiscard]] Vec2 centre() const { return motion.position + Vec2{ballSize, ballSize} / 2; }
    [[nodiscard]] double speed() const { return length(motion.velocity); }
    static void fields(auto& self, auto& visit) { visit(self.motion, self.hits); }
};

void Ball::move(auto& trace) {
    // [ballStuck] A stuck ball skips the rest of the step.
    if (motion.stuck) {
        return;
    }

    motion.velocity = law->next(motion.velocity);
    trace(BallEvent::askedLaw, *this);

    // [ballMove] It may overshoot a wall. The next step finds that.
    motion.position += motion.velocity;
    trace(BallEvent::moved, *this);
}

/// The environment finds collisions, and the ball decides what to do about them.
struct Environment {
    static constexpr std::array<Wall, 4> walls{
        {{&Vec2::x, 1}, {&Vec2::x, -1}, {&Vec2::y, 1}, {&Vec2::y, -1}}};

    static bool isBeyond(const Ball& ball, Wall wall) {
        return (ball.motion.position.*wall.axis - wall.touching()) * wall.inwards < 0;
    }

    static void advance(Ball& ball, auto& trace);
};

void Environment::advance(Ball& ball, auto& trace) {
    // [ballWalls] Tell the ball of each wall that it is beyond.
    for (const Wall wall : walls) {
        if (isBeyond(ball, wall)) {
            trace(BallEvent::foundWall, ball);
            ball.onWall(wall);
            trace(BallEvent::responded, ball);
        }
    }
    trace(BallEvent::checkedWalls, ball);

    ball.move(trace);
}

struct Balls final : ModelOf<Balls> {
    // Parameters
    Vec2 startPosition;
    Vec2 startVelocity;
    double acceleration = 0;
    double damping = 0;
    double speedLimit = 0;

    // State
    std::vector<Ball> balls;

    static void fields(auto& self, auto& visit) { visit(self.balls); }

    void advance(const Dice& /*dice*/) override {
        for (Ball& ball : balls) {
            Environment::advance(ball, noTrace);
        }
    }

    // classic.cpp
    void start(const Dice& dice) override;
    void applyParameters() override;
    [[nodiscard]] std::shared_ptr<const LawOfMotion> makeLaw(LawChoice chosen) const;
    [[nodiscard]] std::shared_ptr<const WallResponse> makeResponse(WallChoice chosen) const;
    void drag(const Drag& drag) override;
    [[nodiscard]] std::int64_t totalHits() const;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    // picture.cpp
    [[nodiscard]] Scene scene(Entity selected) const override;
    /// The scene, with the strategy that is being called marked in the diagram. It may be null.
    [[nodiscard]] Scene sceneMarking(const Strategy* called) const;

    // narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override;
};

} // namespace simcore::bodies
