#pragma once

#include "frames/frame.h"

#include <simcore/explanation.h>

// An exercise may hide the value of a parameter, for the student to find. These functions take it
// out of what is about to be shown. Every frame has been through them, so a view needs no care of
// its own. Each takes the parameter's name, and changes nothing if that is empty.
namespace ui {

/// Replaces the hidden parameter's value with its default.
[[nodiscard]] simcore::Settings redacted(simcore::Settings settings, const std::string& hidden);
/// Removes the values from arrows, but keeps their lengths. The value of a weight would give away
/// the mass or the gravity. Also removes labels that state an amount, and the lines of theory.
[[nodiscard]] simcore::Scene redacted(simcore::Scene scene, const std::string& hidden);
/// Each phase keeps its formula and its code, loses its numbers, and shows the scene of the
/// finished step. That is so for a withheld quantity too, which is one of those numbers or follows
/// from them.
[[nodiscard]] simcore::Explanation redacted(simcore::Explanation explanation,
                                            const simcore::Scene& finished, const Request& request);

/// Takes the values of the request's withheld quantities out of a frame, and the warning if it says
/// so. If any are withheld, the scenes lose their amounts and their theory too.
void withhold(Frame& frame, const Request& request);

/// Only its place and its type.
[[nodiscard]] simcore::ProgramFault redacted(const simcore::ProgramFault& fault);

} // namespace ui
