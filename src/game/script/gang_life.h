#pragma once

#include "game/script/watchers.h"

namespace stillwell::game {

/// A step of every gang's spawners, tactic and departure.
void updateGangs(Game& game, DueCalls& calls);

/// Also forgets its handlers and spawners, so that the next gang with its number starts clean.
void disbandGang(Game& game, sim::GangId gang);

/// The `Gang::kind` of the police.
constexpr int policeKind = 1;

/// Sets every police gang against the offender's, and sends those of them who are idle to the spot.
void reportCrime(Game& game, Vec3 spot, const sim::Human& offender);

/// Whether any of its members who is in action has an enemy in mind.
bool hasEnemies(const sim::World& world, sim::GangId gang);

} // namespace stillwell::game
