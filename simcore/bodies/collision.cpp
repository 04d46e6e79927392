// Two discs that collide on an endless, smooth table. The impact itself is in impact.h.
#include "bodies/impact.h"
#include "engine/mechanics.h"
#include "markers.h"

#include <array>

namespace simcore::bodies {
namespace {

constexpr double radius = 0.3;

struct Pair {
    std::array<State<Vec2>, 2> discs;
    Vec2 mass;

    [[nodiscard]] Vec2 gap() const { return discs[1].position - discs[0].position; }
    [[nodiscard]] Vec2 relativeVelocity() const { return discs[1].velocity - discs[0].velocity; }
    [[nodiscard]] State<Vec2> centre() const {
        const double share = mass.y / (mass.x + mass.y);
        return {discs[0].position + gap() * share, discs[0].velocity + relativeVelocity() * share};
    }
};

/// What the rule tells a trace.
enum class Event : std::uint8_t { looked, collided };

void glide(Pair& pair, double time) {
    // [impactGlide] No force acts, so this is exact.
    for (State<Vec2>& disc : pair.discs) {
        disc.position += disc.velocity * time;
    }
}

/// Returns whether they collided.
bool advance(Pair& pair, double restitution, double dt, auto& trace) {
    const std::optional<double> contact =
        timeOfContact(pair.gap(), pair.relativeVelocity(), 2 * radius);
    trace(Event::looked, contact.value_or(noValue), Vec2{});
    // Discs that travel together may seem to approach by a rounding error.
    const bool collides =
        contact && *contact <= dt && dot(pair.gap(), pair.relativeVelocity()) < -1e-9;
    const double before = collides ? std::max(0.0, *contact) : 0;
    if (collides) {
        glide(pair, before);
        const Vec2 impulse =
            impulseOf(pair.gap(), pair.relativeVelocity(), pair.mass.x, pair.mass.y, restitution);
        pair.discs[0].velocity += impulse / -pair.mass.x;
        pair.discs[1].velocity += impulse / pair.mass.y;
        trace(Event::collided, before, impulse);
    }
    glide(pair, dt - before);
    return collides;
}

class Collision final : public ModelOf<Collision> {
public:
    explicit Collision(const Settings& settings)
        : dt_(settings.real("dt")),
          pair_{{{{{-1.5, settings.real("offset")}, {settings.real("velocity_1"), 0}},
                  {{1, 0}, {settings.real("velocity_2"), 0}}}},
                {settings.real("mass_1"), settings.real("mass_2")}} {}

    static void fields(auto& self, auto& visit) {
        visit(self.pair_.discs[0], self.pair_.discs[1], self.collisions_, self.started_);
    }

    void configure(const Settings& settings) override {
        restitution_ = settings.real("restitution");
        fromCentre_ = settings.isOn("centre_view");
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        Explanation story{entity.value_or(0)};
        const Pair before = pair_;
        double used = 0;
        const auto narrate = [&](Event event, double time, Vec2 impulse) {
            if (event == Event::looked) {
                story.phases.push_back(
                    phaseOf(*this, story.entity, "contact", marker::impactTime,
                            TR("lab", "Contact"), symbols("|Δp + Δv · t| = 2r"),
                            symbols("|%1 + %2 · t| = %3")
                                .with(before.gap(), before.relativeVelocity(), 2 * radius),
                            std::isnan(time) || length(before.relativeVelocity()) < 1e-12
                                ? TR("lab", "They are not going to touch.")
                                : TR("lab", "They touch in %1 s.").with(time)));
                return;
            }
            used = time;
            const Vec2 normal = pair_.gap() / length(pair_.gap());
            story.phases.push_back(
                phaseOf(*this, story.entity, "impulse", marker::impactImpulse, TR("lab", "Impulse"),
                        symbols("J = −(1 + e) · m₁m₂/(m₁ + m₂) · (Δv · n) n"),
                        symbols("J = −(1 + %1) · %2 · %3/(%2 + %3) · %4 · %5")
                            .with(restitution_, pair_.mass.x, pair_.mass.y,
                                  dot(before.relativeVelocity(), normal), normal),
                        symbols("J = %1 kg·m/s").with(impulse)));
            for (const double sign : {-1.0, 1.0}) {
                story.phases.back().scene.arrows.push_back({shown(0).position + normal * radius,
                                                            normal * sign, 0.9, Colour::force,
                                                            symbols(sign > 0 ? "J" : "−J")});
            }
        };
        step(narrate);
        const auto [position, velocity] = pair_.discs.at(static_cast<std::size_t>(story.entity));
        story.phases.push_back(
            phaseOf(*this, story.entity, "position", marker::impactGlide, TR("lab", "Position"),
                    symbols("p′ = p + v · Δt"),
                    symbols("p′ = %1 + %2 · %3")
                        .with(position - velocity * (dt_ - used), velocity, dt_ - used),
                    symbols("p′ = %1 m").with(position)));
        return story;
    }

    void drag(const Drag& drag) override {
        const auto index = static_cast<std::size_t>(drag.entity);
        State<Vec2>& disc = pair_.discs.at(index);
        const State<Vec2> seen = shown(index);
        disc = {disc.position + drag.position - seen.position,
                disc.velocity + drag.velocity.value_or(seen.velocity) - seen.velocity};
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override { return 2; }
    [[nodiscard]] Values quantitiesOf(std::size_t disc) const override {
        return valuesOf(pair_.discs.at(disc)) + Values{collisions_};
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t disc) const override {
        return shown(disc).position;
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        const auto [a, b] = pair_.discs;
        return {bodiesPart(std::array{a.position, b.position}, std::array{a.velocity, b.velocity})};
    }

    [[nodiscard]] Values quantities() const override {
        const Vec2 a = pair_.discs[0].velocity;
        const Vec2 b = pair_.discs[1].velocity;
        const auto [m1, m2] = pair_.mass;
        return {
            a.x,        b.x, a.y, b.y, m1 * a.x + m2 * b.x, (m1 * dot(a, a) + m2 * dot(b, b)) / 2,
            collisions_};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        Scene scene = labScene(grownToHold(grownToHold({{-4, -2}, {4, 2}}, {}, shown(0).position),
                                           {}, shown(1).position));
        const Vec2 centre = fromCentre_ ? Vec2{} : pair_.centre().position;
        scene.lines.push_back({{centre - Vec2{0.1, 0.1}, centre + Vec2{0.1, 0.1}}});
        scene.lines.push_back({{centre - Vec2{0.1, -0.1}, centre + Vec2{0.1, -0.1}}});
        for (std::size_t i = 0; i < 2; ++i) {
            const auto [position, velocity] = shown(i);
            const auto entity = static_cast<Entity>(i);
            scene.discs.push_back({position, radius, colourNumber(i), 0.7F, entity});
            scene.labels.push_back({position - Vec2{0, 0.3 + scene.bounds.size().y / 20},
                                    symbols("%1 kg").with(i == 0 ? pair_.mass.x : pair_.mass.y),
                                    colourNumber(i)});
            scene.arrows.push_back({position, velocity, 0.5, Colour::velocity,
                                    symbols(i == 0 ? "v₁" : "v₂"), 0, entity});
            if (!started_ && !fromCentre_) {
                scene.handles.push_back(
                    {position + velocity * 0.5, [i, from = position](Vec2 tip) -> Changes {
                         return {{i == 0 ? "velocity_1" : "velocity_2", (tip.x - from.x) * 2}};
                     }});
            }
        }
        return scene;
    }

private:
    void step(const auto& trace) {
        started_ = true;
        collisions_ += bodies::advance(pair_, restitution_, dt_, trace) ? 1 : 0;
    }

    /// A disc as the chosen observer sees it.
    [[nodiscard]] State<Vec2> shown(std::size_t index) const {
        const State<Vec2> observer = fromCentre_ ? pair_.centre() : State<Vec2>{};
        return {pair_.discs.at(index).position - observer.position,
                pair_.discs.at(index).velocity - observer.velocity};
    }

    double dt_;
    double restitution_ = 1;
    bool fromCentre_ = false;
    Pair pair_;
    double collisions_ = 0;
    bool started_ = false;
};

std::vector<Parameter> parametersOfDisc(int number, const char* massName, double mass,
                                        const char* velocityName, double velocity) {
    return {real(massName, setUp, {mass, {0.001, 1e6}, Range{0.1, 10}}, "kg",
                 TR("lab", "Mass %1").with(number), TR("lab", "The mass of the body.")),
            real(velocityName, setUp, {velocity, {-1000, 1000}, Range{-5, 5}}, "m/s",
                 TR("lab", "Velocity %1").with(number), TR("lab", "The velocity at the start."))};
}

} // namespace

Scenario collision() {
    const Quantity collisions = quantity("collisions", TR("count", "Collisions"));
    const auto velocity = [](const char* name, const char* label) {
        return quantity(name, symbols(label), "m/s");
    };
    return {
        .id = "bodies/collision",
        .title = TR("lab", "Collision"),
        .summary = TR("lab", "Momentum is kept; energy may not be."),
        .parameters =
            parametersOfDisc(1, "mass_1", 1, "velocity_1", 1.5) +
            parametersOfDisc(2, "mass_2", 2, "velocity_2", -0.3) +
            std::vector{
                real("offset", setUp, {0, {-2, 2}, Range{-0.7, 0.7}}, "m", TR("lab", "Offset"),
                     TR("lab", "The distance between the two paths. 0 is head-on, and from 0.6 m "
                               "on they miss.")),
                restitutionParameter(1),
                toggle(
                    "centre_view", live, false, TR("lab", "Centre-of-mass view"),
                    TR("lab",
                       "Shows the scene as seen from the centre of mass, which the cross marks.")),
                timeStepParameter(0.01, 1)},
        .presets = {{TR("lab", "Billiards"),
                     {{"mass_2", 1.0}, {"velocity_2", 0.0}, {"offset", 0.3}}},
                    {TR("lab", "Sticking together"), {{"restitution", 0.0}}},
                    {TR("lab", "Heavy on light"),
                     {{"mass_1", 10.0}, {"mass_2", 0.1}, {"velocity_2", 0.0}}}},
        .quantities = {velocity("vx_1", "vx₁"), velocity("vx_2", "vx₂"), velocity("vy_1", "vy₁"),
                       velocity("vy_2", "vy₂"),
                       quantity("momentum", TR("lab", "Momentum along %1").with(symbols("x")),
                                "kg·m/s"),
                       quantity("energy", TR("lab", "Kinetic energy"), "J"), collisions},
        .entityName = TR("lab", "Disc %1"),
        .entityQuantities = planeQuantities() + std::vector{collisions},
        .vectors = {motionKinds({}).front()},
        .draggable = true,
        .plot = {"vx_1", "vx_2", "momentum", "energy"},
        .bounceCounter = collisions.name,
        .trail = 300,
        .start = startModel<Collision>,
    };
}

} // namespace simcore::bodies
