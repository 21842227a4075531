#pragma once

#include "sim/world.h"

// Telling AI humans what to do, between steps.
namespace stillwell::sim {

/// Puts a goal on top of his stack. False if he is no AI or the stack is full.
bool pushGoal(Human& human, const Goal& goal);
/// Also forgets his enemies.
void clearGoals(Human& human);
/// Sets him on one enemy, of any gang and at any distance, above his other goals.
bool attackHuman(Human& human, Handle enemy);

/// The war commands, by their script ids.
enum class Order : std::uint8_t { Follow, Attack, Defend, Hold, Scatter, Wreck };

/// Replaces the goals of every AI in the chief's gang.
void giveOrder(World& world, const Human& chief, Order order);

} // namespace stillwell::sim
