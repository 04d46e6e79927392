// A flake that moves with a changing wind, followed with steps of dt, 2 dt and 4 dt.
// It sinks at 1 m/s from a height of 8 m, so the picture's y axis is also a clock.
#include "engine/declare.h"
#include "engine/model.h"
#include "engine/portable_math.h"
#include "engine/shapes.h"
#include "markers.h"

#include <algorithm>
#include <array>

namespace simcore::snow {
namespace {

constexpr double duration = 8;

struct Breeze {
    double mean = 0;
    double gust = 0;
    double omega = 1;

    [[nodiscard]] double speedAt(double t) const { return mean + gust * portable::sin(omega * t); }
    /// The area under the speed from 0 to t.
    [[nodiscard]] double exactAt(double t) const {
        return mean * t + gust / omega * (1 - portable::cos(omega * t));
    }
};

struct Track {
    double x = 0;
    double t = 0;
    double largestError = 0;

    [[nodiscard]] Vec2 place() const { return {x, duration - t}; }
    static void fields(auto& self, auto& visit) { visit(self.x, self.t, self.largestError); }
};

void follow(Track& flake, const Breeze& wind, double dt, auto& trace) {
    // [breezeLook] Read the wind once, at the start of the step.
    const double v = wind.speedAt(flake.t);
    trace(v);

    // [breezeMove] Pretend that it stays the same. The
    // rectangle v × dt stands in for the area under the curve.
    flake.x += v * dt;
    flake.t += dt;

    // [breezeError] What the rectangles have missed so far.
    const double error = std::abs(flake.x - wind.exactAt(flake.t));
    flake.largestError = std::max(flake.largestError, error);
}

class TimeStep final : public ModelOf<TimeStep> {
public:
    explicit TimeStep(const Settings& settings)
        : dt_(settings.real("dt")), wind_{settings.real("wind"), settings.real("gust"),
                                          360 * portable::degree / settings.real("period")} {}

    static void fields(auto& self, auto& visit) {
        visit(self.tracks_[0], self.tracks_[1], self.tracks_[2], self.steps_);
    }

    void configure(const Settings& /*settings*/) override {}

    void advance(const Dice& /*dice*/) override { step(0, noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const TimeStep before = *this;
        const Entity subject = entity.value_or(0);
        const auto index = static_cast<std::size_t>(subject);
        std::optional<double> speed;
        step(index, [&speed](double v) { speed = v; });
        const Track& old = before.tracks_.at(index);
        const Track& now = tracks_.at(index);
        Explanation story{subject};
        if (speed) {
            story.phases = {phaseOf(before, subject, "wind", marker::breezeLook, TR("lab", "Wind"),
                                    symbols("v = w + g · sin ωt"),
                                    symbols("v = %1 + %2 · sin(%3 · %4)")
                                        .with(wind_.mean, wind_.gust, wind_.omega, old.t),
                                    symbols("v = %1 m/s").with(*speed)),
                            phaseOf(*this, subject, "position", marker::breezeMove,
                                    TR("lab", "Position"), symbols("x′ = x + v · Δt"),
                                    symbols("x′ = %1 + %2 · %3").with(old.x, *speed, spanOf(index)),
                                    symbols("x′ = %1 m").with(now.x))};
            story.phases.back().scene.arrows.push_back(
                {old.place(), {now.x - old.x, 0}, 1, Colour::velocity, symbols("v · Δt")});
        }
        story.phases.push_back(phaseOf(*this, subject, "error", marker::breezeError,
                                       TR("lab", "Error"), TR("lab", "error = |x − exact x|"),
                                       symbols("|%1 − %2|").with(now.x, wind_.exactAt(now.t)),
                                       symbols("%1 m").with(errorOf(now))));
        return story;
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] Entity entityCount() const override { return 3; }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        return tracks_.at(index).place();
    }
    [[nodiscard]] Values quantitiesOf(std::size_t index) const override {
        return {spanOf(index), tracks_.at(index).x, errorOf(tracks_.at(index))};
    }
    [[nodiscard]] Values quantities() const override {
        return {tracks_[0].x,
                wind_.exactAt(tracks_[0].t),
                errorOf(tracks_[0]),
                tracks_[0].largestError,
                tracks_[1].largestError,
                tracks_[2].largestError};
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        Records flakes{{{"dt"}, {"t"}, {"x"}}};
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            flakes.values.insert(flakes.values.end(),
                                 {spanOf(i), tracks_.at(i).t, tracks_.at(i).x});
        }
        return {{"flakes", flakes}};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        const double swing = 2 * wind_.gust / wind_.omega;
        Scene scene =
            labScene({{std::min(0.0, wind_.mean * duration) - 1.5, 0},
                      {std::max(0.0, wind_.mean * duration) + swing + 1.5, duration + 0.6}});
        scene.night = true;
        const double top = std::abs(wind_.mean) + wind_.gust + 0.2;
        Inset speeds = diagram(TR("lab", "Wind speed against time"), {{0, -top}, {duration, top}});
        Line exact{.colour = Colour::second, .stroke = Stroke::dashed};
        Line curve{.colour = Colour::second};
        for (int i = 0; i <= 200; ++i) {
            const double t = duration * i / 200;
            exact.points.emplace_back(wind_.exactAt(t), duration - t);
            curve.points.emplace_back(t, wind_.speedAt(t));
        }
        scene.lines.push_back(exact);
        speeds.scene.lines.push_back(curve);

        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const Colour colour = colourNumber(i == 0 ? 0 : i + 1);
            Line path{{Track().place()}, colour};
            for (Track past; past.t < tracks_.at(i).t; path.points.emplace_back(past.place())) {
                if (static_cast<Entity>(i) == std::max(selected, 0)) {
                    speeds.scene.areas.push_back(
                        block({{past.t, 0}, {past.t + spanOf(i) * 0.93, wind_.speedAt(past.t)}},
                              colour, 0.5F));
                }
                follow(past, wind_, spanOf(i), noTrace);
            }
            scene.lines.push_back(path);
            scene.discs.push_back({tracks_.at(i).place(), 0.13, colour, 1, static_cast<Entity>(i)});
            scene.labels.push_back(
                {{scene.world->high.x - 1.4, duration - 0.65 * static_cast<double>(i)},
                 symbols("Δt = %1 s").with(spanOf(i)),
                 colour});
        }
        scene.insets.push_back(speeds);
        scene.arrows.push_back({{0, duration + 0.35}, {wind_.mean, 0}, 2, Colour::velocity});
        scene.handles.push_back({{2 * wind_.mean, duration + 0.35},
                                 [](Vec2 tip) -> Changes { return {{"wind", tip.x / 2}}; }});
        return scene;
    }

private:
    // The coarser flakes wait until a whole step of theirs has passed.
    void step(std::size_t subject, const auto& trace) {
        ++steps_;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const auto traceSubject = [&](double v) {
                if (i == subject) {
                    trace(v);
                }
            };
            if (steps_ % (1U << i) == 0 && tracks_.at(i).t + spanOf(i) < duration + 1e-9) {
                follow(tracks_.at(i), wind_, spanOf(i), traceSubject);
            }
        }
    }

    [[nodiscard]] double spanOf(std::size_t track) const { return dt_ * (1U << track); }
    [[nodiscard]] double errorOf(const Track& track) const {
        return std::abs(track.x - wind_.exactAt(track.t));
    }

    double dt_;
    Breeze wind_;
    std::array<Track, 3> tracks_;
    std::int64_t steps_ = 0;
};

} // namespace

Scenario timestep() {
    Parameter dt = timeStepParameter(0.2, 2);
    dt.range.min = 0.001;
    dt.slider = {0.01, 0.5};
    const auto largest = [](const char* name, const char* span) {
        return quantity(name, TR("lab", "Largest error with %1").with(symbols(span)), "m");
    };
    return {
        .id = "snow/timestep",
        .title = TR("lab", "The size of a step"),
        .summary = TR("lab", "Half the time step, half the error."),
        .parameters = {dt,
                       real("wind", setUp, {0.5, {-2, 2}}, "m/s", TR("lab", "Wind"),
                            TR("lab", "The mean speed of the wind.")),
                       real("gust", setUp, {2, {0, 5}}, "m/s", TR("lab", "Gusts"),
                            TR("lab", "How far the wind's speed swings about its mean.")),
                       real("period", setUp, {4, {0.5, 16}}, "s", TR("lab", "Period"),
                            TR("lab", "The time from one gust to the next."))},
        .presets = {{TR("lab", "Fine steps"), {{"dt", 0.02}}},
                    {TR("lab", "Steady wind"), {{"gust", 0.0}}},
                    {TR("lab", "Steps that miss the gusts"), {{"dt", 0.5}, {"period", 2.0}}}},
        .quantities = {coordinate("x", "m"), quantity("exact", TR("lab", "Exact solution"), "m"),
                       errorQuantity(), largest("max_error", "Δt"), largest("max_error_2", "2Δt"),
                       largest("max_error_4", "4Δt")},
        .entityName = TR("lab", "Flake %1"),
        .entityQuantities = {quantity("dt", TR("lab", "Time step"), "s"), coordinate("x", "m"),
                             errorQuantity()},
        .plot = {"max_error", "max_error_2", "max_error_4"},
        .start = startModel<TimeStep>,
    };
}

} // namespace simcore::snow
