#pragma once

#include <optional>

namespace ui {

/// A program that reads .xls files starts a copy of itself for each, and so must call this first
/// in main(). In that copy it does the reading, and gives the code to exit with.
[[nodiscard]] std::optional<int> readXlsIfAsked(int argc, char** argv);

} // namespace ui
