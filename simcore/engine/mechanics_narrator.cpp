// Tells what an integrator did in a step, phase by phase.
#include "engine/mechanics.h"
#include "markers.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace simcore {
namespace {

// A term has the colour of its arrow. What a phase starts from is grey.
constexpr Colour ofOld = Colour::muted;
constexpr Colour ofVelocity = Colour::velocity;
constexpr Colour ofAcceleration = Colour::acceleration;

/// A term of a formula: in symbols, and with this step's numbers.
struct Summand {
    const char* symbol;
    Text numbers;
    Vec3 value;
    Colour colour;
    const char* label = symbol; ///< Of its arrow.
};

/// Turns the entries of a log into phases.
class IntegratorNarrator {
public:
    IntegratorNarrator(const StepLog& log, const Notation& notation, const ModelMaker& place)
        : log_(&log), notation_(notation), place_(&place), start_(log.entries().front()) {}

    [[nodiscard]] Phase forces(const ForceLaw& law) const {
        Text sum;
        std::vector<Arrow> parts;
        for (const auto& [label, value] : law.forces) {
            const Colour colour = forceColour(parts.size());
            const Vec3 force =
                notation_.dimensions == 1 ? Vec3{dot(value, notation_.axis), 0} : value;
            sum = plus(sum, notation_.show(force).in(colour));
            parts.push_back({.value = value, .colour = colour, .label = label});
        }
        const Text numbers =
            !law.substituted.empty() ? law.substituted : symbols("(%1) / %2").with(sum, law.mass);
        const Text a = term(ofAcceleration, "a");
        Phase phase =
            make("forces", law.marker, TR("lab", "Forces"), start_,
                 symbols("%1 = %2").with(a, law.formula), symbols("%1 = %2").with(a, numbers),
                 result("a", start_.acceleration, 2).in(ofAcceleration));
        addSum(phase.scene, start_, parts,
               {.value = inScene(start_.acceleration) * law.mass,
                .colour = ofAcceleration,
                .label = parts.empty() ? symbols("a") : TR("lab", "Net force")});
        return phase;
    }

    [[nodiscard]] Phase stage(const StepLog::Entry& now) const {
        const Text a = notation_.show(start_.acceleration);
        const double dt = log_->dt();
        const auto overStep = [&](const char* symbol, Vec3 rate, Colour colour) {
            return Summand{symbol, symbols("%1 · %2").with(notation_.show(rate), dt), rate * dt,
                           colour};
        };
        const Summand glide = overStep("v · Δt", start_.state.velocity, ofVelocity);
        const Vec3 shift = now.state.position - start_.state.position;
        const Vec3 gain = now.state.velocity - start_.state.velocity;
        switch (now.stage) {
        case Stage::eulerPosition:
            return position(marker::eulerPosition, now, {glide});
        case Stage::semiPosition:
            return position(marker::semiPosition, now,
                            {overStep("v′ · Δt", now.state.velocity, ofVelocity)});
        case Stage::verletPosition:
            return position(marker::verletPosition, now,
                            {glide,
                             {"a · Δt²/2", symbols("%1 · %2²/2").with(a, dt),
                              start_.acceleration * (dt * dt / 2), ofAcceleration}});
        case Stage::meanPosition:
            return position(marker::meanPosition, now,
                            {{"(v + 2v₂ + 2v₃ + v₄) · Δt/6", mean(true), shift, ofVelocity, "Δp"}});
        case Stage::eulerVelocity:
        case Stage::semiVelocity:
            return velocity(now.stage == Stage::eulerVelocity ? marker::eulerVelocity
                                                              : marker::semiVelocity,
                            now, overStep("a · Δt", start_.acceleration, ofAcceleration));
        case Stage::verletVelocity:
            return velocity(
                marker::verletVelocity, now,
                {"(a + a₂) · Δt/2",
                 symbols("(%1 + %2) · %3/2").with(a, notation_.show(now.acceleration), dt), gain,
                 ofAcceleration, "Δv"});
        case Stage::meanVelocity:
            return velocity(
                marker::meanVelocity, now,
                {"(a + 2a₂ + 2a₃ + a₄) · Δt/6", mean(false), gain, ofAcceleration, "Δv"});
        case Stage::verletForce:
            return trial("trial_2", marker::verletForce, now, "a₂", "a(p′; v + a · Δt)");
        case Stage::secondSlope:
            return trial("trial_2", marker::secondSlope, now, "a₂",
                         "a(p + v · Δt/2; v + a · Δt/2)");
        case Stage::thirdSlope:
            return trial("trial_3", marker::thirdSlope, now, "a₃",
                         "a(p + v₂ · Δt/2; v + a₂ · Δt/2)");
        case Stage::fourthSlope:
        case Stage::began:
            break;
        }
        return trial("trial_4", marker::fourthSlope, now, "a₄", "a(p + v₃ · Δt; v + a₃ · Δt)");
    }

    /// The adaptive method's check of its first sub-step.
    [[nodiscard]] Phase errorCheck() const {
        const auto& [error, state] = log_->subSteps().front();
        const Text outcome =
            error.shareOfTolerance() <= 1
                ? TR("lab", "The error is %1 of the tolerance, so this sub-step is kept.")
                : TR("lab", "The error is %1 times the tolerance, but no tries are left.");
        Phase phase = make("error", marker::adaptiveError, TR("lab", "Error"), {.state = state},
                           symbols("(|v′ − v₄| / ε₁ + |a′ − a₄| / ε₂) · Δt/6 ≤ 1 ?"),
                           symbols("(%1 / %2 + %3 / %4) · %5/6")
                               .with(error.velocityGap, error.positionTolerance,
                                     error.accelerationGap, error.velocityTolerance, error.length),
                           outcome.with(error.shareOfTolerance()));
        phase.scene.closeUp = surroundingsOf(placeOf({.state = state}), phase.scene);
        return phase;
    }

    /// The adaptive method's way through the whole step, with a dot after each sub-step.
    [[nodiscard]] Phase subSteps() const {
        const std::vector<StepLog::SubStepEnd>& all = log_->subSteps();
        const auto [shortest, longest] = std::ranges::minmax(
            all | std::views::transform([](const auto& each) { return each.error.length; }));
        const State<Vec3> end = log_->end();
        Phase phase = make(
            "sub_steps", marker::adaptiveSubSteps.taking({true}), TR("lab", "Sub-steps"),
            {.state = end},
            TR("lab", "Repeat until the step is used up, each time as far as the error allows."),
            all.size() == 1 ? TR("lab", "One sub-step of %1 s was enough.").with(longest)
                            : TR("lab", "Sub-steps: %1, from %2 s to %3 s long.")
                                  .with(all.size(), shortest, longest),
            symbols("%1   %2").with(result("p′", end.position, 0), result("v′", end.velocity, 1)));

        // Of very many sub-steps, only some are drawn.
        constexpr std::size_t mostDots = 64;
        const std::size_t stride = 1 + (all.size() - 1) / mostDots;
        Line path{{placeOf(start_)}, Colour::velocity};
        for (std::size_t i = (all.size() - 1) % stride; i < all.size(); i += stride) {
            path.points.push_back(placeOf({.state = all[i].state}));
            phase.scene.discs.push_back({.centre = path.points.back(), .colour = ofVelocity});
        }
        double reach = 0;
        const Vec3 middle = (path.points.front() + path.points.back()) * 0.5;
        for (const Vec3 point : path.points) {
            reach = std::max(reach, length(point - middle));
        }
        phase.scene.closeUp = reach > 0 ? Box::around(middle.flat(), 1.5 * reach)
                                        : surroundingsOf(middle, phase.scene);
        phase.scene.lines.push_back(path);
        return phase;
    }

private:
    [[nodiscard]] Phase make(const char* name, const Marker& marker, const Text& title,
                             const StepLog::Entry& now, const Text& formula,
                             const Text& substituted, const Text& outcome) const {
        Phase phase = phaseOf(*(*place_)(now.state), log_->subject(), name, marker, title, formula,
                              substituted, outcome);
        phase.scene.arrows.clear();
        return phase;
    }

    [[nodiscard]] Text result(const char* name, Vec3 value, std::size_t derivative) const {
        constexpr std::array ofLength{"m", "m/s", "m/s²"};
        constexpr std::array ofAngle{"rad", "rad/s", "rad/s²"};
        return symbols("%1 = %2 %3")
            .with(symbols(name), notation_.show(value),
                  symbols((notation_.angles ? ofAngle : ofLength).at(derivative)));
    }

    [[nodiscard]] Text mean(bool ofVelocities) const {
        const auto slope = [&](std::size_t i) {
            const StepLog::Entry& entry = log_->entries()[i];
            return notation_.show(ofVelocities ? entry.state.velocity : entry.acceleration);
        };
        return symbols("(%1 + 2 · %2 + 2 · %3 + %4) · %5/6")
            .with(slope(0), slope(1), slope(2), slope(3), log_->dt());
    }

    /// The arrow of a change in the coordinates, or of a rate of change.
    [[nodiscard]] Vec3 inScene(Vec3 value) const {
        if (!notation_.angles) {
            return notation_.dimensions == 1 ? notation_.axis * value.x : value;
        }
        if (length(value) == 0) {
            return {};
        }
        // Turn by a tiny angle, and see where the body goes.
        const double share = 1e-6 / length(value);
        const Vec3 turned = placeOf({.state = {start_.state.position + value * share}});
        return (turned - placeOf(start_)) * (1 / share);
    }

    void addSum(Scene& scene, const StepLog::Entry& at, const std::vector<Arrow>& parts,
                Arrow sum) const {
        double longest = length(sum.value);
        for (const Arrow& part : parts) {
            longest = std::max(longest, length(part.value));
        }
        sum.from = placeOf(at);
        sum.scale = longest > 0 ? scene.bounds.size().y / 5 / longest : 0;
        addTipToTail(scene, parts, sum);
    }

    [[nodiscard]] Vec3 placeOf(const StepLog::Entry& entry) const {
        return (*place_)(entry.state)
            ->positionOf(static_cast<std::size_t>(log_->subject()))
            .value_or(Vec3());
    }

    [[nodiscard]] Arrow arrowOf(const Summand& summand) const {
        return {.value = inScene(summand.value),
                .colour = summand.colour,
                .label = symbols(summand.label)};
    }

    [[nodiscard]] Phase position(const Marker& marker, const StepLog::Entry& now,
                                 const std::vector<Summand>& shifts) const {
        Text formula = symbols("p′ = p");
        Text numbers = symbols("p′ = %1").with(notation_.show(start_.state.position));
        std::vector<Arrow> parts;
        for (const Summand& shift : shifts) {
            formula = plus(formula, term(shift.colour, shift.symbol));
            numbers = plus(numbers, shift.numbers.in(shift.colour));
            parts.push_back(arrowOf(shift));
        }
        Phase phase = make("position", marker, TR("lab", "Position"), now, formula, numbers,
                           result("p′", now.state.position, 0));
        // A single shift is its own sum.
        Arrow sum{.colour = Colour::ink, .label = symbols("p′ − p")};
        if (parts.size() == 1) {
            sum = std::exchange(parts, {}).front();
        }
        sum.from = placeOf(start_);
        sum.value = placeOf(now) - sum.from;
        addTipToTail(phase.scene, parts, sum);
        phase.scene.discs.push_back({.centre = sum.from, .colour = ofOld});
        return phase;
    }

    [[nodiscard]] Phase velocity(const Marker& marker, const StepLog::Entry& now,
                                 const Summand& gain) const {
        const Vec3 old = start_.state.velocity;
        const Text sum = symbols("%1 = %2 + %3");
        const Text fresh = term(ofVelocity, "v′");
        Phase phase =
            make("velocity", marker, TR("lab", "Velocity"), now,
                 sum.with(fresh, term(ofOld, "v"), term(gain.colour, gain.symbol)),
                 sum.with(fresh, notation_.show(old).in(ofOld), gain.numbers.in(gain.colour)),
                 result("v′", now.state.velocity, 1).in(ofVelocity));
        addSum(
            phase.scene, now,
            {{.value = inScene(old), .colour = ofOld, .label = symbols("v")}, arrowOf(gain)},
            {.value = inScene(now.state.velocity), .colour = ofVelocity, .label = symbols("v′")});
        return phase;
    }

    [[nodiscard]] Phase trial(const char* name, const Marker& marker, const StepLog::Entry& now,
                              const char* symbol, const char* formula) const {
        const Text a = term(ofAcceleration, symbol);
        const Text numbers =
            symbols("%1 = a(%2; %3)")
                .with(a, notation_.show(now.state.position), notation_.show(now.state.velocity));
        Phase phase = make(name, marker, TR("lab", "Trial %1").with(symbols(symbol)), now,
                           symbols("%1 = %2").with(a, symbols(formula)), numbers,
                           result(symbol, now.acceleration, 2).in(ofAcceleration));
        addSum(phase.scene, now, {},
               {.value = inScene(now.acceleration),
                .colour = Colour::acceleration,
                .label = symbols(symbol)});
        return phase;
    }

    const StepLog* log_;
    Notation notation_;
    const ModelMaker* place_;
    StepLog::Entry start_;
};

} // namespace

Text Notation::show(Vec3 value) const {
    if (dimensions == 1) {
        return symbols("%1").with(value.x);
    }
    return dimensions == 2 ? symbols("%1").with(value.flat()) : symbols("%1").with(value);
}

Text sumOfNames(const std::vector<Force>& forces) {
    Text sum;
    for (std::size_t i = 0; i < forces.size(); ++i) {
        sum = plus(sum, forceTerm(i, forces[i].label));
    }
    return sum;
}

std::vector<Phase> integrationPhases(const StepLog& log, const ForceLaw& law,
                                     const Notation& notation, const ModelMaker& place) {
    if (log.entries().empty()) {
        return {};
    }
    const IntegratorNarrator narrator(log, notation, place);
    std::vector<Phase> phases{narrator.forces(law)};
    for (const StepLog::Entry& entry : std::span(log.entries()).subspan(1)) {
        phases.push_back(narrator.stage(entry));
    }
    if (!log.subSteps().empty()) {
        phases.push_back(narrator.errorCheck());
        phases.push_back(narrator.subSteps());
    }
    return phases;
}

} // namespace simcore
