#pragma once

#include "sim/world.h"

// Moving a body that is on the ground. Any of these may start a fall, and then returns false.
namespace stillwell::sim {

/// Moves him at this velocity for one update: past other people, along walls, and onto the ground.
/// He passes through `ignored`.
bool moveOnGround(World& world, Human& human, Vec2 velocity, Handle ignored = Handle::None);

/// His clip's root motion in this update, in his own frame, at his scale and the clip's speed.
RootStep rootStepOf(const World& world, const Human& human);
bool followRootMotion(World& world, Human& human);

/// Moves the mark by his clip's root motion, and him toward it.
bool followMark(World& world, Human& human, Mark& mark);

} // namespace stillwell::sim
