#pragma once

#include "programs/definition.h"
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
    bool hasAxes = true;

    /// Where shapes go: into the diagram, once there is one.
    [[nodiscard]] Scene& sheet() {
        return scene.insets.empty() ? scene : scene.insets.back().scene;
    }
};

struct DeclaredParameter {
    Parameter parameter;
    std::size_t global = 0;
    python::Span span;
};

struct DeclaredQuantity {
    Quantity quantity;
    std::size_t global = 0;
    bool isPlotted = false;
};

/// What the set-up has said with quantity(), preset() and tool().
struct Declarations {
    std::vector<DeclaredQuantity> quantities;
    std::vector<std::pair<Preset, python::Span>> presets;
    Text tool;
};

struct ProgramHost : python::Host {
    ProgramHost(const Definition& ofProgram, Seed ofRun) : definition(&ofProgram), seed(ofRun) {}

    const Definition* definition;
    Seed seed;
    Declarations declared;
    /// The value for a parameter that the set-up has just declared. It is empty after the set-up.
    std::function<Value(const DeclaredParameter&)> valueFor;
    Sketch* sketch = nullptr; ///< Null outside draw().
};

[[nodiscard]] inline ProgramHost& hostOf(const python::Machine& machine) {
    return static_cast<ProgramHost&>(*machine.host);
}

/// Python's standard library, and the module passo.
[[nodiscard]] const python::Library& passoLibrary();
void addDeclarations(python::Library& library);
void addDrawing(python::Library& library);
void addStage(python::Library& library);

/// Calls the function that a global holds, if it holds one. Throws a Fault.
void callIfDefined(python::Machine& machine, std::string_view name,
                   std::initializer_list<python::Value> arguments = {});

/// A parameter's value as the program sees it.
[[nodiscard]] python::Value pythonValueOf(const Value& value, ParameterType type,
                                          python::Heap& heap);

} // namespace simcore
