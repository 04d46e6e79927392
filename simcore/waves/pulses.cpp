// The scenario waves/pulses. Its rule is in pulse.h.
#include "engine/model.h"
#include "engine/trace.h"
#include "engine/units.h"
#include "waves/narrator.h"
#include "waves/picture.h"

#include <algorithm>
#include <array>

namespace simcore::waves {
namespace {

// With the longest time step, a pulse still can't cross the whole string in one step.
constexpr double topSpeed = 10;

std::string nameFor(const std::string& name, std::size_t pulse) {
    return name + "_" + std::to_string(pulse + 1);
}

class Pulses final : public ModelOf<Pulses> {
public:
    explicit Pulses(const Settings& settings) : dt_(settings.real("dt")) {
        for (std::size_t i = 0; i < pulses_.size(); ++i) {
            pulses_.at(i) = {settings.real(nameFor("position", i)),
                             settings.real(nameFor("speed", i))};
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.pulses_[0], self.pulses_[1]); }

    void configure(const Settings& settings) override {
        cells_ = static_cast<std::size_t>(settings.integer("cells"));
        for (std::size_t i = 0; i < pulses_.size(); ++i) {
            pulses_.at(i).wavelength = settings.real(nameFor("wavelength", i));
            pulses_.at(i).height = settings.real(nameFor("height", i));
        }
    }

    void advance(const Dice& /*dice*/) override {
        for (Pulse& pulse : pulses_) {
            waves::advance(pulse, dt_, noTrace);
        }
    }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        waves::advance(pulses_.at(1 - subject), dt_, noTrace);
        return {entity.value_or(0), waves::advanceExplained(pulses_, subject, dt_, cells_)};
    }

    void drag(const Drag& drag) override {
        Pulse& pulse = pulses_.at(static_cast<std::size_t>(drag.entity));
        pulse.x = std::clamp(drag.position.x, 0.0, 1.0);
        if (drag.velocity) {
            pulse.speed = std::clamp(drag.velocity->x, -topSpeed, topSpeed);
        }
    }

    [[nodiscard]] double timeStep() const override { return dt_; }

    [[nodiscard]] Values quantities() const override {
        return {pulses_[0].x, pulses_[1].x, std::ranges::max(heights()),
                static_cast<double>(pulses_[0].reflections + pulses_[1].reflections)};
    }

    [[nodiscard]] Entity entityCount() const override { return 2; }
    [[nodiscard]] Values quantitiesOf(std::size_t pulse) const override {
        return valuesOf(pulses_.at(pulse));
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t index) const override {
        const Pulse& pulse = pulses_.at(index);
        return Vec3{pulse.x, heightOf(pulse, pulse.x)};
    }
    [[nodiscard]] std::vector<Vec3> outline() const override { return curveOf(heights()); }
    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        return pictureOf(pulses_, cells_);
    }
    [[nodiscard]] std::optional<std::string> textLine() const override {
        return textLineOf(heights());
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        const Records pulses{{{"x"}, {"speed"}},
                             {pulses_[0].x, pulses_[0].speed, pulses_[1].x, pulses_[1].speed}};
        return {{"pulses", pulses}, {"heights", heights()}};
    }

private:
    [[nodiscard]] std::vector<double> heights() const { return heightField(pulses_, cells_); }

    double dt_;
    std::size_t cells_ = 1;
    std::array<Pulse, 2> pulses_;
};

std::vector<Parameter> parameters() {
    std::vector<Parameter> list;
    const auto addPulse = [&](std::size_t i, const Pulse& pulse) {
        list.push_back(
            {.name = nameFor("position", i),
             .defaultValue = pulse.x,
             .range = {0, 1},
             .label = TR("waves", "Position %1").with(i + 1),
             .help = TR("waves", "Where the pulse's peak starts, between the ends at 0 and 1.")});
        list.push_back(
            {.name = nameFor("speed", i),
             .defaultValue = pulse.speed,
             .range = {-topSpeed, topSpeed},
             .slider = Range{-2, 2},
             .unit = units::perSecond(),
             .label = TR("waves", "Velocity %1").with(i + 1),
             .help =
                 TR("waves", "The pulse's velocity at the start. A negative one points left.")});
        // A longer pulse could overhang both ends, and would have to be folded twice.
        list.push_back(
            {.name = nameFor("wavelength", i),
             .timing = Timing::live,
             .defaultValue = pulse.wavelength,
             .range = {0.01, 4},
             .slider = Range{0.1, 2},
             .label = TR("waves", "Wavelength %1").with(i + 1),
             .help = TR("waves", "The pulse reaches a quarter of this to each side of its peak.")});
        list.push_back(
            {.name = nameFor("height", i),
             .timing = Timing::live,
             .defaultValue = pulse.height,
             .range = {0, 10},
             .slider = Range{0, 1},
             .label = TR("waves", "Height %1").with(i + 1),
             .help = TR("waves", "The height of the pulse's peak, away from the ends.")});
    };
    addPulse(0, {.x = 0, .speed = 1, .wavelength = 0.8, .height = 0.5});
    addPulse(1, {.x = 1, .speed = -0.5, .wavelength = 1.2, .height = 0.4});
    list.push_back({.name = "dt",
                    .defaultValue = 0.01,
                    .range = {0.001, 0.1},
                    .unit = units::seconds(),
                    .label = TR("waves", "Time step"),
                    .help = TR("waves", "How much time passes in one step.")});
    list.push_back({.name = "cells",
                    .type = ParameterType::integer,
                    .timing = Timing::live,
                    .defaultValue = 80.0,
                    .range = {1, 4096},
                    .slider = Range{10, 200},
                    .label = TR("waves", "Cells"),
                    .help = TR("waves", "The number of samples in the height field.")});
    return list;
}

} // namespace

Scenario pulses() {
    const Quantity reflections{"reflections", TR("waves", "Reflections"), {}};
    return {
        .id = "waves/pulses",
        .title = TR("waves", "Two pulses"),
        .summary = TR("waves", "Pulses add up, pass and reflect."),
        .parameters = parameters(),
        .quantities = {{"x_1", TR("waves", "Position %1").with(1), {}},
                       {"x_2", TR("waves", "Position %1").with(2), {}},
                       {"peak", TR("waves", "Highest sample"), {}},
                       reflections},
        .entityName = TR("waves", "Pulse %1"),
        .entityQuantities = {{"x", symbols("x"), {}},
                             {"speed", TR("waves", "Velocity"), units::perSecond()},
                             reflections},
        .vectors = {{TR("waves", "Velocity"), units::perSecond(), true}},
        .draggable = true,
        .plot = {"x_1", "x_2", "peak"},
        .bounceCounter = reflections.name,
        .start = [](const Settings& settings,
                    Seed /*seed*/) { return std::make_unique<Pulses>(settings); },
    };
}

} // namespace simcore::waves
