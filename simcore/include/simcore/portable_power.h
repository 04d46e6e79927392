#pragma once

namespace simcore::portable {

/// Gives the same bits on every machine, which std::pow doesn't. Whole exponents are multiplied
/// out, so pow(x, 2) is exactly x × x.
double pow(double base, double exponent);

} // namespace simcore::portable
