#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// In order: duck, block, health, armour, reaction.
void takeBlow(World& world, Human& victim, const Blow& blow);

/// Takes health, and nothing more unless that knocks him out.
void hurt(World& world, Human& victim, int damage, Handle attacker);

/// The sound and sparks of a blow in a hold, whose damage was dealt as the move began.
void showPairedImpact(World& world, const Human& holder);

void updatePower(const World& world, Human& human);
/// Spends a share of full power if he has more than that. Raging, he needs none.
bool spendPower(const World& world, Human& human, float share);

} // namespace stillwell::sim
