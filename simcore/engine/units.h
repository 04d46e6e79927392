#pragma once

#include <simcore/text.h>

// The units that several scenarios share. Those made of words are translated.
namespace simcore::units {

inline Text cells() { return TR("units", "cells"); }
inline Text pixels() { return symbols("px"); }
inline Text pixelsPerStep() { return TR("units", "px/step"); }
inline Text pixelsPerStepSquared() { return TR("units", "px/step²"); }
inline Text perStep() { return TR("units", "/step"); }

} // namespace simcore::units
