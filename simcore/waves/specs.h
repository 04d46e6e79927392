// Parameters and quantities that several scenarios of this chapter declare alike.
#pragma once

#include "engine/declaration.h"
#include "waves/rope_model.h"

namespace simcore::waves {

inline NumberSpec probeSpec(double initial) {
    return {.name = "probe",
            .label = TR("lab", "Probe"),
            .timing = live,
            .initial = initial,
            .range = {0, 1},
            .help = TR("lab", "Where the height is measured, as a share of the length.")};
}

inline NumberSpec densitySpec(const std::string& name, const Text& label, double initial) {
    return {.name = name,
            .label = label,
            .unit = "kg/m",
            .initial = initial,
            .range = {0.0001, 1000},
            .slider = {0.1, 10},
            .help = TR("lab", "The mass of one metre of string.")};
}

inline NumberSpec dampingSpec(double initial) {
    return {.name = "damping",
            .label = TR("lab", "Damping"),
            .unit = "/s",
            .timing = live,
            .initial = initial,
            .range = {0, 100},
            .slider = {0, 3},
            .help = TR("lab", "The rate at which friction slows the motion.")};
}

inline QuantitySpec probeHeightSpec() {
    return {.name = "probe_height",
            .label = TR("lab", "Height at the probe"),
            .unit = "m",
            .plotted = true};
}

inline QuantitySpec waveSpeedSpec() {
    return {.name = "wave_speed", .label = TR("lab", "Wave speed from theory"), .unit = "m/s"};
}

/// The energy of a string is not split into parts, so it has no energy bars.
inline QuantitySpec energySpec() {
    return {.name = "energy", .label = TR("lab", "Total energy"), .unit = "J"};
}

inline QuantitySpec cellsUsedSpec() {
    return {.name = "cells_used", .label = TR("lab", "Cells in use")};
}

inline Text tooFewCells() {
    return TR("warnings", "The cells are too wide for these waves, so the result shows the "
                          "method's error.");
}

inline Brush pluckSpec() {
    return {.name = "pluck", .label = TR("lab", "Pluck"), .kind = Brush::Kind::hold};
}

struct RopeDefaults {
    double length = 1;
    double cells = 100;
    double courant = 1;
    double highestCourant = 1;
    bool addsCells = false; ///< Whether short waves get more cells than were chosen
};

/// Declares the parameters that every string has, and the quantities of its cells.
template <class M> void declareRope(Declaration<M>& declare, const RopeDefaults& defaults) {
    declare.parameter(&RopeModel::length, {.name = "length",
                                           .label = TR("lab", "Length"),
                                           .unit = "m",
                                           .initial = defaults.length,
                                           .range = {0.1, 100},
                                           .slider = {0.5, 10},
                                           .help = TR("lab", "The length of the string.")});
    declare.parameter(nested(&RopeModel::rope, &Rope::tension),
                      {.name = "tension",
                       .label = TR("lab", "Tension"),
                       .unit = "N",
                       .initial = 1,
                       .range = {0.01, 10'000},
                       .slider = {0.1, 10},
                       .help = TR("lab", "Waves travel at √(tension / density).")});
    declare.parameter(
        &RopeModel::chosenCells,
        {.name = "cells",
         .label = TR("lab", "Cells"),
         .initial = defaults.cells,
         .range = {10, RopeModel::mostCells},
         .slider = {defaults.addsCells ? 20.0 : 80.0, 1000},
         .help = defaults.addsCells
                     ? TR("lab", "The least number of cells. A string whose waves are short gets "
                                 "as many more as they need.")
                     : TR("lab", "More cells follow finer detail, and need shorter steps.")});
    declare.parameter(
        &RopeModel::courant,
        {.name = "courant",
         .label = TR("lab", "Courant number"),
         .initial = defaults.courant,
         .range = {0.05, defaults.highestCourant},
         .help = TR("lab", "How many cells a wave travels in a step. It sets the time step, and "
                           "above 1 the method is unstable.")});

    const auto cell = declare.entity(TR("lab", "Cell %1"), &RopeModel::motionOf);
    cell.quantity(&CellMotion::x, {.name = "x", .unit = "m"});
    cell.quantity(&CellMotion::height, {.name = "u", .unit = "m"});
    cell.quantity(&CellMotion::velocity, {.name = "v", .unit = "m/s"});
}

} // namespace simcore::waves
