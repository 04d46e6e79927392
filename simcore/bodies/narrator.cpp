#include "bodies/narrator.h"

#include "bodies/picture.h"
#include "engine/units.h"

namespace simcore::bodies {
namespace {

class Narrator {
public:
    Narrator(std::span<const Ball> balls, const Ball& subject)
        : balls_(balls), before_(subject.motion) {}

    void operator()(Event event, const Ball& ball) {
        const auto& [position, velocity, stuck] = ball.motion;
        if (event == Event::foundWall && phases_.empty()) {
            tellWalls(ball, TR("bodies", "No, so the environment tells the ball."));
        } else if (event == Event::responded) {
            add(ball, ball.response.get(),
                {"response", TR("bodies", "Wall response"),
                 symbols("response->respond(ball, wall)"),
                 symbols("%1::respond   p = %2   v = %3")
                     .with(symbols(ball.response->className()), before_.position, before_.velocity),
                 symbols("p′ = %1   v′ = %2").with(position, velocity),
                 listingAt(ball.response->code())});
        } else if (event == Event::checkedWalls) {
            tellEndOfWalls(ball);
        } else if (event == Event::askedLaw) {
            add(ball, ball.law.get(),
                {"motion", TR("bodies", "Law of motion"), symbols("v′ = law->next(v)"),
                 symbols("v′ = %1::next%2").with(symbols(ball.law->className()), before_.velocity),
                 symbols("v′ = %1 %2").with(velocity, units::pixelsPerStep()),
                 listingAt(ball.law->code())});
        } else if (event == Event::moved) {
            tellMove(ball);
        }
        before_ = ball.motion;
    }

    std::vector<Phase> finish() { return std::move(phases_); }

private:
    void tellWalls(const Ball& ball, const Text& verdict) {
        add(ball, nullptr,
            {"walls", TR("bodies", "Walls"), TR("bodies", "Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?"),
             symbols("x = %1   y = %2").with(before_.position.x, before_.position.y), verdict,
             listingAt(marker::ballWalls)});
        for (const Wall wall : Environment::walls) {
            if (Environment::isBeyond(ball, wall)) {
                Vec2 from;
                Vec2 to = worldSize;
                from.*wall.axis = to.*wall.axis = wall.inwards > 0 ? 0 : worldSize.*wall.axis;
                phases_.back().scene.lines.push_back({{from, to}, Colour::force, 5});
            }
        }
    }

    void tellEndOfWalls(const Ball& ball) {
        if (phases_.empty()) {
            tellWalls(ball, TR("bodies", "Yes, so nothing changes."));
        }
        if (ball.motion.stuck) {
            add(ball, nullptr,
                {"stuck", TR("bodies", "Stuck"), TR("bodies", "Is the ball stuck?"),
                 symbols("stuck = true"), TR("bodies", "Yes, so it stays where it is."),
                 listingAt(marker::ballStuck)});
        }
    }

    void tellMove(const Ball& ball) {
        const Vec2 velocity = ball.motion.velocity;
        add(ball, nullptr,
            {"position", TR("bodies", "Position"), symbols("p′ = p + v′ · Δt"),
             symbols("p′ = %1 + %2 · 1").with(before_.position, velocity),
             symbols("p′ = %1 px").with(ball.motion.position), listingAt(marker::ballMove)});
        Scene& scene = phases_.back().scene;
        const Vec2 start = ball.centre() - velocity;
        scene.discs.push_back({start, ballSize / 2, Colour::muted, 0.15F});
        scene.arrows = {{start, velocity, 1, Colour::velocity, symbols("v′ · Δt")}};
        scene.closeUp = Box::around(ball.centre(), ballSize + length(velocity));
    }

    void add(const Ball& ball, const Strategy* called, Phase phase) {
        phase.scene = pictureOf(balls_, called);
        phase.values = valuesOf(ball);
        phases_.push_back(std::move(phase));
    }

    std::span<const Ball> balls_;
    Motion before_;
    std::vector<Phase> phases_;
};

} // namespace

Values valuesOf(const Ball& ball) {
    const auto& [position, velocity, stuck] = ball.motion;
    return {position.x, position.y,       velocity.x,
            velocity.y, length(velocity), static_cast<double>(ball.hits)};
}

std::vector<Phase> advanceExplained(std::vector<Ball>& balls, std::size_t subject) {
    Narrator narrator(balls, balls[subject]);
    Environment::advance(balls[subject], narrator);
    return narrator.finish();
}

} // namespace simcore::bodies
