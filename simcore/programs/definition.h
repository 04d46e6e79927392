#pragma once

#include "python/machine/state.h"

#include <simcore/catalog.h>

namespace simcore {

/// Where a quantity comes from: a global, an attribute or a global's attribute, and for a Vec one
/// of its coordinates.
struct NumberSource {
    std::size_t index = 0;                   ///< Of the global, or of the attribute's name.
    std::optional<python::NameId> attribute; ///< Of the object that the global holds.
    std::optional<std::size_t> coordinate;
};

/// What is known about a program beyond its Scenario. It never changes.
struct Definition {
    std::shared_ptr<const python::Program> program;
    std::string file;
    std::vector<std::u32string> lines;
    bool isBuiltIn = false;

    /// These four follow the lists of the Scenario.
    std::vector<Parameter> parameters;
    std::vector<std::size_t> parameterGlobals;
    std::vector<NumberSource> quantities;
    std::vector<NumberSource> attributes; ///< They come after the quantities of a cell.
    /// The global that holds the Grid that it draws. Its cells are the first entities.
    std::optional<std::size_t> grid;

    /// The source between two places, on one line.
    [[nodiscard]] std::string textOf(python::Span span) const;
};

/// A cell has a column, a row and a value.
inline constexpr std::size_t cellQuantities = 3;

[[nodiscard]] ProgramFault reportOf(const python::Fault& fault, std::string output = {});

} // namespace simcore
