// Shallow water in a tank. The rule and Stoker's solution are in shallows.h.
#include "engine/declare.h"
#include "engine/model.h"
#include "engine/portable_math.h"
#include "engine/shapes.h"
#include "markers.h"
#include "waves/shallows.h"

namespace simcore::waves {
namespace {

enum class Start : std::uint8_t { bump, beach, dam };

double hump(double distance, double width) {
    return portable::exp(-distance * distance / (width * width));
}

class Water final : public ModelOf<Water> {
public:
    explicit Water(const Settings& settings)
        : dt_(settings.real("dt")), length_(settings.real("length")),
          depth_(settings.real("depth")), start_(settings.choice<Start>("start")),
          dam_(depth_ * (1 + settings.real("bump")), depth_ * settings.real("downstream"),
               settings.real("gravity")) {
        tank_ = {.dx = length_ / settings.real("cells"), .gravity = settings.real("gravity")};
        for (std::size_t i = 0; i < static_cast<std::size_t>(settings.integer("cells")); ++i) {
            const double x = placeOf(i) / length_;
            const double bed =
                start_ == Start::beach
                    ? depth_ * (std::max(0.0, x - 0.5) * 3.2 + 0.3 * hump(x - 0.4, 0.04))
                    : 0;
            const double level =
                start_ == Start::dam
                    ? dam_.depthAt(placeOf(i) - length_ / 2, 0)
                    : depth_ * (1 + settings.real("bump") *
                                        hump(x - (start_ == Start::bump ? 0.5 : 0.12), 0.06));
            tank_.bed.push_back(bed);
            tank_.columns.push_back({std::max(0.0, level - bed), 0});
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.tank_, self.steps_, self.disturbed_); }

    void configure(const Settings& settings) override {
        showsExact_ = settings.isOn("show_exact");
        probe_ = std::min(tank_.bed.size() - 1,
                          static_cast<std::size_t>(settings.real("probe") *
                                                   static_cast<double>(tank_.bed.size())));
    }

    void advance(const Dice& /*dice*/) override {
        waves::advance(tank_, dt_, noTrace);
        ++steps_;
    }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const Water before = *this;
        Explanation story{entity.value_or(static_cast<Entity>(probe_))};
        const auto subject = static_cast<std::size_t>(story.entity);
        const auto narrate = [&](std::size_t i, const Flux& in, const Flux& out, double dt) {
            if (i == subject && story.phases.empty()) {
                story.phases = before.tellFluxes(story.entity, in, out, dt, tank_.columns[i]);
            }
        };
        const int parts = waves::advance(tank_, dt_, narrate);
        ++steps_;
        story.phases.push_back(
            phaseOf(*this, story.entity, "rest", marker::waterParts, TR("lab", "Rest of the step"),
                    TR("lab", "Repeat until the step is used up."),
                    TR("lab", "Parts of this step: %1").with(parts),
                    symbols("h = %1 m   u = %2 m/s")
                        .with(tank_.columns[subject].depth, tank_.columns[subject].velocity())));
        return story;
    }

    void paint(const Paint& stroke) override {
        for (std::size_t i = 0; i < tank_.columns.size(); ++i) {
            const double room = std::clamp(stroke.to.y, 0.0, 2.5 * depth_) - levelOf(i);
            tank_.columns[i].depth +=
                std::max(0.0, room) * hump(placeOf(i) - stroke.to.x, length_ / 30);
        }
        disturbed_ = true;
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(tank_.columns.size());
    }
    [[nodiscard]] Values quantitiesOf(std::size_t i) const override {
        return {placeOf(i), tank_.columns[i].depth, tank_.columns[i].velocity()};
    }

    [[nodiscard]] Values quantities() const override {
        double volume = 0;
        double fastest = 0;
        double error = hasExact() ? 0 : noValue;
        for (std::size_t i = 0; i < tank_.columns.size(); ++i) {
            volume += tank_.columns[i].depth * tank_.dx;
            fastest = std::max(fastest, std::abs(tank_.columns[i].velocity()));
            error +=
                hasExact() ? std::abs(tank_.columns[i].depth - exactAt(i)) * tank_.dx / length_ : 0;
        }
        return {levelOf(probe_), volume, fastest, std::sqrt(tank_.gravity * depth_), error};
    }

    [[nodiscard]] std::vector<Vec3> outline() const override {
        std::vector<Vec3> surface;
        surface.reserve(tank_.columns.size());
        for (std::size_t i = 0; i < tank_.columns.size(); ++i) {
            surface.emplace_back(placeOf(i), levelOf(i));
        }
        return surface;
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        std::vector<double> depths;
        std::vector<double> velocities;
        for (const Column& column : tank_.columns) {
            depths.push_back(column.depth);
            velocities.push_back(column.velocity());
        }
        return {{"depths", depths}, {"velocities", velocities}, {"bed", tank_.bed}};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        const Box world{{}, {length_, 2.1 * depth_}};
        Scene scene{
            .bounds = world, .world = world, .yUp = true, .stretched = true, .unit = symbols("m")};
        Area water{.colour = Colour::water, .opacity = 0.45F};
        Area bed{.colour = Colour::sand};
        Line surface{.colour = Colour::water, .width = 2.5};
        Line exact{.colour = Colour::second, .stroke = Stroke::dashed};
        const std::size_t stride = tank_.columns.size() / 24 + 1;
        for (std::size_t i = 0; i < tank_.columns.size(); ++i) {
            const auto entity = static_cast<Entity>(i);
            const Vec2 top{placeOf(i), levelOf(i)};
            const bool wet = tank_.columns[i].depth > depth_ / 500;
            water.top.push_back(top);
            bed.top.push_back({top.x, tank_.bed[i]});
            surface.points.emplace_back(wet ? top.x : noValue, top.y);
            exact.points.emplace_back(showsExact_ && hasExact() ? top.x : noValue, exactAt(i));
            scene.discs.push_back(
                {top, 0, entity == selected ? Colour::water : Colour::none, 1, entity});
            if (wet && (i % stride == stride / 2 || entity == selected)) {
                scene.arrows.push_back({{top.x, (top.y + tank_.bed[i]) / 2},
                                        {tank_.columns[i].velocity(), 0},
                                        length_ / 9 / std::sqrt(tank_.gravity * depth_),
                                        Colour::velocity,
                                        entity == selected ? symbols("u") : Text(),
                                        0,
                                        entity});
            }
        }
        scene.areas = {water, bed};
        scene.lines = {surface,
                       exact,
                       {{{0, world.high.y}, {0, 0}, {length_, 0}, world.high}, Colour::ink, 3},
                       {{{placeOf(probe_), tank_.bed[probe_]}, {placeOf(probe_), 1.95 * depth_}},
                        Colour::muted,
                        1.5,
                        Stroke::dashed}};
        scene.handles.push_back(
            {{placeOf(probe_), 1.95 * depth_},
             [length = length_](Vec2 to) -> Changes { return {{"probe", to.x / length}}; }});
        return scene;
    }

private:
    [[nodiscard]] std::vector<Phase> tellFluxes(Entity subject, const Flux& in, const Flux& out,
                                                double dt, Column after) const {
        const auto i = static_cast<std::size_t>(subject);
        const auto depthNear = [&](std::size_t k) {
            return tank_.columns[k < tank_.columns.size() ? k : i].depth;
        };
        Phase fluxes = phaseOf(*this, subject, "fluxes", marker::waterFlux, TR("lab", "Fluxes"),
                               symbols("F = (h₁u₁ + h₂u₂)/2 − s · (h₂ − h₁)/2"),
                               symbols("h = %1 | %2 | %3   u = %4")
                                   .with(depthNear(i - 1), depthNear(i), depthNear(i + 1),
                                         tank_.columns[i].velocity()),
                               symbols("F₋ = %1 m²/s   F₊ = %2 m²/s").with(in.water, out.water));
        Water moved = *this;
        moved.tank_.columns[i] = after;
        return {std::move(fluxes),
                phaseOf(moved, subject, "balance", marker::waterBalance, TR("lab", "Balance"),
                        symbols("h′ = h − (F₊ − F₋) · Δt/Δx"),
                        symbols("h′ = %1 − (%2 − %3) · %4/%5")
                            .with(depthNear(i), out.water, in.water, dt, tank_.dx),
                        symbols("h′ = %1 m").with(after.depth))};
    }

    [[nodiscard]] double placeOf(std::size_t i) const {
        return (static_cast<double>(i) + 0.5) * tank_.dx;
    }
    [[nodiscard]] double levelOf(std::size_t i) const {
        return tank_.bed[i] + tank_.columns[i].depth;
    }
    [[nodiscard]] double time() const { return static_cast<double>(steps_) * dt_; }
    [[nodiscard]] double exactAt(std::size_t i) const {
        return dam_.depthAt(placeOf(i) - length_ / 2, time());
    }
    /// Stoker's solution knows no walls, so it ends when the first wave reaches one.
    [[nodiscard]] bool hasExact() const {
        return start_ == Start::dam && !disturbed_ &&
               std::max(dam_.fanSpeed(), dam_.boreSpeed()) * time() < length_ / 2;
    }

    double dt_;
    double length_;
    double depth_;
    Start start_;
    DamBreak dam_;
    bool showsExact_ = true;
    std::size_t probe_ = 0;
    Tank tank_;
    std::int64_t steps_ = 0;
    bool disturbed_ = false;
};

} // namespace

Scenario water() {
    const Text beach = TR("lab", "Beach");
    const Text dam = TR("lab", "Dam break");
    return {
        .id = "waves/water",
        .title = TR("lab", "Shallow water"),
        .summary = TR("lab", "A bump, a beach and a dam break."),
        .parameters =
            {real("probe", live, {0.7, {0, 1}}, "", TR("lab", "Probe"),
                  TR("lab", "Where the height is measured, as a share of the length.")),
             exactParameter(),
             choice("start", setUp, "bump",
                    {{"bump", TR("lab", "Bump")}, {"beach", beach}, {"dam", dam}},
                    TR("lab", "Tank"),
                    TR("lab", "The shape of the bed and of the water at the start.")),
             real("depth", setUp, {0.4, {0.01, 2}}, "m", TR("lab", "Depth"),
                  TR("lab", "Small waves travel at √(gravity × depth).")),
             real("bump", setUp, {0.5, {0, 1}}, "", TR("height", "Bump"),
                  TR("lab", "How far the water is raised at the start, as a share of the depth.")),
             real("downstream", setUp, {0.3, {0.001, 1}}, "", TR("lab", "Below the dam"),
                  TR("lab", "The depth on the low side of the dam, as a share of the depth.")),
             real("length", setUp, {12, {2, 1000}, Range{2, 40}}, "m", TR("lab", "Length"),
                  TR("lab", "The length of the tank.")),
             gravityParameter(setUp),
             whole("cells", setUp, {600, {10, 4000}, Range{50, 2000}}, "", TR("lab", "Cells"),
                   TR("lab", "More cells follow finer detail, and need shorter steps.")),
             timeStepParameter(0.01, 0.05)},
        .presets = {{beach, {{"start", "beach"}}},
                    {dam, {{"start", "dam"}, {"length", 24.0}}},
                    {TR("lab", "Lake at rest"), {{"start", "beach"}, {"bump", 0.0}}}},
        .quantities = {quantity("probe_height", TR("lab", "Height at the probe"), "m"),
                       quantity("volume", TR("lab", "Volume per metre of width"), "m²"),
                       quantity("top_speed", TR("lab", "Highest speed"), "m/s"),
                       quantity("wave_speed", TR("lab", "Wave speed from theory"), "m/s"),
                       errorQuantity()},
        .entityName = TR("lab", "Cell %1"),
        .entityQuantities = {coordinate("x", "m"), coordinate("h", "m"), coordinate("u", "m/s")},
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
        .brushes = {{TR("lab", "Add water"), Brush::Kind::stamp}},
        .plot = {"probe_height"},
        .start = startModel<Water>,
    };
}

} // namespace simcore::waves
