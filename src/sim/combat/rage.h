#pragma once

#include "sim/world.h"

// Only players have rage; for anyone else these do nothing.
namespace stillwell::sim {

bool isRaging(const World& world, const Human& human);
bool rageIsFull(const World& world, const Human& human);

/// `share` scales the points: a half for a blocked blow.
void awardRage(World& world, const Human& human, const RageAward& award, float share = 1);
void beginRage(World& world, Human& human);
void updateRage(World& world, const Human& human);

} // namespace stillwell::sim
