#pragma once

#include "game/game.h"

namespace stillwell::game {

/// Puts a player back in the fight at full health, or makes him beside the other if he has yet to join.
/// It spends no credit. False if there is nowhere to put him.
bool rejoinArmies(Game& game, int port);

/// Lets a waiting player join with START, and tells the target panels whom the players fight.
void updateArmies(Game& game);

} // namespace stillwell::game
