// Explains a step of one ball.
#include "bodies/classic/classic.h"
#include "engine/units.h"

namespace simcore::bodies {
namespace {

/// A trace that makes a phase of each event of the rule.
class BallNarrator {
public:
    BallNarrator(const Balls& model, std::size_t subject)
        : model_(&model), subject_(subject), before_(model.balls[subject].motion) {}

    void operator()(BallEvent event, const Ball& ball) {
        const auto& [position, velocity, stuck] = ball.motion;
        if (event == BallEvent::foundWall && phases_.empty()) {
            explainWallCheck(ball, TR("bodies", "No, so the environment tells the ball."));
        } else if (event == BallEvent::responded) {
            add(ball.response.get(),
                {"response", TR("bodies", "Wall response"),
                 symbols("response->respond(ball, wall)"),
                 symbols("%1::respond   p = %2   v = %3")
                     .with(symbols(ball.response->className()), before_.position, before_.velocity),
                 symbols("p′ = %1   v′ = %2").with(position, velocity),
                 listingAt(ball.response->code())});
        } else if (event == BallEvent::checkedWalls) {
            explainEndOfWallCheck(ball);
        } else if (event == BallEvent::askedLaw) {
            add(ball.law.get(),
                {"motion", TR("bodies", "Law of motion"), symbols("v′ = law->next(v)"),
                 symbols("v′ = %1::next%2").with(symbols(ball.law->className()), before_.velocity),
                 symbols("v′ = %1 %2").with(velocity, units::pixelsPerStep()),
                 listingAt(ball.law->code())});
        } else if (event == BallEvent::moved) {
            explainMove(ball);
        }
        before_ = ball.motion;
    }

    std::vector<Phase> finish() { return std::move(phases_); }

private:
    void explainWallCheck(const Ball& ball, const Text& answer) {
        add(nullptr,
            {"walls", TR("bodies", "Walls"), TR("bodies", "Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?"),
             symbols("x = %1   y = %2").with(before_.position.x, before_.position.y), answer,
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

    void explainEndOfWallCheck(const Ball& ball) {
        if (phases_.empty()) {
            explainWallCheck(ball, TR("bodies", "Yes, so nothing changes."));
        }
        if (ball.motion.stuck) {
            add(nullptr, {"stuck", TR("bodies", "Stuck"), TR("bodies", "Is the ball stuck?"),
                          symbols("stuck = true"), TR("bodies", "Yes, so it stays where it is."),
                          listingAt(marker::ballStuck)});
        }
    }

    void explainMove(const Ball& ball) {
        const Vec2 velocity = ball.motion.velocity;
        add(nullptr,
            {"position", TR("bodies", "Position"), symbols("p′ = p + v′ · Δt"),
             symbols("p′ = %1 + %2 · 1").with(before_.position, velocity),
             symbols("p′ = %1 px").with(ball.motion.position), listingAt(marker::ballMove)});
        Scene& scene = phases_.back().scene;
        const Vec2 start = ball.centre() - velocity;
        scene.discs.push_back({start, ballSize / 2, Colour::muted, 0.15F});
        scene.arrows = {{start, velocity, 1, Colour::velocity, symbols("v′ · Δt")}};
        scene.closeUp = Box::around(ball.centre(), ballSize + length(velocity));
    }

    void add(const Strategy* called, Phase phase) {
        phase.scene = model_->sceneMarking(called);
        phase.values = model_->quantitiesOf(subject_);
        phases_.push_back(std::move(phase));
    }

    const Balls* model_;
    std::size_t subject_;
    Motion before_; ///< The ball before the latest event.
    std::vector<Phase> phases_;
};

} // namespace

Explanation Balls::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    // The balls don't affect each other, so the others can move first.
    const auto subject = static_cast<std::size_t>(entity.value_or(0));
    for (std::size_t i = 0; i < balls.size(); ++i) {
        if (i != subject) {
            Environment::advance(balls[i], noTrace);
        }
    }
    BallNarrator narrator(*this, subject);
    Environment::advance(balls[subject], narrator);
    return {entity.value_or(0), narrator.finish()};
}

} // namespace simcore::bodies
