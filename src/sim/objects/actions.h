#pragma once

#include "sim/world.h"

// What people do with the things round them.
namespace stillwell::sim {

/// What triangle would do for a player now.
Prompt promptFor(World& world, const Human& human);
/// Does what his prompt offers. False if it offers nothing, or he is no player.
bool followPrompt(World& world, Human& human);

/// Spends a can of spray, which he must have.
void beginTagging(World& world, Human& player, const TagWall& wall);
/// Uses a dose of flash, if he has one and needs it. It works while he is knocked out too.
void beginHealing(World& world, Human& human);
void beginItemThrow(World& world, Human& human);

} // namespace stillwell::sim
