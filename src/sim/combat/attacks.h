#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Starts what square or cross means in his situation.
void attackWith(World& world, Human& human, Command press);

/// At whatever `attackTarget` finds.
void beginAttack(World& world, Human& human, Move move);
void beginAttack(World& world, Human& human, Move move, Handle target);

} // namespace stillwell::sim
