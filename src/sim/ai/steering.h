#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Writes the intent that takes him toward a point, round the level's walls and whatever has been put in the way.
/// He opens doors, and breaks what can be broken.
void steerToward(World& world, Human& human, Vec3 destination, float speed);

/// Whether he can walk straight to a point: no wall, and ground all the way.
bool walkableLine(const World& world, Vec3 from, Vec3 to);

/// Whether there is ground a short step from him.
bool safeToStep(const World& world, const Human& human, Vec2 direction);

} // namespace stillwell::sim
