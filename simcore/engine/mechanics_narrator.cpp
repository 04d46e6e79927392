// Tells what an integrator did in a step, phase by phase.
#include "engine/mechanics.h"
#include "markers.h"

#include <algorithm>
#include <ranges>

namespace simcore {
namespace {

/// Turns the entries of a log into phases.
class IntegratorNarrator {
public:
    IntegratorNarrator(const StepLog& log, const Notation& notation, const ModelMaker& place)
        : log_(&log), notation_(notation), place_(&place), start_(log.entries().front()) {}

    [[nodiscard]] Phase forces(const ForceLaw& law) const {
        Text sum;
        std::vector<Arrow> parts;
        for (const auto& [label, value] : law.forces) {
            const Text term = notation_.show(
                notation_.dimensions == 1 ? Vec3{dot(value, notation_.axis), 0} : value);
            sum = sum.empty() ? term : symbols("%1 + %2").with(sum, term);
            parts.push_back({.value = value, .colour = forceColour(parts.size()), .label = label});
        }
        Phase phase = make("forces", law.marker, TR("lab", "Forces"), start_, law.formula,
                           law.substituted.empty() ? symbols("a = (%1) / %2").with(sum, law.mass)
                                                   : law.substituted,
                           result("a", start_.acceleration, 2));
        addSum(phase.scene, start_, parts,
               {.value = notation_.inScene(start_.acceleration) * law.mass,
                .colour = Colour::acceleration,
                .label = TR("lab", "Net force")});
        return phase;
    }

    [[nodiscard]] Phase stage(const StepLog::Entry& now) const {
        const Text p = notation_.show(start_.state.position);
        const Text v = notation_.show(start_.state.velocity);
        const Text a = notation_.show(start_.acceleration);
        const double dt = log_->dt();
        switch (now.stage) {
        case Stage::eulerPosition:
            return position(marker::eulerPosition, now, "p′ = p + v · Δt",
                            symbols("p′ = %1 + %2 · %3").with(p, v, dt));
        case Stage::semiPosition:
            return position(
                marker::semiPosition, now, "p′ = p + v′ · Δt",
                symbols("p′ = %1 + %2 · %3").with(p, notation_.show(now.state.velocity), dt));
        case Stage::verletPosition:
            return position(marker::verletPosition, now, "p′ = p + v · Δt + a · Δt²/2",
                            symbols("p′ = %1 + %2 · %4 + %3 · %4²/2").with(p, v, a, dt));
        case Stage::meanPosition:
            return position(marker::meanPosition, now, "p′ = p + (v + 2v₂ + 2v₃ + v₄) · Δt/6",
                            mean("p′", p, true));
        case Stage::eulerVelocity:
        case Stage::semiVelocity:
            return velocity(now.stage == Stage::eulerVelocity ? marker::eulerVelocity
                                                              : marker::semiVelocity,
                            now, "v′ = v + a · Δt", symbols("v′ = %1 + %2 · %3").with(v, a, dt));
        case Stage::verletVelocity:
            return velocity(marker::verletVelocity, now, "v′ = v + (a + a₂) · Δt/2",
                            symbols("v′ = %1 + (%2 + %3) · %4/2")
                                .with(v, a, notation_.show(now.acceleration), dt));
        case Stage::meanVelocity:
            return velocity(marker::meanVelocity, now, "v′ = v + (a + 2a₂ + 2a₃ + a₄) · Δt/6",
                            mean("v′", v, false));
        case Stage::verletForce:
            return trial("trial_2", marker::verletForce, now, "a₂", "a₂ = a(p′; v + a · Δt)");
        case Stage::secondSlope:
            return trial("trial_2", marker::secondSlope, now, "a₂",
                         "a₂ = a(p + v · Δt/2; v + a · Δt/2)");
        case Stage::thirdSlope:
            return trial("trial_3", marker::thirdSlope, now, "a₃",
                         "a₃ = a(p + v₂ · Δt/2; v + a₂ · Δt/2)");
        case Stage::fourthSlope:
        case Stage::began:
            break;
        }
        return trial("trial_4", marker::fourthSlope, now, "a₄", "a₄ = a(p + v₃ · Δt; v + a₃ · Δt)");
    }

    /// The adaptive method's check of its first sub-step.
    [[nodiscard]] Phase errorCheck() const {
        const auto& [error, state] = log_->subSteps().front();
        const Text outcome =
            error.shareOfTolerance() <= 1
                ? TR("lab", "The error is %1 of the tolerance, so this sub-step is kept.")
                : TR("lab", "The error is %1 times the tolerance, but no tries are left.");
        return make("error", marker::adaptiveError, TR("lab", "Error"), {.state = state},
                    symbols("(|v′ − v₄| / ε₁ + |a′ − a₄| / ε₂) · Δt/6 ≤ 1 ?"),
                    symbols("(%1 / %2 + %3 / %4) · %5/6")
                        .with(error.velocityGap, error.positionTolerance, error.accelerationGap,
                              error.velocityTolerance, error.length),
                    outcome.with(error.shareOfTolerance()));
    }

    /// The adaptive method's way through the whole step, with a dot after each sub-step.
    [[nodiscard]] Phase subSteps() const {
        const std::vector<StepLog::SubStepEnd>& all = log_->subSteps();
        const auto [shortest, longest] = std::ranges::minmax(
            all | std::views::transform([](const auto& each) { return each.error.length; }));
        const State<Vec3> end = log_->end();
        Phase phase = make(
            "sub_steps", marker::adaptiveSubSteps, TR("lab", "Sub-steps"), {.state = end},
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
            phase.scene.discs.push_back(
                {path.points.back(), phase.scene.bounds.size().y / 250, Colour::velocity});
        }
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
        constexpr std::array perTime{"", "/s", "/s²"};
        return symbols("%1 = %2 %3%4")
            .with(symbols(name), notation_.show(value), symbols(notation_.angles ? "rad" : "m"),
                  symbols(perTime.at(derivative)));
    }

    [[nodiscard]] Text mean(const char* name, const Text& start, bool ofVelocities) const {
        const auto slope = [&](std::size_t i) {
            const StepLog::Entry& entry = log_->entries()[i];
            return notation_.show(ofVelocities ? entry.state.velocity : entry.acceleration);
        };
        return symbols("%1 = %2 + (%3 + 2 · %4 + 2 · %5 + %6) · %7/6")
            .with(symbols(name), start, slope(0), slope(1), slope(2), slope(3), log_->dt());
    }

    void addSum(Scene& scene, const StepLog::Entry& at, const std::vector<Arrow>& parts,
                Arrow sum) const {
        double longest = length(sum.value);
        for (const Arrow& part : parts) {
            longest = std::max(longest, length(part.value));
        }
        if (!notation_.angles && longest > 0) {
            sum.from = placeOf(at);
            sum.scale = scene.bounds.size().y / 5 / longest;
            addTipToTail(scene, parts, sum);
        }
    }

    [[nodiscard]] Vec3 placeOf(const StepLog::Entry& entry) const {
        return (*place_)(entry.state)
            ->positionOf(static_cast<std::size_t>(log_->subject()))
            .value_or(Vec3());
    }

    [[nodiscard]] Phase position(const Marker& marker, const StepLog::Entry& now,
                                 const char* formula, const Text& numbers) const {
        Phase phase = make("position", marker, TR("lab", "Position"), now, symbols(formula),
                           numbers, result("p′", now.state.position, 0));
        const Vec3 from = placeOf(start_);
        addTipToTail(phase.scene, {},
                     {from, placeOf(now) - from, 1, Colour::velocity, symbols("Δp")});
        return phase;
    }

    [[nodiscard]] Phase velocity(const Marker& marker, const StepLog::Entry& now,
                                 const char* formula, const Text& numbers) const {
        Phase phase = make("velocity", marker, TR("lab", "Velocity"), now, symbols(formula),
                           numbers, result("v′", now.state.velocity, 1));
        const Vec3 old = notation_.inScene(start_.state.velocity);
        const Vec3 fresh = notation_.inScene(now.state.velocity);
        addSum(phase.scene, now,
               {{.value = old, .colour = Colour::muted, .label = symbols("v")},
                {.value = fresh - old, .colour = Colour::acceleration, .label = symbols("Δv")}},
               {.value = fresh, .colour = Colour::velocity, .label = symbols("v′")});
        return phase;
    }

    [[nodiscard]] Phase trial(const char* name, const Marker& marker, const StepLog::Entry& now,
                              const char* symbol, const char* formula) const {
        const Text numbers = symbols("%1 = a(%2; %3)")
                                 .with(symbols(symbol), notation_.show(now.state.position),
                                       notation_.show(now.state.velocity));
        Phase phase = make(name, marker, TR("lab", "Trial %1").with(symbols(symbol)), now,
                           symbols(formula), numbers, result(symbol, now.acceleration, 2));
        addSum(phase.scene, now, {},
               {.value = notation_.inScene(now.acceleration),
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
