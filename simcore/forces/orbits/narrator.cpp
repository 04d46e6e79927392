// Explains a step of one orbiting body.
#include "forces/orbits/orbits.h"
#include "markers.h"

namespace simcore::forces {
namespace {

/// A mass that pulls on the body which is explained.
struct Attractor {
    Text label;
    double mass = 0;
    Vec2 gap; ///< d
};

/// The nearest comes first.
std::vector<Attractor> attractorsOf(const Orbits& model, std::size_t index) {
    const Vec2 position = model.body(index).position;
    if (model.gravitation.hasSun()) {
        return {{TR("lab", "Attraction"), model.gravitation.sunMass, position * -1}};
    }
    std::vector<Attractor> attractors;
    for (std::size_t other = 0; other < model.bodyCount(); ++other) {
        if (other != index) {
            attractors.push_back({TR("lab", "Body %1").with(other + 1),
                                  model.gravitation.masses[other],
                                  model.body(other).position - position});
        }
    }
    std::ranges::stable_sort(attractors, {},
                             [](const Attractor& each) { return length(each.gap); });
    return attractors;
}

/// The two nearest masses are written out. All the others make one term.
ForceLaw lawOfGravitation(const Orbits& model, std::size_t index) {
    const Gravitation& gravitation = model.gravitation;
    ForceLaw law{.marker = gravitation.hasSun() ? marker::sunForce : marker::orbitForces,
                 .formula = gravitation.hasSun() ? forceTerm(0, "G M d / (|d|² + ε²)^1.5")
                                                 : symbols("Σ G M d / (|d|² + ε²)^1.5"),
                 .mass = gravitation.masses[index]};
    const auto add = [&](const Text& label, Vec2 acceleration, const Text& numbers) {
        law.substituted = plus(law.substituted, forceTerm(law.forces.size(), numbers));
        law.forces.push_back({label, acceleration * law.mass});
    };
    const std::vector<Attractor> attractors = attractorsOf(model, index);
    Vec2 others;
    for (const auto& [label, mass, gap] : attractors) {
        if (law.forces.size() < 2) {
            add(label, gravitation.pullOf(mass, gap),
                symbols("(%1 · %2)/(%4² + %5²)^1.5 · %3")
                    .with(gravitation.constant, mass, gap, length(gap), gravitation.softening));
        } else {
            others += gravitation.pullOf(mass, gap);
        }
    }
    if (attractors.size() > 2 || attractors.empty()) {
        add(TR("lab", "All the others"), others, symbols("%1").with(others));
    }

    return law;
}

/// A trace that follows one star through the steps in groups. Other methods go to the StepLog.
struct GroupLog : StepLog {
    using StepLog::operator();
    using StepLog::StepLog;

    std::size_t groupSize = 0; ///< Of the star's group in the whole step. 0 if none was formed.
    Vec2 velocityAfterKick;
    std::vector<double> subStepLengths;

    void operator()(GroupsKicked kicked) {
        if (groupSize == 0) {
            groupSize = sizeOfOwn(kicked.groups);
            velocityAfterKick = kicked.stars->velocity(star());
        }
    }
    void operator()(GroupsDrifted drifted) {
        const std::size_t size = sizeOfOwn(drifted.groups);
        if (size == 1 || size == 2) {
            subStepLengths.push_back(drifted.length);
        }
    }

    [[nodiscard]] std::size_t star() const { return static_cast<std::size_t>(subject()); }
    [[nodiscard]] std::size_t sizeOfOwn(std::span<const Group> groups) const {
        const auto own = std::ranges::find_if(groups, [this](const Group& group) {
            return std::ranges::find(group, star()) != group.end();
        });
        return own == groups.end() ? 0 : own->size();
    }
};

Explanation explainGroups(const Orbits& before, const Orbits& after, const GroupLog& log) {
    // A log of a step that has only begun gives the phase of the forces.
    const std::size_t star = log.star();
    const auto [position, velocity] = before.body(star);
    StepLog beginning(log.subject());
    beginning(Stage::began, position, velocity, before.accelerations().each[star]);
    Explanation explanation = explainMotion(before, beginning, lawOfGravitation(before, star));

    Orbits kicked = before;
    kicked.place(star, {position, log.velocityAfterKick});
    const Vec2 pull = (log.velocityAfterKick - velocity) / (before.dt / 6);
    const Text sum = symbols("%1 = %2 + %3").with(term(Colour::velocity, "v′"));
    Phase kick = phaseOf(
        kicked, log.subject(), "kick", marker::groupKick, TR("lab", "Kick"),
        TR("lab", "%1, with the pull a from outside this star's group of %2")
            .with(sum.with(term(Colour::muted, "v"), term(Colour::acceleration, "a · Δt/6")),
                  log.groupSize),
        sum.with(term(Colour::muted, velocity),
                 symbols("%1 · %2/6").with(pull, before.dt).in(Colour::acceleration)),
        symbols("v′ = %1 m/s").with(log.velocityAfterKick).in(Colour::velocity));
    const double speeds = length(velocity) + length(log.velocityAfterKick);
    kick.scene.arrows.clear();
    addTipToTail(kick.scene,
                 {{.value = velocity, .colour = Colour::muted, .label = symbols("v")},
                  {.value = log.velocityAfterKick - velocity,
                   .colour = Colour::acceleration,
                   .label = symbols("Δv")}},
                 {position, log.velocityAfterKick, kick.scene.bounds.size().y / 3 / speeds,
                  Colour::velocity, symbols("v′")});
    explanation.phases.push_back(std::move(kick));

    const auto [shortest, longest] = std::ranges::minmax(log.subStepLengths);
    explanation.phases.push_back(phaseOf(
        after, log.subject(), "sub_steps", marker::groupDrift, TR("lab", "Sub-steps"),
        TR("lab", "Drift and kick in turn. A group of more than two stars halves its step."),
        log.subStepLengths.size() == 1 ? TR("lab", "One sub-step of %1 s was enough.").with(longest)
                                       : TR("lab", "Sub-steps: %1, from %2 s to %3 s long.")
                                             .with(log.subStepLengths.size(), shortest, longest),
        symbols("p′ = %1 m   v′ = %2 m/s")
            .with(after.body(star).position, after.body(star).velocity)));
    return explanation;
}

} // namespace

Explanation Orbits::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Orbits before = *this;
    GroupLog log(entity.value_or(0));
    step(log);
    return log.groupSize > 0 ? explainGroups(before, *this, log)
                             : explainMotion(before, log, lawOfGravitation(before, log.star()));
}

} // namespace simcore::forces
