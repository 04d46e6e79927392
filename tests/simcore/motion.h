#pragma once

#include "simcore/lab.h"

// What the tests of moving bodies share.
namespace test {

inline Vec2 placeOf(const Simulation& simulation, Entity body) {
    return simulation.positionOf(body)->flat();
}

inline Vec2 velocityOf(const Simulation& simulation, Entity body) {
    return {quantityOf(simulation, body, "vx"), quantityOf(simulation, body, "vy")};
}

/// A run in which one parameter is edited at a step.
inline Script editedAt(Step step, const char* name, double value, Script script) {
    script.append({step, SetParameter{name, value}});
    return script;
}

/// How far the energy strays from that of step 0, as a share of it.
inline double worstEnergyDrift(const Script& script, double seconds) {
    const double start = quantityOf(Simulation(script), "energy");
    Samples drifts;
    playFor(script, seconds,
            [&](const Simulation& now) { drifts.add(offBy(quantityOf(now, "energy"), start)); });
    return drifts.largest();
}

} // namespace test
