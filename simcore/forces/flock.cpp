// Movers that steer towards a target and by their neighbours. Their urges are in steering.h.
#include "engine/mechanics.h"
#include "engine/neighbour_grid.h"
#include "engine/portable_math.h"
#include "forces/steering.h"
#include "markers.h"

namespace simcore::forces {
namespace {

constexpr Vec2 field{32, 18};

State<Vec2> keptInBounds(const State<Vec2>& mover, const Temper& temper) {
    // [flockLimit] Nobody flies faster than they can, and
    // who leaves on one side comes back on the other.
    const auto wrapped = [](double place, double size) {
        return place - size * std::floor(place / size);
    };
    return {{wrapped(mover.position.x, field.x), wrapped(mover.position.y, field.y)},
            limited(mover.velocity, temper.maxSpeed)};
}

class Flock final : public ModelOf<Flock> {
public:
    Flock(const Settings& settings, Seed seed) : dt_(settings.real("dt")) {
        for (int i = 0; i < settings.integer("count"); ++i) {
            Random random = Dice(seed, 0).forEntity(static_cast<std::uint64_t>(i));
            positions_.push_back({random.between(0, field.x), random.between(0, field.y)});
            velocities_.push_back(portable::direction(random.between(0, 360) * portable::degree) *
                                  settings.real("max_speed") * 0.7);
        }
    }

    static void fields(auto& self, auto& visit) {
        visit(self.positions_, self.velocities_, self.target_);
    }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        usesGrid_ = settings.text("search") == "grid";
        temper_ = {settings.real("max_speed"),  settings.real("max_force"),
                   settings.real("sight"),      settings.real("seek"),
                   settings.real("separation"), settings.real("alignment"),
                   settings.real("cohesion")};
    }

    void advance(const Dice& /*dice*/) override { step(noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const Flock before = *this;
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        const Urges urges = allUrges()[subject];
        StepLog log(entity.value_or(0));
        step(log);
        const ForceLaw law{
            marker::flockForces,
            TR("lab", "a = limit(seek + separation + alignment + cohesion) / m"), named(urges), 1,
            symbols("a = limit(%1 + %2 + %3 + %4) / 1")
                .with(urges.seek, urges.separation, urges.alignment, urges.cohesion)};
        Explanation story = explainMotion(before, log, law);
        story.phases.insert(story.phases.begin(), before.seekPhase(subject));
        story.phases.push_back(
            phaseOf(*this, log.subject(), "limit", marker::flockLimit, TR("lab", "Speed limit"),
                    symbols("|v′| ≤ v_max"),
                    symbols("%1 ≤ %2 ?")
                        .with(length(log.entries().back().state.velocity), temper_.maxSpeed),
                    symbols("v′ = %1 m/s").with(velocities_[subject])));
        return story;
    }

    void place(std::size_t mover, const State<Vec3>& state) {
        positions_[mover] = state.position.flat();
        velocities_[mover] = state.velocity.flat();
    }

    void paint(const Paint& stroke) override { target_ = stroke.to; }

    void drag(const Drag& drag) override {
        const auto mover = static_cast<std::size_t>(drag.entity);
        const auto [position, velocity] =
            keptInBounds({drag.position, drag.velocity.value_or(velocities_[mover])}, temper_);
        place(mover, {position, velocity});
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(positions_.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t mover) const override {
        return valuesOf({positions_[mover], velocities_[mover]});
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t mover) const override {
        return positions_[mover];
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        return {bodiesPart(positions_, velocities_)};
    }

    [[nodiscard]] Values quantities() const override {
        Vec2 heading;
        double fastest = 0;
        double distance = 0;
        for (std::size_t i = 0; i < positions_.size(); ++i) {
            heading += desiredVelocity(velocities_[i], {1});
            fastest = std::max(fastest, length(velocities_[i]));
            distance += length(target_ - positions_[i]);
        }
        const auto count = static_cast<double>(positions_.size());
        return {length(heading) / count, fastest, distance / count};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = labScene({{}, field});
        scene.lines = {frameAround({{}, field}, Colour::muted),
                       circle(target_, 0.5, Colour::second), circle(target_, 0.15, Colour::second)};
        for (std::size_t i = 0; i < positions_.size(); ++i) {
            const Vec2 at = positions_[i];
            const Vec2 nose = desiredVelocity(velocities_[i], {0.35});
            const Vec2 wing = Vec2{-nose.y, nose.x} * 0.6;
            scene.lines.push_back(
                {{at + nose, at - nose + wing, at - nose * 0.4, at - nose - wing, at + nose},
                 Colour::first,
                 1.8});
            scene.discs.push_back({at, 0.35, Colour::none, 1, static_cast<Entity>(i)});
        }
        if (selected == noEntity && positions_.size() > 1) {
            return scene;
        }
        const auto mover = static_cast<std::size_t>(std::max(selected, 0));
        const Urges urges = allUrges()[mover];
        const Vec2 at = positions_[mover];
        const auto entity = static_cast<Entity>(mover);
        addMotionArrows(scene, entity, {at, velocities_[mover]},
                        limited(urges.sum(), temper_.maxForce), named(urges), {0.8, 0.4, 0.4});
        if (positions_.size() > 1) {
            scene.lines.push_back(circle(at, temper_.sight, Colour::muted, Stroke::dashed));
        } else {
            const Vec2 desired = desiredVelocity(target_ - at, temper_);
            scene.arrows.push_back(
                {at, desired, 0.8, Colour::second, TR("lab", "Desired velocity")});
            scene.arrows.push_back({at + velocities_[mover] * 0.8, desired - velocities_[mover],
                                    0.8, Colour::force, TR("lab", "Steering")});
        }
        return scene;
    }

private:
    // Everyone decides from the same picture, and holds that force for the whole step.
    void step(auto& trace) {
        const std::vector<Urges> urges = allUrges();
        for (std::size_t i = 0; i < urges.size(); ++i) {
            const auto law = [&](const State<Vec2>&, double) {
                return limited(urges[i].sum(), temper_.maxForce);
            };
            trace(NextBody{i});
            const auto [position, velocity] = keptInBounds(
                integrate(method_, State<Vec2>{positions_[i], velocities_[i]}, dt_, law, trace),
                temper_);
            place(i, {position, velocity});
        }
    }

    [[nodiscard]] std::vector<Urges> allUrges() const {
        const NeighbourGrid grid(positions_, field, temper_.sight);
        std::vector<Urges> urges;
        std::vector<std::size_t> neighbours;
        for (std::size_t me = 0; me < positions_.size(); ++me) {
            neighbours.clear();
            const auto consider = [&](std::size_t other) {
                if (other != me && length(positions_[other] - positions_[me]) < temper_.sight) {
                    neighbours.push_back(other);
                }
            };
            if (usesGrid_) {
                grid.forEachNear(positions_[me], consider);
                // Sums depend on their order in the last bit, so use the order of all pairs.
                std::ranges::sort(neighbours);
            }
            for (std::size_t other = 0; other < positions_.size() && !usesGrid_; ++other) {
                consider(other);
            }
            urges.push_back(urgesOf(me, neighbours, {positions_, velocities_}, target_, temper_));
        }
        return urges;
    }

    static std::vector<Force> named(const Urges& urges) {
        return {{TR("lab", "Seek"), urges.seek},
                {TR("lab", "Separation"), urges.separation},
                {TR("lab", "Alignment"), urges.alignment},
                {TR("lab", "Cohesion"), urges.cohesion}};
    }

    [[nodiscard]] Phase seekPhase(std::size_t mover) const {
        const Vec2 velocity = velocities_[mover];
        const Vec2 desired = desiredVelocity(target_ - positions_[mover], temper_);
        Phase phase = phaseOf(
            *this, static_cast<Entity>(mover), "seek", marker::flockSeek, TR("lab", "Seek"),
            TR("lab", "steering = limit(desired velocity − v)"),
            symbols("limit(%1 − %2)").with(desired, velocity),
            symbols("%1 N").with(steerAlong(target_ - positions_[mover], velocity, temper_)));
        phase.scene.arrows.clear();
        addTipToTail(
            phase.scene,
            {{.value = velocity, .colour = Colour::velocity, .label = symbols("v")},
             {.value = desired - velocity,
              .colour = Colour::force,
              .label = TR("lab", "Steering")}},
            {positions_[mover], desired, 0.8, Colour::second, TR("lab", "Desired velocity")});
        return phase;
    }

    double dt_;
    Integrator method_{};
    bool usesGrid_ = true;
    Temper temper_;
    std::vector<Vec2> positions_;
    std::vector<Vec2> velocities_;
    Vec2 target_ = field / 2;
};

Parameter urgeParameter(const char* name, double start, const Text& label, const Text& help) {
    return real(name, live, {start, {0, 10}, Range{0, 3}}, "", label, help);
}

} // namespace

Scenario flock() {
    return {
        .id = "forces/flock",
        .title = TR("lab", "Flock"),
        .summary = TR("lab", "Three simple urges make a flock."),
        .parameters =
            {urgeParameter("seek", 0.5, TR("lab", "Seek"),
                           TR("lab", "How strongly each steers towards the target.")),
             urgeParameter("separation", 1.8, TR("lab", "Separation"),
                           TR("lab", "How strongly each keeps clear of close neighbours.")),
             urgeParameter("alignment", 1, TR("lab", "Alignment"),
                           TR("lab", "How strongly each follows its neighbours' heading.")),
             urgeParameter("cohesion", 0.6, TR("lab", "Cohesion"),
                           TR("lab", "How strongly each moves towards its neighbours.")),
             real("sight", live, {2, {0.1, 10}}, "m", TR("lab", "Sight"),
                  TR("lab", "Those within this distance are neighbours.")),
             real("max_speed", live, {5, {0.1, 50}, Range{1, 15}}, "m/s", TR("lab", "Speed limit"),
                  TR("lab", "Nobody moves faster than this.")),
             real("max_force", live, {7, {0.1, 100}, Range{1, 20}}, "N", TR("lab", "Force limit"),
                  TR("lab", "The strongest steering force. Each mover has a mass of 1 kg.")),
             choice("search", live, "grid",
                    {{"grid", TR("lab", "Grid")}, {"all_pairs", TR("lab", "All pairs")}},
                    TR("lab", "Neighbour search"),
                    TR("lab", "Both give the same result. The grid is faster for a large flock.")),
             integratorParameter("verlet"),
             whole("count", setUp, {100, {1, 2000}, Range{1, 400}}, "", TR("lab", "Bodies"),
                   TR("lab", "How many bodies there are.")),
             timeStepParameter(0.02, 0.1)},
        .presets = {{TR("lab", "One seeker"), {{"count", 1.0}, {"seek", 1.0}, {"max_force", 4.0}}},
                    {TR("lab", "Free flock"), {{"seek", 0.0}}},
                    {TR("lab", "Swarm of midges"), {{"alignment", 0.0}, {"seek", 1.0}}}},
        .quantities = {quantity("order", TR("lab", "Common heading")),
                       quantity("top_speed", TR("lab", "Highest speed"), "m/s"),
                       quantity("distance", TR("lab", "Mean distance to the target"), "m")},
        .entityName = TR("lab", "Body %1"),
        .entityQuantities = planeQuantities(),
        .vectors = motionKinds({TR("lab", "Seek"), TR("lab", "Separation"), TR("lab", "Alignment"),
                                TR("lab", "Cohesion")},
                               false),
        .brushes = {{TR("lab", "Target"), Brush::Kind::hold}},
        .draggable = true,
        .usesChance = true,
        .plot = {"order"},
        .start = startModel<Flock>,
    };
}

} // namespace simcore::forces
