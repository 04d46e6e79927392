#pragma once

#include "analysis/least_squares.h"

namespace ui {

struct Spectrum {
    Points amplitudes;     ///< For each frequency, the amplitude of a sine that would give it.
    QPointF peak;          ///< Its frequency is 0 if nothing varies.
    double resolution = 0; ///< One cycle in the whole record.
};

/// Takes at least two points, in the order of x and not all at one x. They needn't be evenly
/// spaced. Their mean is taken off, and a Hann window keeps the peaks narrow.
[[nodiscard]] Spectrum spectrumOf(const Points& points);

} // namespace ui
