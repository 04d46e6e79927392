#pragma once

#include "run/run.h"

#include <array>

namespace ui {

/// One of the three numbers of an alignment, which a fit may find along with the parameters.
struct AlignmentValue {
    const char* name; ///< No parameter has a point in its name.
    double Alignment::* member;
};

inline constexpr std::array<AlignmentValue, 3> alignmentValues{{{"data.offset", &Alignment::offset},
                                                                {"data.scale", &Alignment::scale},
                                                                {"data.delay", &Alignment::delay}}};

/// The declaration of a parameter, or one that stands for a number of the measurement's alignment.
/// Throws BadInput for any other name.
[[nodiscard]] simcore::Parameter declarationOf(const std::string& name,
                                               const Measurement& measurement,
                                               const simcore::Scenario& scenario);

/// Puts another alignment on one of a run's measurements. Throws BadInput for a scale of 0.
void realign(Run& run, std::size_t measurement, const Alignment& alignment);

} // namespace ui
