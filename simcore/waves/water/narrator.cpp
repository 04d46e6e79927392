// Explains a step of one column of water.
#include "markers.h"
#include "waves/water/water.h"

namespace simcore::waves {
namespace {

/// What happened to one column in the first part of a step.
struct Part {
    Profile profile;
    Face in;
    Face out;
    double dt = 0;
    Column after;
};

Phase edgesPhase(const Water& before, Entity subject, const Part& part) {
    const Column& column = before.tank.columns[static_cast<std::size_t>(subject)];
    const Profile& profile = part.profile;
    const auto depthAtSide = [&](const char* sign) {
        return symbols("%1 − (%2 · %3 + %1 · %4) · %5/(2 · %6) %7 %3/2")
            .with(column.depth, column.velocity(), profile.levelRise, profile.velocityRise, part.dt,
                  before.tank.dx, symbols(sign));
    };
    return phaseOf(before, subject, "edges",
                   profile.isNearDryGround ? marker::waterFlat : marker::waterEdges,
                   TR("lab", "Depths at the sides"),
                   symbols("h₋, h₊ = h − (u · Δh + h · Δu) · Δt/(2Δx) ∓ Δh/2"),
                   symbols("h₋ = %1   h₊ = %2").with(depthAtSide("−"), depthAtSide("+")),
                   symbols("h₋ = %1 m   h₊ = %2 m").with(profile.left.depth, profile.right.depth));
}

Phase bedPhase(const Water& before, Entity subject, const char* name, const Text& title,
               const Face& face) {
    return phaseOf(before, subject, name, marker::waterBed, title,
                   symbols("h₁ = max(0; h_%1 − max(0; Δb))   h₂ = max(0; h_%2 − max(0; −Δb))")
                       .with(TR("lab", "left"), TR("lab", "right")),
                   symbols("h₁ = max(0; %1 − max(0; %3))   h₂ = max(0; %2 − max(0; −%3))")
                       .with(face.left.depth, face.right.depth, face.bedRise),
                   symbols("h₁ = %1 m   h₂ = %2 m").with(face.h1, face.h2));
}

Phase fluxPhase(const Water& before, Entity subject, const char* name, const Text& title,
                const Text& flux, const Face& face) {
    return phaseOf(
        before, subject, name, marker::waterFlux, title,
        symbols("s = max(|u₁| + √(g h₁); |u₂| + √(g h₂))   %1 = (h₁u₁ + h₂u₂)/2 − s · (h₂ − h₁)/2")
            .with(flux),
        symbols("s = max(|%2| + √(%5 · %1); |%4| + √(%5 · %3))   "
                "%7 = (%1 · %2 + %3 · %4)/2 − %6 · (%3 − %1)/2")
            .with(face.h1, face.left.velocity, face.h2, face.right.velocity, before.tank.gravity,
                  face.speed, flux),
        symbols("s = %1 m/s   %2 = %3 m²/s").with(face.speed, flux, face.flux));
}

Phase balancePhase(const Water& before, Entity subject, const Part& part) {
    const auto i = static_cast<std::size_t>(subject);
    Water changed = before;
    changed.tank.columns[i] = part.after;
    return phaseOf(changed, subject, "balance", marker::waterBalance, TR("lab", "Balance"),
                   symbols("h′ = h − (F₊ − F₋) · Δt/Δx"),
                   symbols("h′ = %1 − (%2 − %3) · %4/%5")
                       .with(before.tank.columns[i].depth, part.out.flux, part.in.flux, part.dt,
                             before.tank.dx),
                   symbols("h′ = %1 m").with(part.after.depth));
}

std::vector<Phase> phasesOf(const Water& before, Entity subject, const Part& part) {
    return {edgesPhase(before, subject, part),
            bedPhase(before, subject, "left_bed", TR("lab", "Bed on the left"), part.in),
            fluxPhase(before, subject, "left_flux", TR("lab", "Flux on the left"), symbols("F₋"),
                      part.in),
            bedPhase(before, subject, "right_bed", TR("lab", "Bed on the right"), part.out),
            fluxPhase(before, subject, "right_flux", TR("lab", "Flux on the right"), symbols("F₊"),
                      part.out),
            balancePhase(before, subject, part)};
}

} // namespace

Explanation Water::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Water before = *this;
    const Entity subject = entity.value_or(static_cast<Entity>(probeColumn()));
    const auto index = static_cast<std::size_t>(subject);
    Explanation explanation{subject};
    const auto narrate = [&](std::size_t i, const Profile& profile, const Face& in, const Face& out,
                             double duration) {
        if (i == index && explanation.phases.empty()) {
            explanation.phases =
                phasesOf(before, subject, {profile, in, out, duration, tank.columns[i]});
        }
    };
    const int parts = step(narrate);

    const Column& column = tank.columns[index];
    explanation.phases.push_back(
        phaseOf(*this, subject, "rest", marker::waterParts, TR("lab", "Rest of the step"),
                TR("lab", "Repeat until the step is used up."),
                TR("lab", "Parts of this step: %1").with(parts),
                symbols("h = %1 m   u = %2 m/s").with(column.depth, column.velocity())));
    return explanation;
}

} // namespace simcore::waves
