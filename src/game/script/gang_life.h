#pragma once

#include "game/script/watchers.h"

namespace stillwell::game {

/// A step of every gang's spawners, tactic and departure.
void updateGangs(Game& game, DueCalls& calls);

/// Also forgets its handlers and spawners, so that the next gang with its number starts clean.
void disbandGang(Game& game, sim::GangId gang);

/// Whether any of its members who is in action has an enemy in mind.
bool hasEnemies(const sim::World& world, sim::GangId gang);

} // namespace stillwell::game
