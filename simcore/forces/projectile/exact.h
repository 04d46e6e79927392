// The exact solution of a throw without drag.
#pragma once

#include "engine/integrators.h"

#include <simcore/geometry.h>

#include <cmath>
#include <limits>

namespace simcore::forces {

struct ThrowInVacuum {
    State<Vec2> start;
    double gravity = 0;

    [[nodiscard]] Vec2 positionAt(double t) const {
        return start.position + start.velocity * t - Vec2{0, gravity * t * t / 2};
    }

    /// The time until it lands, which is the larger root of y + vy t − g t² / 2 = 0.
    /// Without gravity it may be infinite.
    [[nodiscard]] double flightTime() const {
        const double vy = start.velocity.y;
        if (gravity == 0) {
            return vy < 0 ? start.position.y / -vy : std::numeric_limits<double>::infinity();
        }
        return (vy + std::sqrt(vy * vy + 2 * gravity * start.position.y)) / gravity;
    }
};

} // namespace simcore::forces
