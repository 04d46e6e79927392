#pragma once

#include "markup/formula_parser.h"

#include <simcore/text.h>

// A narrator writes its formulas as plain text, which is what the command line prints. These
// functions read that notation, so that the step view can set it as a lesson sets its TeX.
namespace ui {

/// What the texts of a phase are about.
enum class StepNotation : std::uint8_t {
    vectors, ///< A pair of numbers is a column.
    cells,   ///< A pair of numbers is a place in a grid, and stays in the line.
    program, ///< Nothing is a formula.
};

/// A sentence with formulas in it, or only formulas.
struct PhaseText {
    /// An object replacement character stands for each formula. Empty if there are only formulas.
    QString words;
    std::vector<Math> formulas;

    bool operator==(const PhaseText&) const = default;
};

/// In the current language, with numbers of four digits.
[[nodiscard]] PhaseText phaseTextOf(const simcore::Text& text, StepNotation notation);

} // namespace ui
