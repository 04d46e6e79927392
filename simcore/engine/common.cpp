#include "engine/common.h"

namespace simcore::common {

NumberSpec timeStep(double initial, double longest) {
    return {.name = "dt",
            .label = TR("lab", "Time step"),
            .unit = "s",
            .initial = initial,
            .range = {1e-5, longest},
            .slider = {0.001, std::min(longest, 0.1)},
            .help = TR("lab", "How much time passes in one step.")};
}

NumberSpec gravity(Timing timing) {
    return {.name = "gravity",
            .label = TR("lab", "Gravity"),
            .unit = "m/s²",
            .timing = timing,
            .initial = 9.81,
            .range = {0, 30},
            .help = TR("lab", "The acceleration of free fall.")};
}

NumberSpec mass(Timing timing) {
    return {.name = "mass",
            .label = TR("lab", "Mass"),
            .unit = "kg",
            .timing = timing,
            .initial = 1,
            .range = {0.01, 1000},
            .slider = {0.1, 10},
            .help = TR("lab", "The mass of the body.")};
}

NumberSpec restitution(double initial) {
    return {.name = "restitution",
            .label = TR("lab", "Restitution"),
            .timing = live,
            .initial = initial,
            .range = {0, 1},
            .help = TR("lab", "The speed of parting divided by the speed of approach. At 1 no "
                              "energy is lost.")};
}

SwitchSpec showExact() {
    return {.name = "show_exact",
            .label = TR("lab", "Exact solution"),
            .timing = live,
            .initial = true,
            .help =
                TR("lab", "Draws the solution from theory as a dashed line, where there is one.")};
}

ChoiceSpec<Integrator> integrator(Integrator initial, std::optional<Integrator> inOlderFiles) {
    return {
        .name = "integrator",
        .label = TR("lab", "Integrator"),
        .timing = live,
        .initial = initial,
        .options = {{Integrator::euler, "euler", TR("lab", "Explicit Euler")},
                    {Integrator::semiImplicit, "semi_implicit", TR("lab", "Semi-implicit Euler")},
                    {Integrator::verlet, "verlet", TR("lab", "Verlet")},
                    {Integrator::rk4, "rk4", TR("lab", "Runge–Kutta 4")},
                    {Integrator::adaptive, "adaptive", TR("lab", "Adaptive steps")}},
        .inOlderFiles = inOlderFiles,
        .help =
            TR("lab",
               "The method that takes a step. The first four have the orders of accuracy 1, 1, 2 "
               "and 4. The adaptive one splits a step wherever its error would be too large.")};
}

QuantitySpec kineticEnergy() {
    return {.name = "kinetic_energy",
            .label = TR("lab", "Kinetic energy"),
            .unit = "J",
            .energyBar = true};
}

QuantitySpec potentialEnergy() {
    return {.name = "potential_energy",
            .label = TR("lab", "Potential energy"),
            .unit = "J",
            .energyBar = true};
}

QuantitySpec totalEnergy() {
    return {.name = "energy", .label = TR("lab", "Total energy"), .unit = "J", .energyBar = true};
}

QuantitySpec error(const Unit& unit) {
    return {.name = "error", .label = TR("lab", "Error"), .unit = unit};
}

void planeMotion(const QuantityGroup<State<Vec2>>& body) {
    body.quantity(nested(&State<Vec2>::position, &Vec2::x), {.name = "x", .unit = "m"});
    body.quantity(nested(&State<Vec2>::position, &Vec2::y), {.name = "y", .unit = "m"});
    body.quantity(nested(&State<Vec2>::velocity, &Vec2::x), {.name = "vx", .unit = "m/s"});
    body.quantity(nested(&State<Vec2>::velocity, &Vec2::y), {.name = "vy", .unit = "m/s"});
}

} // namespace simcore::common
