#pragma once

#include "assets/collision_mesh.h"
#include "sim/world.h"

namespace stillwell::sim {

bool climbable(const Face& face, const Human& human);

/// Each starts the move and returns true, if his speed, his stick and what is ahead allow it.
bool tryJump(World& world, Human& human);
bool tryClimb(World& world, Human& human);

} // namespace stillwell::sim
