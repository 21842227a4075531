#pragma once

#include "sim/world.h"

// How several AI humans share one target.
namespace stillwell::sim {

/// Keeps or takes one of the target's slots. A nearer newcomer evicts the farthest holder.
bool claimSlot(const World& world, const Human& human, Human& target);

/// Whether his own delay is over, and the target is open to one more attack.
bool turnHasCome(const World& world, const Human& human, const Human& target);

/// Starts his delay, and shuts the target for a while, as he makes an attack.
void noteAttack(const World& world, Human& human, Human& target, Command first);

} // namespace stillwell::sim
