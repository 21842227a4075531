#pragma once

#include "game/game.h"

namespace stillwell::game {

/// Counts what the players did in the simulation's last step, and the time that they have spent in the level.
void countStep(Game& game);

/// Both players' together.
std::uint32_t missionScore(const Game& game);

/// Keeps the level's score if it is the best yet.
void recordScore(Game& game);
/// Banks the players' money, notes a story finished on hard, and saves.
void settleMission(Game& game);

} // namespace stillwell::game
