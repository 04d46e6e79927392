// Explains a step of one ball.
#include "bodies/classic/classic.h"
#include "engine/shapes.h"
#include "engine/terms.h"
#include "engine/units.h"

namespace simcore::bodies {
namespace {

/// A trace that makes a phase of each event of the rule.
class BallNarrator {
public:
    BallNarrator(const Balls& model, std::size_t subject)
        : model_(&model), subject_(subject), before_(model.balls[subject].motion) {}

    void operator()(BallEvent event, const Ball& ball) {
        if (event == BallEvent::foundWall && phases_.empty()) {
            explainWallCheck(ball, true);
        } else if (event == BallEvent::responded) {
            explainResponse(ball);
        } else if (event == BallEvent::checkedWalls) {
            explainEndOfWallCheck(ball);
        } else if (event == BallEvent::askedLaw) {
            explainLaw(ball);
        } else if (event == BallEvent::moved) {
            explainMove(ball);
        }
        before_ = ball.motion;
    }

    std::vector<Phase> finish() { return std::move(phases_); }

private:
    void explainWallCheck(const Ball& ball, bool isBeyond) {
        const Vec2 limit = worldSize - Vec2{ballSize, ballSize};
        add(nullptr,
            {"walls", TR("bodies", "Walls"), TR("bodies", "Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?"),
             symbols("x = %1   y = %2")
                 .with(comparedWith(limit.x, before_.position.x),
                       comparedWith(limit.y, before_.position.y)),
             isBeyond ? TR("bodies", "No, so the environment tells the ball.")
                      : TR("bodies", "Yes, so nothing changes."),
             listingAt(marker::ballWalls.taking({true, isBeyond}))});
        constexpr std::array sides{"left", "right", "top", "bottom"};
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (const Wall wall = Environment::walls.at(i); Environment::isBeyond(ball, wall)) {
                phases_.back().cases.emplace_back(sides.at(i));
                Vec2 from;
                Vec2 to = worldSize;
                from.*wall.axis = to.*wall.axis = wall.inwards > 0 ? 0 : worldSize.*wall.axis;
                phases_.back().scene.lines.push_back({{from, to}, Colour::force, 5});
            }
        }
    }

    void explainResponse(const Ball& ball) {
        const auto& [position, velocity, stuck] = ball.motion;
        const char* response = ball.response->className();
        const bool wasSlowed = length(velocity) < length(before_.velocity);
        add(ball.response.get(),
            {"response", TR("bodies", "Wall response"), symbols("response->respond(ball, wall)"),
             symbols("%1::respond   p = %2   %3")
                 .with(symbols(response), before_.position,
                       symbols("v = %1").with(before_.velocity).in(Colour::muted)),
             symbols("p′ = %1   %2")
                 .with(position, symbols("v′ = %1").with(velocity).in(Colour::velocity)),
             listingAt(ball.response->code().taking({wasSlowed}))});
        phases_.back().cases = {response, velocity == before_.velocity ? "kept" : "changed"};
        phases_.back().scene.arrows = {
            {ball.centre(), before_.velocity, 1, Colour::muted, symbols("v")},
            {ball.centre(), velocity, 1, Colour::velocity, symbols("v′")}};
        phases_.back().scene.closeUp =
            Box::around(ball.centre(), ballSize + length(before_.velocity));
    }

    void explainLaw(const Ball& ball) {
        const Vec2 velocity = ball.motion.velocity;
        const Text fresh = term(Colour::velocity, "v′");
        add(ball.law.get(),
            {"motion", TR("bodies", "Law of motion"),
             symbols("%1 = law->next(%2)").with(fresh, term(Colour::muted, "v")),
             symbols("%1 = %2::next%3")
                 .with(fresh, symbols(ball.law->className()),
                       term(Colour::muted, before_.velocity)),
             symbols("v′ = %1 %2").with(velocity, units::pixelsPerStep()).in(Colour::velocity),
             listingAt(ball.law->code())});
        phases_.back().cases = {ball.law->className()};
        Scene& scene = phases_.back().scene;
        scene.arrows.clear();
        addTipToTail(scene,
                     {{.value = before_.velocity, .colour = Colour::muted, .label = symbols("v")},
                      {.value = velocity - before_.velocity,
                       .colour = Colour::acceleration,
                       .label = symbols("Δv")}},
                     {ball.centre(), velocity, 4, Colour::velocity, symbols("v′")});
    }

    void explainEndOfWallCheck(const Ball& ball) {
        if (phases_.empty()) {
            explainWallCheck(ball, false);
        }
        if (ball.motion.stuck) {
            add(nullptr, {"stuck", TR("bodies", "Stuck"), TR("bodies", "Is the ball stuck?"),
                          symbols("stuck = true"), TR("bodies", "Yes, so it stays where it is."),
                          listingAt(marker::ballStuck.taking({true}))});
        }
    }

    void explainMove(const Ball& ball) {
        const Vec2 velocity = ball.motion.velocity;
        add(nullptr,
            {"position", TR("bodies", "Position"),
             symbols("p′ = p + %1").with(term(Colour::velocity, "v′ · Δt")),
             symbols("p′ = %1 + %2")
                 .with(before_.position, symbols("%1 · 1").with(velocity).in(Colour::velocity)),
             symbols("p′ = %1 px").with(ball.motion.position), listingAt(marker::ballMove)});
        Scene& scene = phases_.back().scene;
        const Vec2 start = ball.centre() - velocity;
        scene.discs.push_back({start, ballSize / 2, Colour::muted, 0.15F});
        scene.arrows = {{start, velocity, 1, Colour::velocity, symbols("v′ · Δt")}};
        scene.closeUp = Box::around(ball.centre(), ballSize + length(velocity));
    }

    void add(const Strategy* called, Phase phase) {
        // Every phase shows the diagram of the strategies, also if it has called none of them.
        const Uniform nobody;
        phase.scene = model_->sceneMarking(called != nullptr ? called : &nobody);
        phase.scene.closeUp = Box::around(model_->balls[subject_].centre(), 1.5 * ballSize);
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
