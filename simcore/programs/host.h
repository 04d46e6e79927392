#pragma once

#include "python/machine/machine.h"

#include <simcore/catalog.h>

// The module passo: what a program can ask of the workbench.
namespace simcore {

/// What draw() has drawn so far.
struct Sketch {
    Scene scene;
    std::optional<python::Value> grid;           ///< The one that it gave to cells().
    std::vector<std::pair<Entity, Vec3>> places; ///< Of the objects that it made selectable.
    Entity firstObject = 0;                      ///< The entity of the program's oldest object.
    std::int64_t points = 0;
    bool hasView = false;
};

struct DeclaredParameter {
    Parameter parameter;
    std::size_t global = 0;
    python::Span span;
};

struct ProgramHost : python::Host {
    Seed seed = 0;
    /// The value for a parameter that the set-up has just declared. It is empty after the set-up.
    std::function<Value(const DeclaredParameter&)> valueFor;
    Sketch* sketch = nullptr; ///< Null outside draw().
};

[[nodiscard]] inline ProgramHost& hostOf(const python::Machine& machine) {
    return static_cast<ProgramHost&>(*machine.host);
}

/// Python's standard library, and the module passo.
[[nodiscard]] const python::Library& passoLibrary();
void addParameters(python::Library& library);
void addDrawing(python::Library& library);

/// A parameter's value as the program sees it.
[[nodiscard]] python::Value pythonValueOf(const Value& value, ParameterType type,
                                          python::Heap& heap);

} // namespace simcore
