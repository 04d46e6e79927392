// The scenarios forces/mass, forces/gravity and forces/friction. Their rule is in mover.h.
#include "engine/model.h"
#include "engine/trace.h"
#include "engine/units.h"
#include "forces/narrator.h"
#include "forces/picture.h"

#include <algorithm>

namespace simcore::forces {
namespace {

class Movers final : public ModelOf<Movers> {
public:
    Movers(const World& world, const Settings& settings, Seed seed)
        : world_(world), movers_(static_cast<std::size_t>(settings.integer("count"))) {
        const Dice dice(seed, 0);
        const double lightest = settings.real("mass_min");
        const double heaviest = settings.real("mass_max");
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            movers_.mass[i] = dice.forEntity(i).between(lightest, heaviest);
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.movers_); }

    void configure(const Settings& settings) override {
        tame_ = true; // A state that is edited or loaded has been checked before.
        world_.wind = settings.real("wind");
        world_.gravity = settings.real("gravity");
        if (world_.hasFriction) {
            world_.friction = settings.real("friction");
            world_.frictionLaw = settings.choice<FrictionLaw>("friction_law");
        }
    }

    void advance(const Dice& dice) override {
        tame_ = advanceQuickly(movers_, world_, dice.step());
    }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            tame_ = (i == subject || advanceOne(movers_, i, world_)) && tame_;
        }
        Explanation story{entity.value_or(0), forces::advanceExplained(movers_, subject, world_)};
        tame_ = tame_ && isBounded(movers_.get(subject).velocity);
        return story;
    }

    void drag(const Drag& drag) override {
        Mover mover = movers_.get(static_cast<std::size_t>(drag.entity));
        mover.position = {std::clamp(drag.position.x, 0.0, World::size.x),
                          std::clamp(drag.position.y, 0.0, World::size.y)};
        mover.velocity = drag.velocity.value_or(mover.velocity);
        movers_.set(static_cast<std::size_t>(drag.entity), mover);
    }

    [[nodiscard]] bool isFinite() const override { return tame_; }

    [[nodiscard]] Values quantities() const override {
        double kinetic = 0;
        double potential = 0;
        std::int64_t bounces = 0;
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            const Mover mover = movers_.get(i);
            kinetic += mover.mass * dot(mover.velocity, mover.velocity) / 2;
            // Wind and weight are constant, so both store energy: the work that they
            // would do on the way to the bottom right corner.
            potential +=
                dot(windOn(world_) + weightOf(mover, world_), World::size - mover.position);
            bounces += mover.bounces;
        }
        return {kinetic, potential, kinetic + potential, static_cast<double>(bounces)};
    }

    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(movers_.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t mover) const override {
        return valuesOf(movers_.get(mover));
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t mover) const override {
        return movers_.get(mover).position;
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = pictureOf(movers_, selected);
        addVectors(scene, movers_, world_);
        return scene;
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records bodies{{{"mass"}, {"x"}, {"y"}, {"vx"}, {"vy"}}};
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            const auto [mass, position, velocity, bounces] = movers_.get(i);
            bodies.values.insert(bodies.values.end(),
                                 {mass, position.x, position.y, velocity.x, velocity.y});
        }
        return {{"bodies", bodies}};
    }

private:
    World world_;
    Crowd movers_;
    bool tame_ = true;
};

std::vector<Parameter> parameters(const World& world) {
    const Text massHelp =
        TR("forces", "Each mover's mass is drawn at random between these two limits.");
    std::vector<Parameter> list{
        {.name = "count",
         .type = ParameterType::integer,
         .defaultValue = 10.0,
         .range = {1, 1'000'000},
         .slider = Range{1, 100},
         .label = TR("forces", "Movers"),
         .help = TR("forces", "How many movers there are.")},
        {.name = "mass_min",
         .defaultValue = 5.0,
         .range = {0.1, 100},
         .slider = Range{1, 40},
         .label = TR("forces", "Smallest mass"),
         .help = massHelp},
        {.name = "mass_max",
         .defaultValue = 20.0,
         .range = {0.1, 100},
         .slider = Range{1, 40},
         .label = TR("forces", "Largest mass"),
         .help = massHelp},
        {.name = "wind",
         .timing = Timing::live,
         .defaultValue = 0.05,
         .range = {-10, 10},
         .slider = Range{-0.5, 0.5},
         .label = TR("forces", "Wind"),
         .help = TR("forces", "A force to the right, the same on every mover.")},
        {.name = "gravity",
         .timing = Timing::live,
         .defaultValue = 0.1,
         .range = {-10, 10},
         .slider = Range{0, 1},
         .unit = world.gravityScalesWithMass ? units::pixelsPerStepSquared() : Text(),
         .label = world.gravityScalesWithMass ? TR("lab", "Gravity") : TR("forces", "Gravity"),
         .help =
             world.gravityScalesWithMass
                 ? TR("forces", "The downward acceleration. The weight is this times the mass.")
                 : TR("forces", "A downward force, the same on every mover whatever its mass.")},
    };
    if (world.hasFriction) {
        list.push_back({.name = "friction",
                        .timing = Timing::live,
                        .defaultValue = 0.01,
                        .range = {0, 10},
                        .slider = Range{0, 0.2},
                        .label = TR("forces", "Friction"),
                        .help = TR("forces", "The coefficient c in the friction law.")});
        list.push_back({.name = "friction_law",
                        .type = ParameterType::choice,
                        .timing = Timing::live,
                        .defaultValue = "constant",
                        .choices = {{"constant", TR("forces", "Constant: −c v/|v|")},
                                    {"linear", TR("forces", "Linear: −c v")},
                                    {"quadratic", TR("forces", "Quadratic: −c |v| v")}},
                        .label = TR("forces", "Friction law"),
                        .help = TR("forces", "How friction depends on speed.")});
    }
    return list;
}

Scenario classic(const char* id, const World& world, const Text& title, const Text& summary) {
    const Quantity bounces{"bounces", TR("forces", "Bounces"), {}};
    return {
        .id = id,
        .title = title,
        .summary = summary,
        .parameters = parameters(world),
        .quantities = {{"kinetic_energy", TR("forces", "Kinetic energy"), {}},
                       {"potential_energy", TR("forces", "Potential energy"), {}},
                       {"energy", TR("forces", "Total energy"), {}},
                       bounces},
        .entityName = TR("forces", "Mover %1"),
        .entityQuantities = {{"mass", TR("forces", "Mass"), {}},
                             {"x", symbols("x"), units::pixels()},
                             {"y", symbols("y"), units::pixels()},
                             {"vx", symbols("vx"), units::pixelsPerStep()},
                             {"vy", symbols("vy"), units::pixelsPerStep()},
                             {"speed", TR("forces", "Speed"), units::pixelsPerStep()},
                             bounces},
        .vectors = vectorKinds(world.hasFriction),
        .draggable = true,
        .usesChance = true,
        .stepsPerSecond = 60,
        .plot = {"kinetic_energy", "potential_energy", "energy"},
        .energyBars = {"kinetic_energy", "potential_energy", "energy"},
        .bounceCounter = bounces.name,
        .start = [world](const Settings& settings,
                         Seed seed) { return std::make_unique<Movers>(world, settings, seed); },
    };
}

} // namespace

Scenario mass() {
    return classic("forces/mass", {.gravityScalesWithMass = false}, TR("forces", "Mass"),
                   TR("forces", "The same force moves a heavy body less."));
}

Scenario gravity() {
    return classic("forces/gravity", {}, TR("forces", "Gravity"),
                   TR("forces", "Weight grows with mass, so all fall alike."));
}

Scenario friction() {
    return classic("forces/friction", {.hasFriction = true}, TR("forces", "Friction"),
                   TR("forces", "A force against the motion drains energy."));
}

} // namespace simcore::forces
