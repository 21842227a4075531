#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Runs an AI's brain for one step, which writes his intent. It does nothing for anyone else.
void think(World& world, Human& human);

/// Makes an AI aware of an enemy who has hit or grabbed him. `attacker` may be null.
void noticeAttacker(const World& world, Human& victim, const Human* attacker);

inline bool startsFights(const Human& human) {
    return !human.traits.brainDead && !human.traits.pacifist;
}

/// Decisions that can wait are made on one step in five, and not by everyone at once.
inline bool thinksNow(const World& world, const Human& human) {
    return (world.stepCount + HandleTable::slotOf(human.handle)) % 5 == 0;
}

} // namespace stillwell::sim
