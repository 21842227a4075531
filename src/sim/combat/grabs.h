#pragma once

#include "sim/world.h"

namespace stillwell::sim {

bool grabbable(const Human& human);
void beginGrab(World& world, Human& human, GrabKind kind);

/// Whom he holds, or null if he holds nobody or has lost him.
Human* heldBy(World& world, const Human& holder);

/// Starts a paired clip: the holder's, and its partner on the victim.
void beginPair(World& world, Human& holder, Human& victim, const Holding& hold, ClipId clip);
/// Goes back to simply holding him.
void restInHold(World& world, Human& holder, Human& victim);
/// Parts the two; a mounted victim is left on the ground.
void endHold(World& world, Human& holder, Human& victim);

/// Throws him along the stick.
void throwVictim(World& world, Human& holder, Human& victim);

} // namespace stillwell::sim
