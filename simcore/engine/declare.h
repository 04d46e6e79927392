#pragma once

#include "engine/specs.h"

// Short ways to declare parameters and quantities.
namespace simcore {

/// A number's default, its allowed range, and the part of that range that its slider covers.
struct Scale {
    double start = 0;
    Range range;
    std::optional<Range> slider;
};

inline Parameter real(const char* name, Timing timing, const Scale& scale, const Unit& unit,
                      const Text& label, const Text& help) {
    return {name, ParameterType::real, timing, scale.start, {}, scale.range, scale.slider,
            {},   unit.text,           label,  help};
}

inline Parameter whole(const char* name, Timing timing, const Scale& scale, const Unit& unit,
                       const Text& label, const Text& help) {
    Parameter parameter = real(name, timing, scale, unit, label, help);
    parameter.type = ParameterType::integer;
    return parameter;
}

inline Parameter choice(const char* name, Timing timing, const char* start,
                        const std::vector<Choice>& choices, const Text& label, const Text& help) {
    return {name, ParameterType::choice, timing, start, {}, {}, {}, choices, {}, label, help};
}

inline Parameter toggle(const char* name, Timing timing, bool start, const Text& label,
                        const Text& help) {
    return {name, ParameterType::boolean, timing, start, {}, {}, {}, {}, {}, label, help};
}

/// Typed text in a small language of its own. The check throws BadInput for a faulty one.
inline Parameter written(const char* name, const char* start, void (*check)(const std::string&),
                         const Text& label, const Text& help) {
    return {name, ParameterType::formula, live, start, {}, {}, {}, {}, {}, label, help, check};
}

inline Quantity quantity(const char* name, const Text& label, const Unit& unit = "") {
    return {name, label, unit.text};
}

/// A quantity whose name, such as vx, is its label in every language.
inline Quantity coordinate(const char* name, const Unit& unit) {
    return {name, symbols(name), unit.text};
}

template <class T> std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Makes Scenario::start for a model that is built from the settings, and the seed if it wants it.
template <class M> std::unique_ptr<Model> startModel(const Settings& settings, Seed seed) {
    if constexpr (std::constructible_from<M, const Settings&, Seed>) {
        return std::make_unique<M>(settings, seed);
    } else {
        return std::make_unique<M>(settings);
    }
}

// What many scenarios declare alike.

inline Parameter timeStepParameter(double start, double longest) {
    return real("dt", setUp, {start, {1e-5, longest}, Range{0.001, std::min(longest, 0.1)}}, "s",
                TR("lab", "Time step"), TR("lab", "How much time passes in one step."));
}

inline Parameter gravityParameter(Timing timing = live) {
    return real("gravity", timing, {9.81, {0.1, 30}}, "m/s²", TR("lab", "Gravity"),
                TR("lab", "The acceleration of free fall."));
}

inline Parameter massParameter(Timing timing = live) {
    return real("mass", timing, {1, {0.01, 1000}, Range{0.1, 10}}, "kg", TR("lab", "Mass"),
                TR("lab", "The mass of the body."));
}

inline Parameter restitutionParameter(double start) {
    return real(
        "restitution", live, {start, {0, 1}}, "", TR("lab", "Restitution"),
        TR("lab",
           "The speed of parting divided by the speed of approach. At 1 no energy is lost."));
}

inline Parameter exactParameter() {
    return toggle(
        "show_exact", live, true, TR("lab", "Exact solution"),
        TR("lab", "Draws the solution from theory as a dashed line, where there is one."));
}

inline std::vector<Quantity> energyQuantities() {
    return {quantity("kinetic_energy", TR("lab", "Kinetic energy"), "J"),
            quantity("potential_energy", TR("lab", "Potential energy"), "J"),
            quantity("energy", TR("lab", "Total energy"), "J")};
}

inline std::vector<std::string> energyNames() {
    return {"kinetic_energy", "potential_energy", "energy"};
}

inline std::vector<Quantity> planeQuantities() {
    return {coordinate("x", "m"), coordinate("y", "m"), coordinate("vx", "m/s"),
            coordinate("vy", "m/s")};
}

inline Quantity errorQuantity(const char* unit = "m") {
    return quantity("error", TR("lab", "Error"), unit);
}

} // namespace simcore
