// Patterns of the Game of Life, in the two formats in which people share them: RLE and .cells.
#pragma once

#include <simcore/simulation.h>

#include <string>
#include <string_view>

namespace simcore {

/// Whether a text is meant as a pattern, though it may be a faulty one.
[[nodiscard]] bool looksLikePattern(std::string_view text);

/// A run that starts from a pattern, with its rule and on a grid that fits. Throws BadInput.
[[nodiscard]] Script scriptOfPattern(std::string_view text);

/// Whether the states of a scenario are such patterns.
[[nodiscard]] bool hasPatterns(const Scenario& scenario);

/// The living cells and the rule, as an RLE file. The scenario must have patterns.
[[nodiscard]] std::string rleOf(const Simulation& simulation);

} // namespace simcore
