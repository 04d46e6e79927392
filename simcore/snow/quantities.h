// The quantities that every flake in three dimensions has.
#pragma once

#include "engine/declaration.h"

namespace simcore::snow {

/// Declares x, y, z, vx, vy and vz for any type with a position and a velocity.
template <class Body>
void declareMotion(const QuantityGroup<Body>& body, const Unit& lengthUnit, const Unit& speedUnit) {
    body.quantity(nested(&Body::position, &Vec3::x), {.name = "x", .unit = lengthUnit});
    body.quantity(nested(&Body::position, &Vec3::y), {.name = "y", .unit = lengthUnit});
    body.quantity(nested(&Body::position, &Vec3::z), {.name = "z", .unit = lengthUnit});
    body.quantity(nested(&Body::velocity, &Vec3::x), {.name = "vx", .unit = speedUnit});
    body.quantity(nested(&Body::velocity, &Vec3::y), {.name = "vy", .unit = speedUnit});
    body.quantity(nested(&Body::velocity, &Vec3::z), {.name = "vz", .unit = speedUnit});
}

} // namespace simcore::snow
