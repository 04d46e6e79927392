// Explains a step of one orbiting body.
#include "forces/orbits/orbits.h"
#include "markers.h"

namespace simcore::forces {

/// Among two to four stars, the pull of each is listed. Otherwise only the sum is.
std::vector<Force> Orbits::forcesOn(std::size_t index) const {
    const double bodyMass = gravitation.masses[index];
    if (gravitation.hasSun() || bodyCount() == 1 || bodyCount() > 4) {
        const VectorList accelerations = accelerationsUnder(gravitation, bodies.position.each);
        return {{TR("lab", "Attraction"), accelerations.each[index] * bodyMass}};
    }
    std::vector<Force> pulls;
    for (std::size_t other = 0; other < bodyCount(); ++other) {
        if (other != index) {
            const Vec2 gap = body(other).position - body(index).position;
            pulls.push_back({TR("lab", "Body %1").with(other + 1),
                             gravitation.pullOf(gravitation.masses[other], gap) * bodyMass});
        }
    }
    return pulls;
}

Explanation Orbits::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Orbits before = *this;
    StepLog log(entity.value_or(0));
    step(log);
    const auto subject = static_cast<std::size_t>(log.subject());
    const ForceLaw law{.marker = marker::orbitForces,
                       .formula = symbols("a = Σ (G M m / r²) r̂ / m"),
                       .forces = before.forcesOn(subject),
                       .mass = gravitation.masses[subject]};
    return explainMotion(before, log, law);
}

} // namespace simcore::forces
