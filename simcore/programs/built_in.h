#pragma once

#include <simcore/catalog.h>

#include <string_view>

// The scenarios of the catalog that are written in Python.
namespace simcore {

/// The scenario that the file simcore/ID.py defines.
[[nodiscard]] Scenario builtInProgram(const std::string& id, int revision);

/// The text of that file, which the build embeds.
[[nodiscard]] std::string_view builtInSource(std::string_view id);

} // namespace simcore
