// A gas of discs, with its pressure and the spread of its speeds. The rule is in discs.h.
#include "bodies/discs_kernel.h"
#include "engine/mechanics.h"
#include "engine/portable_math.h"
#include "markers.h"

#include <numbers>

namespace simcore::bodies {
namespace {

/// In two dimensions, Maxwell's distribution is (m v / kT) · exp(−m v² / 2kT).
Inset histogramOf(const std::vector<Vec2>& velocities, double kT, double typicalSpeed) {
    constexpr std::size_t bins = 20;
    const double top = grownToHold({{}, {3 * typicalSpeed, 1}}, {}, {3 * std::sqrt(kT), 0}).high.x;
    const double width = top / bins;
    std::vector<double> shares(bins);
    for (const Vec2 velocity : velocities) {
        shares[std::min(bins - 1, static_cast<std::size_t>(length(velocity) / width))] +=
            1 / width / static_cast<double>(velocities.size());
    }
    Inset histogram = diagram(TR("lab", "Speeds, and Maxwell's curve"), {{}, {top, 4.2 / top}});
    for (double& share : shares) {
        share = std::min(share, histogram.scene.bounds.high.y);
    }
    addBars(histogram.scene, shares, 0, width);
    histogram.scene.unit = symbols("m/s");
    Line curve{.colour = Colour::second, .width = 2.5};
    for (int i = 0; i <= 60 && kT > 0; ++i) {
        const double v = top * i / 60;
        curve.points.emplace_back(v, v / kT * portable::exp(-v * v / (2 * kT)));
    }
    histogram.scene.lines.push_back(curve);
    return histogram;
}

class GasBox final : public ModelOf<GasBox> {
public:
    GasBox(const Settings& settings, Seed seed)
        : dt_(settings.real("dt")), speed_(settings.real("speed")) {
        const int count = settings.integer("count");
        const auto perRow = static_cast<int>(std::ceil(std::sqrt(count)));
        side_ =
            std::max(discRadius * std::sqrt(count * std::numbers::pi / settings.real("coverage")),
                     5 * discRadius);
        gas_.box = {side_ * settings.real("piston"), side_};

        // A shaken lattice, so that none overlap, with equal speeds in random directions.
        const int rows = (count + perRow - 1) / perRow;
        const Vec2 cell{gas_.box.x / perRow, gas_.box.y / rows};
        for (int i = 0; i < count; ++i) {
            Random random = Dice(seed, 0).forEntity(static_cast<std::uint64_t>(i));
            const auto within = [&random](int index, double size) {
                return size * (index + 0.5) +
                       std::max(0.0, size / 2 - discRadius) * random.between(-1, 1);
            };
            gas_.positions.push_back({within(i % perRow, cell.x), within(i / perRow, cell.y)});
            gas_.velocities.push_back(
                portable::direction(random.between(0, 360) * portable::degree) * speed_);
        }
    }

    static void fields(auto& self, auto& visit) {
        visit(self.gas_, self.measured_, self.pressure_);
    }

    void configure(const Settings& settings) override {
        goal_ = side_ * settings.real("piston");
        pistonSpeed_ = settings.real("piston_speed");
    }

    void advance(const Dice& /*dice*/) override { step(overlapsQuickly, noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        Explanation story{entity.value_or(0)};
        State<Vec2> last = disc(static_cast<std::size_t>(story.entity));
        step(overlapsIn, [&](GasEvent event) {
            const State<Vec2> now = disc(static_cast<std::size_t>(story.entity));
            story.phases.push_back(tell(event, story.entity, std::exchange(last, now)));
        });
        return story;
    }

    void drag(const Drag& drag) override {
        const auto index = static_cast<std::size_t>(drag.entity);
        gas_.positions[index] = {std::clamp(drag.position.x, discRadius, gas_.box.x - discRadius),
                                 std::clamp(drag.position.y, discRadius, side_ - discRadius)};
        gas_.velocities[index] = drag.velocity.value_or(gas_.velocities[index]);
        measured_ = 0;
    }

    [[nodiscard]] bool isValid() const override {
        return gas_.box.y == side_ && gas_.box.x >= side_ * 0.49 && gas_.box.x <= side_ * 1.01;
    }
    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(gas_.positions.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        return valuesOf(disc(index));
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return gas_.positions[index];
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        return {bodiesPart(gas_.positions, gas_.velocities)};
    }

    // In two dimensions each disc has an energy of kT on average, so N kT is the whole energy.
    [[nodiscard]] Values quantities() const override {
        const double total = energy();
        const double area = room().x * room().y;
        return {total, pressure_, area, total / entityCount(), pressure_ * area, gas_.collisions};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = labScene({{}, {side_ * 1.2, side_}});
        scene.lines.push_back(
            {{{side_ * 1.06, 0}, {0, 0}, {0, side_}, {side_ * 1.06, side_}}, Colour::ink, 3});
        const double face = gas_.box.x;
        scene.areas = {block({{face, 0}, {face + side_ / 20, side_}}, Colour::wall),
                       block({{face, side_ * 0.48}, {side_ * 1.2, side_ * 0.52}}, Colour::wall)};
        scene.handles.push_back(
            {{goal_ + side_ / 40, side_ / 2},
             [side = side_](Vec2 to) -> Changes { return {{"piston", to.x / side - 0.025}}; }});

        const double kT = energy() / entityCount();
        constexpr Entity mostAsDiscs = 2000;
        if (entityCount() > mostAsDiscs) {
            scene.cloud = Cloud{.radius = discRadius, .fadeDepth = 1e9};
        }
        for (Entity i = 0; i < entityCount(); ++i) {
            const auto [position, velocity] = disc(static_cast<std::size_t>(i));
            if (scene.cloud && i != selected) {
                scene.cloud->points.push_back(
                    {static_cast<float>(position.x), static_cast<float>(position.y), 0, i});
            } else {
                scene.discs.push_back(
                    {position, discRadius,
                     dot(velocity, velocity) > 4 * kT ? Colour::force : Colour::first, 0.9F, i});
            }
            if (i == selected) {
                scene.arrows.push_back(
                    {position, velocity, side_ / 8 / speed_, Colour::velocity, symbols("v"), 0, i});
            }
        }
        scene.insets.push_back(histogramOf(gas_.velocities, kT, speed_));
        return scene;
    }

private:
    void step(const auto& findOverlaps, const auto& trace) {
        const double shift =
            std::clamp(goal_ - gas_.box.x, -pistonSpeed_ * dt_, pistonSpeed_ * dt_);
        gas_.box.x += shift;
        gas_.pistonVelocity = shift / dt_;
        // The pressure is a mean, which starts again whenever the piston has moved.
        if (shift != 0 || measured_ == 0) {
            gas_.wallImpulse = 0;
            measured_ = 0;
        }
        bodies::advance(gas_, dt_, findOverlaps, trace);
        measured_ += dt_;
        constexpr double shortestMean = 0.5;
        pressure_ = measured_ < shortestMean
                        ? noValue
                        : gas_.wallImpulse / measured_ / (2 * (room().x + room().y));
    }

    [[nodiscard]] Phase tell(GasEvent event, Entity subject, const State<Vec2>& before) const {
        const auto [position, velocity] = disc(static_cast<std::size_t>(subject));
        const Text outcome = velocity == before.velocity
                                 ? TR("lab", "No, so nothing changes.")
                                 : TR("lab", "Yes, and now v = %1 m/s.").with(velocity);
        const Text place = symbols("p = %1   v = %2").with(before.position, before.velocity);
        Phase phase;
        if (event == GasEvent::moved) {
            phase = phaseOf(*this, subject, "position", marker::gasMove, TR("lab", "Position"),
                            symbols("p′ = p + v · Δt"),
                            symbols("p′ = %1 + %2 · %3").with(before.position, velocity, dt_),
                            symbols("p′ = %1 m").with(position));
        } else if (event == GasEvent::collided) {
            phase =
                phaseOf(*this, subject, "collisions", marker::gasCollide, TR("lab", "Collisions"),
                        TR("lab", "Has it run into a neighbour?"), place, outcome);
        } else {
            phase = phaseOf(*this, subject, "walls", marker::gasWalls, TR("lab", "Walls"),
                            TR("lab", "Has it run into a wall?"), place, outcome);
        }
        phase.scene.closeUp = Box::around(position, 6 * discRadius);
        return phase;
    }

    /// The room for the discs' centres.
    [[nodiscard]] Vec2 room() const { return gas_.box - Vec2{2, 2} * discRadius; }
    [[nodiscard]] State<Vec2> disc(std::size_t index) const {
        return {gas_.positions[index], gas_.velocities[index]};
    }
    [[nodiscard]] double energy() const {
        double sum = 0;
        for (const Vec2 velocity : gas_.velocities) {
            sum += dot(velocity, velocity) / 2;
        }
        return sum;
    }

    double dt_;
    double speed_;
    double side_;
    double goal_ = 0;
    double pistonSpeed_ = 0;
    Gas gas_;
    double measured_ = 0;
    double pressure_ = noValue;
};

} // namespace

Scenario gas() {
    return {
        .id = "bodies/gas",
        .title = TR("lab", "Gas"),
        .summary = TR("lab", "Pressure and temperature from collisions."),
        .parameters =
            {real("piston", live, {1, {0.5, 1}}, "", TR("lab", "Piston"),
                  TR("lab", "Where the piston goes, as a share of the box's width.")),
             real("piston_speed", live, {0.4, {0.001, 2}}, "m/s", TR("lab", "Piston speed"),
                  TR("lab", "Pushing the piston in does work, which warms the gas.")),
             whole("count", setUp, {500, {1, 100'000}, Range{10, 5000}}, "", TR("lab", "Discs"),
                   TR("lab",
                      "How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.")),
             real("coverage", setUp, {0.08, {0.0005, 0.35}}, "", TR("lab", "Coverage"),
                  TR("lab",
                     "The share of the box that the discs cover. It sets the size of the box.")),
             real("speed", setUp, {1, {0.01, 5}}, "m/s", TR("lab", "Launch speed"),
                  TR("lab", "The speed at the start.")),
             timeStepParameter(0.01, 0.02)},
        .presets = {{TR("lab", "Nearly ideal"),
                     {{"coverage", 0.005}, {"count", 2000.0}, {"speed", 3.0}}},
                    {TR("lab", "Dense"), {{"coverage", 0.35}}},
                    {TR("lab", "Ten thousand"), {{"count", 10'000.0}, {"coverage", 0.2}}},
                    {TR("lab", "A hundred thousand"), {{"count", 100'000.0}, {"coverage", 0.2}}}},
        .quantities = {quantity("energy", TR("lab", "Energy, N kT"), "J"),
                       quantity("pressure", TR("lab", "Pressure"), "N/m"),
                       quantity("area", TR("lab", "Area"), "m²"),
                       quantity("temperature", TR("lab", "Temperature, kT"), "J"),
                       quantity("pressure_area", TR("lab", "Pressure × area"), "J"),
                       quantity("collisions", TR("count", "Collisions"))},
        .entityName = TR("lab", "Disc %1"),
        .entityQuantities = planeQuantities(),
        .vectors = {motionKinds({}).front()},
        .draggable = true,
        .usesChance = true,
        .plot = {"energy", "pressure_area"},
        .start = startModel<GasBox>,
    };
}

} // namespace simcore::bodies
