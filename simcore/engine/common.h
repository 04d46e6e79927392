#pragma once

#include "engine/declaration.h"
#include "engine/integrators.h"

// Parameters and quantities that many scenarios declare alike.
namespace simcore::common {

[[nodiscard]] NumberSpec timeStep(double initial, double longest);
[[nodiscard]] NumberSpec gravity(Timing timing = live);
[[nodiscard]] NumberSpec mass(Timing timing = live);
[[nodiscard]] NumberSpec restitution(double initial);
[[nodiscard]] SwitchSpec showExact();
[[nodiscard]] ChoiceSpec<Integrator> integrator(Integrator initial,
                                                std::optional<Integrator> inOlderFiles = {});

[[nodiscard]] QuantitySpec kineticEnergy();
[[nodiscard]] QuantitySpec potentialEnergy();
[[nodiscard]] QuantitySpec totalEnergy();
/// The distance from the exact solution.
[[nodiscard]] QuantitySpec error(const Unit& unit = "m");

/// The same quantity, shown in the plot from the start.
[[nodiscard]] inline QuantitySpec plotted(QuantitySpec spec) {
    spec.plotted = true;
    return spec;
}

/// Declares x, y, vx and vy of a body in the plane.
void planeMotion(const QuantityGroup<State<Vec2>>& body);

} // namespace simcore::common
