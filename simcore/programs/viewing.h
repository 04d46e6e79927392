#pragma once

#include "programs/definition.h"
#include "programs/host.h"

#include <simcore/simulation.h>

// Looking at a program's state. None of this changes it.
namespace simcore {

/// Runs draw() on a copy of the state. A fault ends up in the scene.
[[nodiscard]] Sketch sketchOf(const Definition& definition, python::State state, Seed seed,
                              Step step, std::int64_t work = python::limits::work);

/// Adds a frame around the selected cell.
[[nodiscard]] Scene withSelection(Scene scene, Entity selected);

/// Entities are the cells of the grid that is drawn, and then the objects in the order of birth.
[[nodiscard]] Entity cellCountOf(const Definition& definition, const python::State& state);
/// The attribute or the coordinate of a value that a source names. Unset if it has none.
[[nodiscard]] python::Value partOf(const python::State& state, python::Value value,
                                   const NumberSource& source);
/// The same, or NaN if that is no ordinary number.
[[nodiscard]] double numberIn(const python::State& state, python::Value value,
                              const NumberSource& source);
[[nodiscard]] Values entityValues(const Definition& definition, const python::State& state,
                                  Entity entity);
/// The attributes that an instance has a value for.
[[nodiscard]] std::vector<std::pair<python::NameId, python::Value>>
attributesOf(const python::State& state, python::Value instance);

} // namespace simcore
