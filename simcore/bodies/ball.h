#pragma once

#include "bodies/strategies.h"

#include <array>
#include <memory>

namespace simcore::bodies {

/// What the rule tells a trace.
enum class Event : std::uint8_t { foundWall, responded, checkedWalls, askedLaw, moved };

/// A ball decides nothing itself. It hands each question to a strategy.
struct Ball {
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
    static void fields(auto& self, auto& visit) { visit(self.motion, self.hits); }
};

void Ball::move(auto& trace) {
    // [ballStuck] A stuck ball skips the rest of the step.
    if (motion.stuck) {
        return;
    }

    motion.velocity = law->next(motion.velocity);
    trace(Event::askedLaw, *this);

    // [ballMove] It may overshoot a wall. The next step finds that.
    motion.position += motion.velocity;
    trace(Event::moved, *this);
}

/// The environment finds collisions, but leaves it to the ball what they mean.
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
            trace(Event::foundWall, ball);
            ball.onWall(wall);
            trace(Event::responded, ball);
        }
    }
    trace(Event::checkedWalls, ball);

    ball.move(trace);
}

} // namespace simcore::bodies
